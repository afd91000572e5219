#include "core/files/tables/Columns.h"

#include "core/basics/Numbers.h"

#include <QRegularExpression>

namespace terrastage {

KnownColumns positionColumns(const QString& prefix) {
    KnownColumns columns{{"x", {"xm", "easting", "eastingm"}},
                         {"y", {"ym", "northing", "northingm"}},
                         {"lat", {"latitude", "latdeg", "latitudedeg"}},
                         {"lon", {"longitude", "long", "lng", "londeg", "longitudedeg"}},
                         {"mgrs", {"gridreference", "gridref"}}};
    for (KnownColumn& column : columns) {
        column.name.prepend(prefix);
        for (QString& spelling : column.spellings)
            spelling.prepend(plainHeading(prefix));
    }
    return columns;
}

QString nameOfColumn(const KnownColumns& known, const QString& heading) {
    const QString plain = plainHeading(heading);
    const auto found = std::ranges::find_if(known, [&](const KnownColumn& column) {
        return QString(column.name).remove('_') == plain || column.spellings.contains(plain);
    });
    return found == known.end() ? QString() : found->name;
}

KnowsColumn recogniser(KnownColumns known) {
    return [known = std::move(known)](const QString& heading) {
        return !nameOfColumn(known, heading).isEmpty();
    };
}

ColumnMatch matchColumns(const Sheet& sheet, const KnownColumns& known) {
    ColumnMatch match;
    for (const QString& heading : sheet.header.cells)
        match.append(nameOfColumn(known, heading));
    return match;
}

tl::unexpected<Error> NamedRow::failIn(const QString& column, const QString& message) const {
    const QString spelt = m_sheet.header.cell(static_cast<int>(m_columns.indexOf(column)));
    return failAt(m_sheet.placeOf(m_row, spelt.isEmpty() ? column : spelt), {message});
}

Result<double> NamedRow::number(const QString& column, const QString& unit) const {
    return m_sheet.number(text(column), unit).or_else([&](const Error& error) -> Result<double> {
        return failIn(column, error.message);
    });
}

Result<> NamedRow::checkWidth() const {
    for (auto column = static_cast<int>(m_columns.size()); column < m_row.cells.size(); ++column)
        if (!m_row.cell(column).isEmpty())
            return failIn({},
                          Text::tr("it has more cells than the header. Does a number or a label "
                                   "hold the separator?"));
    return {};
}

Result<bool> NamedRow::yesOrNo(const QString& column, bool otherwise) const {
    static const QStringList yes{"yes", "y",    "true", "1",    "on", "x",
                                 "ja",  "wahr", "oui",  "vrai", "是"};
    static const QStringList no{"no",   "n",      "false", "0",    "off",
                                "nein", "falsch", "non",   "faux", "否"};
    const QString word = text(column).toLower();
    if (word.isEmpty() || yes.contains(word) || no.contains(word))
        return word.isEmpty() ? otherwise : yes.contains(word);
    return failIn(column, Text::tr("\"%1\" is neither yes nor no.").arg(text(column)));
}

Result<LatLon> NamedRow::latLon(const QString& prefix) const {
    if (!has(prefix + "lat") && !has(prefix + "lon"))
        return parseMgrs(text(prefix + "mgrs")).or_else([&](const Error& error) -> Result<LatLon> {
            return failIn(prefix + "mgrs", error.message);
        });
    const auto lat = parseDegrees(text(prefix + "lat"), true);
    const auto lon = parseDegrees(text(prefix + "lon"), false);
    if (!lat || !lon)
        return lat ? failIn(prefix + "lon", lon.error().message)
                   : failIn(prefix + "lat", lat.error().message);
    return LatLon{*lat, *lon};
}

Result<std::optional<Vec2>> NamedRow::position(const CoordinateSystem& system,
                                               const Lattice* terrain,
                                               const QString& prefix) const {
    if (has(prefix + "x") || has(prefix + "y")) {
        const auto x = number(prefix + "x", "m");
        const auto y = number(prefix + "y", "m");
        RETURN_IF_FAILED(x);
        RETURN_IF_FAILED(y);
        if (terrain && !terrain->contains({*x, *y}) && terrain->contains({*y, *x}))
            return failIn(prefix + "x", Text::tr("this is off the terrain, and would be on it if x "
                                                 "and y were swapped. x is east."));
        return Vec2(*x, *y);
    }
    const QString column = prefix + (has(prefix + "lat") || has(prefix + "lon") ? "lat" : "mgrs");
    if (!has(column) && !has(prefix + "lon"))
        return std::nullopt;
    if (system.isLocal())
        return failIn(
            column,
            Text::tr("the scenario has no coordinate system, so positions must be x and y."));
    const auto place = latLon(prefix);
    RETURN_IF_FAILED(place);
    const auto onMap = system.fromLatLon(*place);
    if (!terrain || (onMap && terrain->contains(*onMap)))
        return onMap.value_or(Vec2::Constant(std::numeric_limits<double>::quiet_NaN()));
    const auto swapped = system.fromLatLon({place->lon, place->lat});
    if (swapped && terrain->contains(*swapped))
        return failIn(column, Text::tr("this is off the terrain, and would be on it if latitude "
                                       "and longitude were swapped."));
    const LatLon centre = system.toLatLon(terrain->extent().center()).value_or(LatLon());
    return failIn(column, Text::tr("this is off the terrain, whose centre is at %1, %2 (%3).")
                              .arg(formatFixed(centre.lat, 4), formatFixed(centre.lon, 4),
                                   formatMgrs(centre)));
}

Result<Vec2> parsePlace(const QString& text, const CoordinateSystem& system,
                        const Lattice& terrain) {
    static const QRegularExpression gap(R"(\s*[,;]\s*|(?<=[NS])\s+)");
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    QString pointed = text.simplified();
    if (!pointed.contains('.') && (pointed.contains(';') || pointed.contains(' ')))
        pointed.replace(decimalComma, ".");
    QStringList parts = pointed.split(gap, Qt::SkipEmptyParts);
    if (parts.size() != 2)
        parts = pointed.split(' ');
    std::vector<std::optional<Vec2>> readings;
    if (const auto reference = parseMgrs(text))
        readings.push_back(system.fromLatLon(*reference));
    if (parts.size() == 2) {
        if (const auto x = parseNumber(parts[0]), y = parseNumber(parts[1]); x && y)
            readings.emplace_back(Vec2(*x, *y));
        if (const auto lat = parseDegrees(parts[0], true), lon = parseDegrees(parts[1], false);
            lat && lon)
            readings.push_back(system.fromLatLon({*lat, *lon}));
    }
    for (const std::optional<Vec2>& place : readings)
        if (place && terrain.contains(*place))
            return *place;
    if (readings.empty())
        return fail(
            Text::tr("\"%1\" is not a grid reference, a latitude and longitude, or an x and y.")
                .arg(text));
    return fail(Text::tr("%1 is off the terrain.").arg(text));
}

} // namespace terrastage
