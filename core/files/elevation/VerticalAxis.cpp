#include "core/files/elevation/VerticalAxis.h"

#include "core/files/tables/Sheet.h"

namespace terrastage {

namespace {

bool hasHeights(const OGRSpatialReference& system) {
    return !system.IsEmpty() &&
           (system.IsVertical() || (system.GetAxesCount() == 3 && !system.IsGeocentric()));
}

VerticalAxis axisOf(const OGRSpatialReference& system) {
    if (!hasHeights(system))
        return {};
    OGRAxisOrientation direction = OAO_Up;
    VerticalAxis axis;
    system.GetAxis(nullptr, system.GetAxesCount() - 1, &direction, &axis.metresPerUnit);
    if (system.IsVertical())
        axis.metresPerUnit = system.GetTargetLinearUnits("VERT_CS");
    axis.pointsDown = direction == OAO_Down;
    axis.startsAtEllipsoid =
        !system.IsVertical() ||
        QString(system.GetAttrValue("VERT_CS")).contains("ellipsoid", Qt::CaseInsensitive);
    return axis;
}

} // namespace

std::optional<double> heightUnitIn(const QString& text) {
    const QStringList words = wordsOfHeading(text);
    for (qsizetype count = 3; count > 0; --count)
        for (qsizetype first = 0; first + count <= words.size(); ++first)
            if (const QString name = words.mid(first, count).join(QString()); name != "in")
                if (const auto size = sizeOfUnit(name, Dimension::Length))
                    return size;
    return QStringList{"masl", "mamsl", "gpm"}.contains(words.join(QString()))
               ? std::optional(1.0)
               : sizeOfUnit(text, Dimension::Length);
}

QString VerticalAxis::describe() const {
    const std::array<std::pair<double, QString>, 7> names{
        {{1, Text::tr("metres")},
         {0.3048, Text::tr("feet")},
         {1200.0 / 3937, Text::tr("US survey feet")},
         {0.001, Text::tr("millimetres")},
         {0.01, Text::tr("centimetres")},
         {0.1, Text::tr("decimetres")},
         {1000, Text::tr("kilometres")}}};
    const auto* known = std::ranges::find_if(names, [this](const auto& name) {
        return std::abs(name.first / metresPerUnit - 1) < 1e-7;
    });
    QString unit =
        known != names.end() ? known->second : Text::tr("units of %L1 m").arg(metresPerUnit);
    if (pointsDown)
        return Text::tr("%1 of depth").arg(unit);
    return startsAtEllipsoid ? Text::tr("%1 above the ellipsoid").arg(unit) : unit;
}

Result<VerticalAxis> findVerticalAxis(const ElevationRaster& raster, GDALRasterBand& band,
                                      const QString& unit, const OGRSpatialReference& given,
                                      const OGRSpatialReference& own) {
    const OGRSpatialReference& system = hasHeights(given) ? given : own;
    VerticalAxis axis = axisOf(system);
    axis.pointsDown |= raster.holdsDepths && !hasHeights(given);

    const QString stated =
        raster.unit.isEmpty() ? QString::fromUtf8(band.GetUnitType()) : raster.unit;
    if (const auto size = unit.isEmpty() ? std::nullopt : sizeOfUnit(unit, Dimension::Length))
        axis.metresPerUnit = *size;
    else if (hasHeights(given))
        return axis;
    else if (const auto ofBand = heightUnitIn(stated))
        axis.metresPerUnit = *ofBand;
    else if (!hasHeights(own) &&
             !QStringList{"", "unknown", "none", "unspecified"}.contains(plainHeading(stated)))
        return fail(
            Text::tr(
                "it gives its heights in \"%1\", which is not a unit of length. Give --z-unit.")
                .arg(stated));
    else if (const OGRSpatialReference& across = given.IsEmpty() ? own : given;
             !hasHeights(own) && across.IsProjected() && across.GetLinearUnits() != 1)
        return fail(Text::tr("it is not in metres across, and does not say whether its heights are "
                             "metres or feet. Give --z-unit."));
    return axis;
}

} // namespace terrastage
