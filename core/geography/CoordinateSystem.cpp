#include "core/geography/CoordinateSystem.h"

#include "core/basics/Numbers.h"
#include "core/geography/Gdal.h"

#include <GeographicLib/DMS.hpp>
#include <GeographicLib/Geodesic.hpp>
#include <GeographicLib/MGRS.hpp>
#include <GeographicLib/UTMUPS.hpp>

#include <QRegularExpression>

#include <mutex>

namespace terrastage {

using GeographicLib::MGRS;
using GeographicLib::UTMUPS;

namespace {

/// `465400N` as `46:54:00N`. Only a hemisphere's letter tells such digits from a wrong number.
QString withPartsSeparated(const QString& angle, bool isLatitude) {
    static const QRegularExpression pattern(R"(^([NSEW]?)(\d{4,7})(\.\d+)?([NSEW]?)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto match = pattern.match(angle);
    const QString hemisphere = match.captured(1) + match.captured(4);
    if (hemisphere.size() != 1)
        return angle;
    QString digits = match.captured(2);
    const qsizetype count = digits.size();
    digits.insert(count - 2, ':');
    if (count > (isLatitude ? 4 : 5))
        digits.insert(count - 4, ':');
    return digits + match.captured(3) + hemisphere;
}

} // namespace

struct CoordinateSystem::Projection {
    QString wkt;
    QString name;
    int utmZone = 0;
    std::mutex mutex;
    std::unique_ptr<OGRCoordinateTransformation> toDegrees;
    std::unique_ptr<OGRCoordinateTransformation> fromDegrees;

    std::optional<Vec2> convert(OGRCoordinateTransformation& transformation, Vec2 place) {
        const GdalScope gdal;
        const std::scoped_lock lock(mutex);
        if (!transformation.Transform(1, &place.x(), &place.y()) || !place.allFinite())
            return std::nullopt;
        return place;
    }
};

Result<CoordinateSystem> CoordinateSystem::parse(const QString& definition) {
    CoordinateSystem system;
    if (definition.isEmpty())
        return system;
    const GdalScope gdal;
    const auto reference = parseReference(definition);
    RETURN_IF_FAILED(reference);
    const auto wgs84 = parseReference("WGS84");
    auto projection = std::make_shared<Projection>();
    projection->wkt = toWkt(*reference);
    projection->name = QString::fromUtf8(reference->GetName());
    int isNorth = 0;
    const int zone = reference->GetUTMZone(&isNorth);
    projection->utmZone = isNorth != 0 ? zone : -zone;
    projection->toDegrees.reset(OGRCreateCoordinateTransformation(&*reference, &*wgs84));
    projection->fromDegrees.reset(OGRCreateCoordinateTransformation(&*wgs84, &*reference));
    if (!projection->toDegrees || !projection->fromDegrees)
        return fail(Text::tr("The coordinate system \"%1\" cannot be placed on Earth: %2.")
                        .arg(projection->name, gdal.cause()));
    system.m_projection = std::move(projection);
    return system;
}

QString CoordinateSystem::wkt() const {
    return isLocal() ? QString("") : m_projection->wkt;
}

QString CoordinateSystem::name() const {
    return isLocal() ? Text::tr("Local metres") : m_projection->name;
}

std::optional<LatLon> CoordinateSystem::toLatLon(const Vec2& place) const {
    if (isLocal())
        return std::nullopt;
    const auto converted = m_projection->convert(*m_projection->toDegrees, place);
    return converted ? std::optional(LatLon{converted->y(), converted->x()}) : std::nullopt;
}

std::optional<Vec2> CoordinateSystem::fromLatLon(const LatLon& place) const {
    if (isLocal())
        return std::nullopt;
    return m_projection->convert(*m_projection->fromDegrees, {place.lon, place.lat});
}

double CoordinateSystem::bearingOfNorthAt(const Vec2& place) const {
    const auto here = toLatLon(place);
    if (!here)
        return 0;
    const double step = here->lat > 0 ? -1e-4 : 1e-4; // away from the pole
    const auto from = fromLatLon(*here);
    const auto to = fromLatLon({here->lat + step, here->lon});
    const Vec2 north = from && to ? Vec2((*to - *from) / step) : Vec2::UnitY();
    return degrees(std::atan2(north.x(), north.y()));
}

int CoordinateSystem::utmZone() const {
    return isLocal() ? 0 : m_projection->utmZone;
}

QString CoordinateSystem::describe(const Vec2& place) const {
    const auto onEarth = toLatLon(place);
    return onEarth ? formatMgrs(*onEarth)
                   : QString("%1, %2").arg(place.x(), 0, 'f', 1).arg(place.y(), 0, 'f', 1);
}

Result<double> parseDegrees(const QString& text, bool isLatitude) {
    using GeographicLib::DMS;
    static const QRegularExpression gapBetweenDigits(R"((?<=\d) (?=\d))");
    static const QRegularExpression fewParts(R"(^(\D*\d+([:°º˚dD]\d+)?:)?[^:]*$)");
    QString plain = text.simplified();
    for (QChar& letter : plain) // normalising it all would turn º into o
        if (letter.decompositionTag() == QChar::Wide)
            letter = letter.decomposition().front();
    const QString packed = withPartsSeparated(
        plain.replace(',', '.').replace(gapBetweenDigits, ":").remove(' '), isLatitude);

    DMS::flag hemisphere = DMS::NONE;
    double value = std::numeric_limits<double>::quiet_NaN();
    try {
        const auto decimal = parseNumber(packed);
        if (decimal)
            value = *decimal;
        else if (fewParts.match(packed).hasMatch()) // GeographicLib 2.1 overruns an array on more
            value = DMS::Decode(packed.toStdString(), hemisphere);
    } catch (const GeographicLib::GeographicErr&) {
        hemisphere = DMS::NONE;
    }
    if (!std::isfinite(value))
        return fail(Text::tr("\"%1\" is not an angle such as 46.9 or 46°54'00\"N.").arg(text));
    if (hemisphere == (isLatitude ? DMS::LONGITUDE : DMS::LATITUDE) ||
        std::abs(value) > (isLatitude ? 90 : 360))
        return fail(
            (isLatitude
                 ? Text::tr("%1 is not a valid latitude. Are latitude and longitude swapped?")
                 : Text::tr("%1 is not a valid longitude. Are latitude and longitude swapped?"))
                .arg(text));
    return value;
}

double distanceM(const LatLon& from, const LatLon& to) {
    double lengthM = 0;
    GeographicLib::Geodesic::WGS84().Inverse(from.lat, from.lon, to.lat, to.lon, lengthM);
    return lengthM;
}

QString standardZoneCode(const LatLon& place) {
    const int zone = UTMUPS::StandardZone(place.lat, place.lon);
    return QString("EPSG:%1").arg(UTMUPS::EncodeEPSG(zone, place.lat >= 0));
}

std::optional<LatLon> fromUtm(int zone, const Vec2& place) {
    LatLon onEarth;
    try {
        UTMUPS::Reverse(std::abs(zone), zone > 0, place.x(), place.y(), onEarth.lat, onEarth.lon);
    } catch (const GeographicLib::GeographicErr&) {
        return std::nullopt;
    }
    return onEarth;
}

QString formatMgrs(const LatLon& place) {
    constexpr int digits = 5;
    int zone = 0;
    bool north = true;
    Vec2 grid;
    std::string packed;
    try {
        UTMUPS::Forward(place.lat, place.lon, zone, north, grid.x(), grid.y());
        grid.array() += 1e-4; // digits are cut off, and a whole metre may come back a hair short
        MGRS::Forward(zone, north, grid.x(), grid.y(), place.lat, digits, packed);
    } catch (const GeographicLib::GeographicErr&) {
        return {};
    }
    QString text = QString::fromStdString(packed);
    const qsizetype end = text.size();
    for (const int fromEnd : {digits, 2 * digits, 2 * digits + 2})
        text.insert(end - fromEnd, ' ');
    return text;
}

Result<LatLon> parseMgrs(const QString& reference) {
    int zone = 0;
    int digits = -1;
    bool north = true;
    Vec2 grid;
    LatLon place;
    try {
        const std::string packed = reference.simplified().remove(' ').toUpper().toStdString();
        MGRS::Reverse(packed, zone, north, grid.x(), grid.y(), digits, true);
        UTMUPS::Reverse(zone, north, grid.x(), grid.y(), place.lat, place.lon);
    } catch (const GeographicLib::GeographicErr&) {
        digits = -1;
    }
    if (digits < 0)
        return fail(
            Text::tr("\"%1\" is not an MGRS reference such as 11T QM 22402 98191.").arg(reference));
    return place;
}

} // namespace terrastage
