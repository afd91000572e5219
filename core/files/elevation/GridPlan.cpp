#include "core/files/elevation/GridPlan.h"

namespace terrastage {
namespace {

bool isSameSystem(const QString& one, const QString& other) {
    if (one.isEmpty() || other.isEmpty() || one == other)
        return one == other;
    const auto first = parseReference(one);
    const auto second = parseReference(other);
    return first && second && first->IsSame(&*second);
}

bool hasPlainGrid(const ElevationFile& file) {
    const GeoTransform transform = file.transform();
    const double mismatch =
        std::abs(transform.across().x() - std::abs(transform.down().y())) * file.height();
    return !transform.isRotated() && mismatch < 0.01 * transform.across().x();
}

/// Within 0.5 %, both ways, all round the outline.
bool isTrueToScale(const CoordinateSystem& system, const std::vector<Vec2>& outline) {
    constexpr double stepM = 100;
    return std::ranges::all_of(outline, [&](const Vec2& place) {
        const auto here = system.toLatLon(place);
        const auto isTrue = [&](const Vec2& step) {
            const auto there = system.toLatLon(place + step);
            return here && there && std::abs(distanceM(*here, *there) / stepM - 1) <= 0.005;
        };
        return isTrue({stepM, 0}) && isTrue({0, stepM});
    });
}

Result<std::vector<Vec2>> outlinesOf(const std::vector<ElevationFile>& files, const QString& wkt) {
    std::vector<Vec2> points;
    for (const ElevationFile& file : files) {
        const auto outline = outlineOf(file, wkt);
        RETURN_IF_FAILED(outline);
        points.insert(points.end(), outline->begin(), outline->end());
    }
    return points;
}

/// By the mean of unit vectors, which knows no antimeridian.
Result<CoordinateSystem> zoneOfCentre(const std::vector<ElevationFile>& files) {
    const auto outline = outlinesOf(files, "WGS84");
    RETURN_IF_FAILED(outline);
    Vec3 sum = Vec3::Zero();
    for (const Vec2& point : *outline) {
        const double lon = radians(point.x());
        const double lat = radians(point.y());
        sum += Vec3(std::cos(lat) * std::cos(lon), std::cos(lat) * std::sin(lon), std::sin(lat));
    }
    if (sum.norm() < std::cos(radians(15)) * static_cast<double>(outline->size()))
        return fail(
            Text::tr("%1 spans too much of the Earth for one flat map. Choose a part with --crop.")
                .arg(files.front().path()));
    return CoordinateSystem::parse(standardZoneCode(
        {degrees(std::asin(sum.normalized().z())), degrees(std::atan2(sum.y(), sum.x()))}));
}

Result<CoordinateSystem> chooseSystem(const std::vector<ElevationFile>& files) {
    const QString& wkt = files.front().wkt();
    for (const ElevationFile& file : files)
        if (file.wkt().isEmpty() != wkt.isEmpty())
            return fail(Text::tr("Only one of %1 and %2 names a coordinate system. Give --crs.")
                            .arg(files.front().path(), file.path()));
    if (wkt.isEmpty())
        return CoordinateSystem();
    const auto reference = parseReference(wkt);
    const auto outline = outlinesOf(files, wkt);
    RETURN_IF_FAILED(reference);
    RETURN_IF_FAILED(outline);
    auto own = CoordinateSystem::parse(wkt);
    if (!own)
        return failAt(files.front().path(), own.error());
    OGRAxisOrientation firstAxis = OAO_Other;
    reference->GetAxis(nullptr, 0, &firstAxis);
    const bool isMirrored =
        firstAxis == OAO_West ||
        (firstAxis == OAO_South && !own->name().contains("Polar") && !own->name().contains("UPS"));
    if (reference->IsProjected() && reference->GetLinearUnits() == 1 && !isMirrored &&
        hasPlainGrid(files.front()) && isTrueToScale(*own, *outline))
        return own;
    return zoneOfCentre(files);
}

/// The geometric mean of a middle pixel's sides.
Result<double> cellOnGroundM(const ElevationFile& file, const QString& wkt) {
    const auto reprojection = makeReprojection(file.wkt(), wkt);
    RETURN_IF_FAILED(reprojection);
    const Vec2 middle(file.width() / 2.0, file.height() / 2.0);
    const auto at = [&](const Vec2& step) {
        return reproject(*reprojection, file.transform().toMap(middle + step))
            .value_or(Vec2::Zero());
    };
    return std::sqrt((at({1, 0}) - at({0, 0})).norm() * (at({0, 1}) - at({0, 0})).norm());
}

double roundedToThreeDigits(double value) {
    return QString::number(value, 'g', 3).toDouble();
}

bool liesOnLattice(const ElevationFile& file, const GridPlan& plan) {
    const Vec2 cells = plan.lattice.toCells(file.transform().toMap({0.5, 0.5}));
    return hasPlainGrid(file) && isSameSystem(file.wkt(), plan.system.wkt()) &&
           std::abs(file.transform().across().x() - plan.lattice.cellM) * file.width() <
               0.01 * plan.lattice.cellM &&
           (cells.array() - cells.array().round()).abs().maxCoeff() < 0.01;
}

} // namespace

Result<std::vector<Vec2>> outlineOf(const ElevationFile& file, const QString& wkt) {
    constexpr int steps = 16;
    const auto reprojection =
        makeReprojection(isSameSystem(file.wkt(), wkt) ? QString() : file.wkt(), wkt);
    if (!reprojection)
        return failAt(file.path(), reprojection.error());
    const Vec2 span(file.width() - 1, file.height() - 1);
    std::vector<Vec2> outline;
    for (int step = 0; step < steps; ++step) {
        const double share = 1.0 * step / steps;
        for (const Vec2& edge :
             {Vec2(share, 0), Vec2(1, share), Vec2(1 - share, 1), Vec2(0, 1 - share)}) {
            const auto point = reproject(
                *reprojection, file.transform().toMap(Vec2(0.5, 0.5) + edge.cwiseProduct(span)));
            if (!point || (wkt == "WGS84" && std::abs(point->y()) > 90.001))
                return fail(Text::tr("%1 lies outside the coordinate system that it names. Give "
                                     "the right one with --crs.")
                                .arg(file.path()));
            outline.push_back(*point);
        }
    }
    return outline;
}

Result<GridPlan> planGrid(const std::vector<ElevationFile>& files, std::optional<double> cellM) {
    const auto system = chooseSystem(files);
    RETURN_IF_FAILED(system);
    const auto outline = outlinesOf(files, system->wkt());
    RETURN_IF_FAILED(outline);
    Box2 extent;
    for (const Vec2& point : *outline)
        extent.extend(point);

    GridPlan plan{*system, {}, false, std::numeric_limits<double>::max()};
    for (const ElevationFile& file : files) {
        const bool isKept = hasPlainGrid(file) && isSameSystem(file.wkt(), system->wkt());
        const auto sourceCellM = isKept
                                     ? file.transform().across().x()
                                     : cellOnGroundM(file, system->wkt()).map(roundedToThreeDigits);
        RETURN_IF_FAILED(sourceCellM);
        plan.sourceCellM = std::min(plan.sourceCellM, *sourceCellM);
    }
    const double spacingM = cellM.value_or(plan.sourceCellM);
    const Vec2 samples = (extent.sizes() / spacingM + Vec2::Constant(1.01)).array().floor();
    if (!(samples.prod() <= maxBaseSamples))
        return fail(Text::tr("%1 would make %L2 x %L3 samples, and the limit is 2^30 in all. "
                             "Choose a part with --crop, or a wider spacing with --cell.")
                        .arg(files.front().path())
                        .arg(samples.x(), 0, 'f', 0)
                        .arg(samples.y(), 0, 'f', 0));
    if (samples.minCoeff() < 2)
        return fail(Text::tr("%1 would make fewer than 2 x 2 samples.").arg(files.front().path()));
    plan.lattice = {extent.min(), spacingM, static_cast<int>(samples.x()),
                    static_cast<int>(samples.y())};
    plan.keepsSamples = std::ranges::all_of(
        files, [&](const ElevationFile& file) { return liesOnLattice(file, plan); });
    return plan;
}

} // namespace terrastage
