#include "core/files/tables/Columns.h"

#include "core/basics/Numbers.h"

#include <QRegularExpression>

namespace terrastage {

namespace {

/// In a heading, these say how a time's digits are grouped.
const QStringList clockForms{"hhmmss", "hhmm", "mmss"};

bool isSpeltSo(const KnownColumn& column, const QString& plain) {
    return QString(column.name).remove('_') == plain || column.spellings.contains(plain);
}

/// Whether it is a name of the column that leaves the unit out.
bool isStemOf(const KnownColumn& column, const QString& plain) {
    return isSpeltSo(column, plain) ||
           (column.name.contains('_') &&
            sizeOfUnit(column.name.section('_', -1), column.dimension) &&
            column.name.section('_', 0, -2).remove('_') == plain);
}

bool isInSomeUnit(const KnownColumn& column, const QStringList& words) {
    const QString whole = words.join(QString());
    return std::ranges::any_of(possibleUnitsOf(words), [&](const QString& unit) {
        const QString stem = whole.chopped(unit.size());
        return (sizeOfUnit(unit, column.dimension) ||
                (column.dimension == Dimension::Duration && clockForms.contains(unit))) &&
               (isStemOf(column, stem) ||
                (stem.endsWith("in") && isStemOf(column, stem.chopped(2))));
    });
}

QString nameBySpelling(const KnownColumns& known, const QString& heading) {
    const QString plain = plainHeading(heading);
    const auto found = std::ranges::find_if(
        known, [&](const KnownColumn& column) { return isSpeltSo(column, plain); });
    return found == known.end() ? QString() : found->name;
}

} // namespace

KnownColumns positionColumns(const QString& prefix) {
    KnownColumns columns{{"x", {"xm", "easting", "eastingm"}, Dimension::Length},
                         {"y", {"ym", "northing", "northingm"}, Dimension::Length},
                         {"lat", {"latitude", "latdeg", "latitudedeg"}},
                         {"lon", {"longitude", "long", "lng", "londeg", "longitudedeg"}},
                         {"mgrs", {"gridreference", "gridref"}}};
    for (KnownColumn& column : columns) {
        column.name.prepend(prefix);
        for (QString& spelling : column.spellings)
            spelling.prepend(plainHeading(prefix));
    }
    if (prefix.isEmpty())
        columns.push_back({"zone", {"utmzone", "gridzone", "zoneutm"}});
    return columns;
}

QString nameOfColumn(const KnownColumns& known, const QString& heading) {
    if (QString name = nameBySpelling(known, heading); !name.isEmpty())
        return name;
    const QStringList words = wordsOfHeading(heading);
    const auto found = std::ranges::find_if(known, [&](const KnownColumn& column) {
        return column.dimension != Dimension::None && isInSomeUnit(column, words);
    });
    return found == known.end() ? QString() : found->name;
}

Recogniser recogniser(KnownColumns known, QStringList needed) {
    const auto columns = std::make_shared<const KnownColumns>(std::move(known));
    return {
        [columns](const QString& heading) { return !nameOfColumn(*columns, heading).isEmpty(); },
        [columns, needed = std::move(needed)](const QStringList& headings) {
            return needed.isEmpty() || std::ranges::any_of(headings, [&](const QString& heading) {
                       return needed.contains(nameOfColumn(*columns, heading));
                   });
        }};
}

ColumnMatch matchColumns(const Sheet& sheet, const KnownColumns& known) {
    ColumnMatch spelt;
    for (const QString& heading : sheet.header.cells)
        spelt.append(heading.trimmed().startsWith(noteColumn) ? noteColumn
                                                              : nameBySpelling(known, heading));
    ColumnMatch match = spelt;
    for (qsizetype column = 0; column < match.size(); ++column)
        if (const QString name = nameOfColumn(known, sheet.header.cells[column]);
            match[column].isEmpty() && !spelt.contains(name))
            match[column] = name;
    return match;
}

Result<> checkUnits(const Sheet& sheet, const ColumnMatch& columns, const KnownColumns& known) {
    static const QRegularExpression bracket(R"([(\[（])");
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const QString heading = sheet.header.cells.value(index);
        const QString name = plainHeading(heading.left(heading.indexOf(bracket)));
        for (const KnownColumn& column : known) {
            if (!columns[index].isEmpty() || column.dimension == Dimension::None ||
                columns.contains(column.name))
                continue;
            // These change what happens, so any heading that starts like one is suspect.
            const bool matters = column.name == "speed_mps" ||
                                 (column.name == "delay" && columns.contains("after")) ||
                                 (column.name == "height_m" && columns.contains("yield_kg"));
            if (matters ? name.startsWith(column.name.section('_', 0, 0))
                        : heading.contains(bracket) && isStemOf(column, name))
                return failAt(
                    sheet.placeOf(sheet.header, {}),
                    {Text::tr("\"%1\" seems to be %2, in a unit that is not known. Name the unit "
                              "as in %2, or start the heading with \"note:\" to keep it as a note.")
                         .arg(heading, column.name)});
        }
    }
    return {};
}

tl::unexpected<Error> NamedRow::failIn(const QString& column, const QString& message) const {
    const QString spelt = m_sheet.header.cell(static_cast<int>(m_columns.indexOf(column)));
    return failAt(m_sheet.placeOf(m_row, spelt.isEmpty() ? column : spelt), {message});
}

const QStringList& NamedRow::possibleUnits(const QString& column) const {
    static const QStringList none;
    const auto index = static_cast<std::size_t>(m_columns.indexOf(column));
    return index < m_sheet.units.size() ? m_sheet.units[index] : none;
}

std::optional<double> NamedRow::unitOfHeading(const QString& column, Dimension dimension) const {
    for (const QString& unit : possibleUnits(column))
        if (const auto size = sizeOfUnit(unit, dimension))
            return size;
    return std::nullopt;
}

Result<double> NamedRow::number(const QString& column, Dimension dimension) const {
    static const QRegularExpression withUnit(R"(^(.*\d)\s*(\D+)$)");
    const auto plain = m_sheet.number(text(column));
    if (plain)
        return *plain * unitOfHeading(column, dimension).value_or(1);
    const auto match = withUnit.match(text(column).normalized(QString::NormalizationForm_KC));
    const auto size = sizeOfUnit(match.captured(2), dimension);
    const auto value = size ? m_sheet.number(match.captured(1)) : plain;
    if (!value)
        return failIn(column, value.error().message);
    return *value * *size;
}

Result<Time> NamedRow::time(const QString& column, TimeReading reading) const {
    QString typed = text(column);
    const QStringList& units = possibleUnits(column);
    if (const auto form = std::ranges::find_first_of(units, clockForms); form != units.end()) {
        reading.twoParts =
            *form == "mmss" ? TwoPartTime::MinutesSeconds : TwoPartTime::HoursMinutes;
        if (std::ranges::all_of(typed, [](QChar letter) { return letter.isDigit(); })) {
            typed = typed.rightJustified(form->size(), '0');
            for (qsizetype colons = form->size() / 2 - 1; colons > 0; --colons)
                typed.insert(typed.size() - 2 * colons, ':');
        }
    }

    // A plain number follows the sheet's way with commas.
    const double unitS = units.isEmpty() || clockForms.contains(units.front())
                             ? 1
                             : unitOfHeading(column, Dimension::Duration).value_or(1);
    static const QRegularExpression fromStart(R"(^[HT]? ?\+ ?)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (const QString bare = QString(typed).remove(fromStart);
        isPlainNumber(bare) && (!reading.isClock || unitS != 1)) {
        const auto count = m_sheet.number(bare);
        if (!count)
            return failIn(column, count.error().message);
        typed = formatNumber(*count * unitS);
        reading = {.start = reading.start};
    }
    return parseTime(typed, reading).or_else([&](const Error& error) -> Result<Time> {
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

Result<Vec2> NamedRow::fromZone(const Vec2& place, const CoordinateSystem& system,
                                const Lattice& terrain) const {
    static const QRegularExpression pattern(
        R"(^(?:UTM|ZONE|\s)*([1-9]|[0-5]\d|60) ?([C-HJ-NP-X]|NORTH|SOUTH)?$)");
    const auto match = pattern.match(text("zone").toUpper());
    const int zone = match.captured(1).toInt();
    // A bare number beside a place that is on the terrain as it stands names some zone of the plan.
    if (zone == 0 || zone == std::abs(system.utmZone()) || system.isLocal() ||
        (!match.hasCaptured(2) && terrain.contains(place)))
        return place;

    // An S may be the south, or a band in the north. The two lie 10,000 km apart.
    std::optional<Vec2> nearest;
    for (const int hemisphere : {1, -1})
        if (const auto onEarth = fromUtm(hemisphere * zone, place))
            if (const auto onMap = system.fromLatLon(*onEarth);
                onMap &&
                (!nearest || (*onMap - terrain.origin).norm() < (*nearest - terrain.origin).norm()))
                nearest = onMap;
    if (!nearest)
        return failIn("zone", Text::tr("this place is not in UTM zone %1.").arg(zone));
    return *nearest;
}

Result<std::optional<Vec2>> NamedRow::position(const CoordinateSystem& system,
                                               const Lattice& terrain, const QString& prefix,
                                               bool mayBeOff) const {
    if (has(prefix + "x") || has(prefix + "y")) {
        const auto x = number(prefix + "x", Dimension::Length);
        const auto y = number(prefix + "y", Dimension::Length);
        RETURN_IF_FAILED(x);
        RETURN_IF_FAILED(y);
        if (!mayBeOff && !terrain.contains({*x, *y}) && terrain.contains({*y, *x}))
            return failIn(prefix + "x", Text::tr("this is off the terrain, and would be on it if x "
                                                 "and y were swapped. x is east."));
        if (!has("zone"))
            return Vec2(*x, *y);
        const auto place = fromZone({*x, *y}, system, terrain);
        RETURN_IF_FAILED(place);
        return *place;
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
    if (mayBeOff || (onMap && terrain.contains(*onMap)))
        return onMap.value_or(Vec2::Constant(std::numeric_limits<double>::quiet_NaN()));
    const auto swapped = system.fromLatLon({place->lon, place->lat});
    if (swapped && terrain.contains(*swapped))
        return failIn(column, Text::tr("this is off the terrain, and would be on it if latitude "
                                       "and longitude were swapped."));
    const LatLon centre = system.toLatLon(terrain.extent().center()).value_or(LatLon());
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
