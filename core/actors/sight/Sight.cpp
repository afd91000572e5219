#include "core/actors/sight/Sight.h"

#include "core/geography/Earth.h"
#include "core/terrain/Picking.h"

namespace terrastage {

namespace {

using Share = std::optional<double>;

/// Finds where one line of sight first meets each kind of cover.
class Tracer {
public:
    Tracer(const Cover& cover, const Vec3& from, const Vec3& to, GroundReader& ground)
        : m_cover(cover), m_first(cover.materials.first().get()), m_from(from), m_to(to),
          m_a(from.head<2>()), m_b(to.head<2>()), m_ground(ground) {}

    Share smoke() const {
        Share first;
        for (const SmokeBank& bank : m_cover.smoke)
            keepFirst(first, bank.hides(m_from, m_to, m_cover.time));
        return first;
    }

    Share buildings() const {
        Share first;
        for (const std::uint32_t member : crossed(m_cover.solids))
            keepFirst(first, meet(m_cover.solids[member]));
        if (m_first)
            for (const std::uint32_t member : crossed(m_first->houses()))
                keepFirst(first, meet(m_first->houses()[member]));
        return first;
    }

    Share trees() const {
        Share first = m_cover.materials.hasWoods() ? woods() : Share();
        if (m_first && m_first->has(LineKind::Hedge))
            for (const std::uint32_t member : crossed(m_first->lines()))
                if (const Alignment::Run& run = m_first->lines()[member];
                    run.line->kind == LineKind::Hedge)
                    keepFirst(first, meet(run));
        return first;
    }

private:
    static void keepFirst(Share& first, const Share& other) {
        if (other && (!first || *other < *first))
            first = other;
    }

    std::vector<std::uint32_t> crossed(const auto& index) const {
        return index.collect([this](const Box2& box) { return segmentIsNear(m_a, m_b, box, 0); });
    }

    Vec3 at(double share) const { return alongSight(m_from, m_to, share); }

    /// Where it is first inside a shape and under a roof, which bends only at `shares`.
    Share firstUnder(const Shape& shape, std::vector<double> shares, const auto& roofAt) const {
        shares.insert(shares.end(), {0, 1});
        shape.forEachEdge([&](const Vec2& c, const Vec2& d) {
            if (const Share crossing = crossingOf(m_a, m_b, c, d))
                shares.push_back(*crossing);
        });
        std::ranges::sort(shares);
        for (std::size_t end = 1; end < shares.size(); ++end)
            if (shares[end] > shares[end - 1] &&
                shape.contains(mix(m_a, m_b, (shares[end - 1] + shares[end]) / 2)))
                for (const double share : {shares[end - 1], shares[end]})
                    if (const Vec3 point = at(share); point.z() < roofAt(point.head<2>()))
                        return share;
        return std::nullopt;
    }

    Share meet(const House& house) const {
        std::vector<double> folds;
        const auto addFold = [&](const Vec2& from, const Vec2& to) {
            if (const Share fold = crossingOf(m_a, m_b, house.toMap(from), house.toMap(to)))
                folds.push_back(*fold);
        };
        for (const House::Wing& wing : house.wings) {
            addFold(wing.at(-1, 0), wing.at(1, 0));
            for (const double end : {-1, 1})
                addFold(wing.at(end, -1), wing.at(end, 1));
        }
        const auto firstIn = [&](Ruin ruin) {
            return firstUnder(house.shape, folds, [&](const Vec2& place) {
                return house.floorM + heightOfRuinM(house, ruin, place);
            });
        };
        const Share whole = firstIn(Ruin::Whole);
        const Ruin ruin = whole ? m_cover.blasts.ruinOf(house, m_cover.time) : Ruin::Whole;
        return ruin >= Ruin::Gutted ? firstIn(ruin) : whole;
    }

    /// One that is looked at, or from, is not in the way.
    Share meet(const Solid& solid) const {
        const Shape shape({{solid.outlineAt(m_cover.time)}});
        if (!solid.standsAt(m_cover.time) || shape.contains(m_a) || shape.contains(m_b))
            return std::nullopt;
        return firstUnder(shape, {}, [&](const Vec2&) {
            return m_ground.heightM(shape.bounds().center()) +
                   Solid::hidingShare * solid.record->sizeM().z();
        });
    }

    Share meet(const Alignment::Run& hedge) const {
        Share first;
        for (const auto* station = &hedge.line->stations[hedge.first];
             station != &hedge.line->stations[hedge.last]; ++station) {
            const Share share = crossingOf(m_a, m_b, station->place, station[1].place);
            if (!share || *share * (m_b - m_a).norm() < nearHedgeM + hedge.line->halfWidthM)
                continue;
            if (const Vec3 point = at(*share);
                point.z() < m_ground.heightM(point.head<2>()) + hedgeM &&
                m_cover.hedgeStandsAt(point.head<2>()))
                keepFirst(first, share);
        }
        return first;
    }

    Share woods() const {
        constexpr double longestStepM = 2;
        const double lengthM = seenFrom(m_from, m_to).norm();
        const std::int64_t steps = ceilToInt(lengthM / longestStepM);
        const double stepM = lengthM / static_cast<double>(steps);
        std::optional<Eigen::Vector2i> index;
        std::shared_ptr<const WoodTile> tile;
        std::vector<Blasts::Clearing> clearings;
        double depthM = 0;
        for (std::int64_t step = 0; step < steps; ++step) {
            const double alongM = (static_cast<double>(step) + 0.5) * stepM;
            const Vec3 point = at(alongM / lengthM);
            const Vec2 place = point.head<2>();
            if (index && *index == WoodTile::indexOf(place) && tile->densityAt(place) == 0)
                continue;
            // Line and ground together close a gap by at most two metres in one.
            if (const double aboveM = point.z() - m_ground.heightM(place) - canopyM; aboveM > 0) {
                step += floorToInt(aboveM / 2 / stepM);
                continue;
            }
            if (std::exchange(index, WoodTile::indexOf(place)) != WoodTile::indexOf(place)) {
                tile = m_cover.materials.woodTileAt(*index);
                clearings = tile->isEmpty()
                                ? std::vector<Blasts::Clearing>()
                                : m_cover.blasts.clearingsIn(WoodTile::boxOf(*index), m_cover.time);
            }
            if (m_ground.lattice().contains(place) &&
                std::ranges::none_of(
                    clearings, [&](const auto& clearing) { return clearing.contains(place); }))
                depthM += tile->densityAt(place) * stepM * (alongM < nearLeavesM ? 0.5 : 1);
            if (depthM >= hidingWoodM)
                return alongM / lengthM;
        }
        return std::nullopt;
    }

    const Cover& m_cover;
    const FirstGround* m_first;
    Vec3 m_from;
    Vec3 m_to;
    Vec2 m_a;
    Vec2 m_b;
    GroundReader& m_ground;
};

/// The sea bulges between two points, where its bed may not.
Share seaBetween(const Sea& sea, const Vec3& from, const Vec3& to, GroundReader& ground) {
    const double sagM = earthDropM((to - from).head<2>().squaredNorm());
    if (!sea.levelM() || sagM < 0.01)
        return std::nullopt;
    const double share = std::clamp(0.5 - (to.z() - from.z()) / (2 * sagM), 0.0, 1.0);
    const Vec3 lowest = alongSight(from, to, share);
    const bool isOverSea = !ground.lattice().contains(lowest.head<2>()) ||
                           sea.covers(lowest.head<2>(), ground.heightM(lowest.head<2>()));
    return lowest.z() < *sea.levelM() && isOverSea ? Share(share) : std::nullopt;
}

/// Samples a line across each shaped area, and where it crosses each embankment.
bool clearsFirstGround(const FirstGround& first, const Footprint& line, const auto& isClearAt) {
    const double lengthM = line.lengthM();
    const auto isNear = [&](const Box2& box) { return segmentIsNear(line.from, line.to, box, 0); };
    for (const std::uint32_t member : first.shapedAreas().collect(isNear)) {
        const ShapedArea& area = first.shapedAreas()[member];
        const double middleM = lengthM * shareAlong(line.from, line.to, area.bounds.center());
        const double reachM = area.bounds.diagonal().norm() / 2;
        const double startM = std::max(0.0, middleM - reachM);
        for (int step = 0; area.summary.highM > 0 &&
                           startM + step * area.grainM() < std::min(lengthM, middleM + reachM);
             ++step)
            if (!isClearAt((startM + step * area.grainM()) / lengthM))
                return false;
    }
    for (const std::uint32_t member : first.lines().collect(isNear)) {
        const Alignment::Run& run = first.lines()[member];
        for (std::uint32_t index = run.first; run.summary.highM > 0.5F && index < run.last; ++index)
            if (!isClearAt(crossingOf(line.from, line.to, run.line->stations[index].place,
                                      run.line->stations[index + 1].place)
                               .value_or(0)))
                return false;
    }
    return true;
}

/// Samples a line finely where it passes a crater, or each leg of a trench or a berm.
bool clearsEarthwork(const Footprint& footprint, const Footprint& line, const auto& isClearAt) {
    if (footprint.path) {
        const std::vector<Vec2>& points = footprint.path->points();
        for (std::size_t end = 1; end < points.size(); ++end)
            if (!clearsEarthwork({points[end - 1], points[end], footprint.radiusM}, line,
                                 isClearAt))
                return false;
        return true;
    }
    if (footprint.gapM(line) >= 0)
        return true;
    Vec2 nearest = line.nearestOnLine(footprint.from);
    for (int round = 0; round < 8 && !footprint.isRound(); ++round)
        nearest = line.nearestOnLine(footprint.nearestOnLine(nearest));
    for (int step = -5; step <= 5; ++step)
        if (!isClearAt(((nearest - line.from).norm() + step * footprint.radiusM / 7) /
                       line.lengthM()))
            return false;
    return true;
}

} // namespace

const char* nameOf(Blocker blocker) {
    return std::array{"ground", "building", "trees", "smoke", "weather"}.at(
        static_cast<std::size_t>(blocker));
}

bool clearsGround(GroundReader& ground, const Vec3& from, const Vec3& to) {
    const Footprint line{from.head<2>(), to.head<2>()};
    const double lengthM = line.lengthM();
    const auto isClearAt = [&](double share) {
        const Vec3 point = alongSight(from, to, share);
        return share <= 0 || share >= 1 || ground.heightM(point.head<2>()) < point.z();
    };
    const int steps = static_cast<int>(std::clamp(2 * lengthM / ground.lattice().cellM, 2.0, 96.0));
    for (int step = 1; step < steps; ++step)
        if (!isClearAt(1.0 * step / steps))
            return false;
    if (lengthM < 1)
        return true;

    const Ground& now = ground.ground();
    return (!now.first || clearsFirstGround(*now.first, line, isClearAt)) &&
           std::ranges::all_of(
               now.relief.changesNear(now.lattice().toCells(line.bounds()), now.cutoff),
               [&](const Change* change) {
                   return clearsEarthwork(change->footprint, line, isClearAt);
               });
}

bool cutsHedge(const FirstGround& first, const Vec2& place) {
    bool isCut = false;
    forEachLineNear(first.lines(), place, [&](const LineFoot& foot) {
        isCut = isCut || (foot.line->kind != LineKind::Hedge && foot.stretch() != Stretch::Tunnel &&
                          foot.gapM() < 1.5);
    });
    return isCut;
}

bool Cover::hedgeStandsAt(const Vec2& place) const {
    return !cutsHedge(*materials.first(), place) && blasts.clearingsIn(Box2(place), time).empty();
}

std::optional<Obstruction> Cover::obstructionOf(const Vec3& from, const Vec3& to,
                                                GroundReader& ground) const {
    const Vec3 line = seenFrom(from, to);
    if (line.isZero())
        return std::nullopt;
    std::optional<Obstruction> first;
    const auto consider = [&](Blocker by, const Share& share) {
        if (share && (!first || *share < first->share))
            first = {by, *share};
    };
    if (const auto hit = castRay(ground, {from, line.normalized()}, line.norm()))
        consider(Blocker::Ground, seenFrom(from, *hit).norm() / line.norm());
    consider(Blocker::Ground, seaBetween(materials.underlay().sea, from, to, ground));
    const Tracer tracer(*this, from, to, ground);
    consider(Blocker::Building, tracer.buildings());
    consider(Blocker::Trees, tracer.trees());
    consider(Blocker::Smoke, tracer.smoke());
    consider(Blocker::Weather, air.limitOn(from, to));
    return first;
}

std::optional<double> Cover::firstBuildingOn(const Vec3& from, const Vec3& to,
                                             GroundReader& ground) const {
    return Tracer(*this, from, to, ground).buildings();
}

bool Cover::isClear(const Vec3& from, const Vec3& to, GroundReader& ground) const {
    const Tracer tracer(*this, from, to, ground);
    return from == to ||
           (air.opticalDepth(from, to) <= Air::hidingDepth && !tracer.smoke() &&
            !tracer.buildings() && clearsGround(ground, from, to) &&
            !seaBetween(materials.underlay().sea, from, to, ground) && !tracer.trees());
}

double Cover::heightM(const Vec2& place, GroundReader& ground) const {
    double topM = 0;
    for (const std::uint32_t member : solids.near(Box2(place)))
        if (const Solid& solid = solids[member];
            solid.standsAt(time) && Shape({{solid.outlineAt(time)}}).contains(place))
            topM = std::max(topM, solid.record->sizeM().z());
    if (const FirstGround* first = materials.first().get()) {
        if (const House* house = first->houseAt(place))
            topM = std::max(topM, house->floorM - ground.heightM(place) +
                                      heightOfRuinM(*house, blasts.ruinOf(*house, time), place));
        forEachLineNear(first->lines(), place, [&](const LineFoot& foot) {
            if (foot.line->kind == LineKind::Hedge && foot.gapM() < 0 && hedgeStandsAt(place))
                topM = std::max(topM, hedgeM);
        });
    }
    const bool isWooded = materials.hasWoods() &&
                          materials.woodTileAt(WoodTile::indexOf(place))->densityAt(place) > 0 &&
                          !materials.underlay().sea.covers(place, ground.heightM(place)) &&
                          blasts.clearingsIn(Box2(place), time).empty();
    return isWooded ? std::max(topM, canopyM) : topM;
}

} // namespace terrastage
