#include "core/world/Walls.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

class WallFinder {
public:
    WallFinder(const Box2& area, const Vec3& eye, Lookout& lookout)
        : m_area(area), m_eye(eye), m_cover(lookout.cover()), m_ground(lookout.ground()) {}

    std::vector<Wall> find() && {
        addSolids();
        addSmoke();
        addEarthworks();
        if (const FirstGround* first = m_cover.materials.first().get()) {
            for (const std::uint32_t member : first->houses().near(m_area))
                addHouse(first->houses()[member]);
            for (const std::uint32_t member : first->lines().near(m_area))
                addLine(first->lines()[member]);
        }
        return std::move(m_walls);
    }

private:
    void addAlong(std::span<const Vec2> points, const auto& topAt) {
        for (std::size_t end = 1; end < points.size(); ++end)
            m_walls.push_back({withHeight(points[end - 1], topAt(points[end - 1])),
                               withHeight(points[end], topAt(points[end]))});
    }

    /// So far round a footprint's straight line.
    static Ring ringRound(const Footprint& footprint, double radiusM) {
        constexpr int sides = 12;
        Ring ring;
        for (int corner = 0; corner <= sides; ++corner) {
            const Vec2 spoke = directionOfBearing(360.0 * corner / sides);
            ring.emplace_back(
                (spoke.dot(footprint.to - footprint.from) > 0 ? footprint.to : footprint.from) +
                spoke * radiusM);
        }
        return ring;
    }

    void addHouse(const House& house) {
        const Ruin ruin = m_cover.blasts.ruinOf(house, m_cover.time);
        const auto topAt = [&](const Vec2& place) {
            return house.floorM + heightOfRuinM(house, ruin, place);
        };
        for (const Polygon& polygon : house.shape.polygons())
            addAlong(polygon.front(), topAt);
        for (const House::Wing& wing : house.wings)
            if (house.shape.contains(house.toMap(wing.box.center())))
                addAlong(house.ridgeOf(wing), topAt);
    }

    void addSolids() {
        for (const std::uint32_t member : m_cover.solids.near(m_area)) {
            const Solid& solid = m_cover.solids[member];
            const Ring outline = solid.outlineAt(m_cover.time);
            const double topM = m_ground.heightM(solid.bounds.center()) +
                                Solid::hidingShare * solid.record->sizeM().z();
            if (solid.standsAt(m_cover.time) && !Shape({{outline}}).contains(m_eye.head<2>()))
                addAlong(outline, [topM](const Vec2&) { return topM; });
        }
    }

    void addSmoke() {
        for (const SmokeBank& bank : m_cover.smoke) {
            const auto footprint = bank.footprintAt(m_cover.time);
            if (!footprint)
                continue;
            const Vec2 eye = m_eye.head<2>();
            // From within it, nothing shows.
            addAlong(footprint->contains(eye) && m_eye.z() < bank.topM()
                         ? ringRound({eye, eye}, 0.5)
                         : ringRound(*footprint, footprint->radiusM),
                     [&](const Vec2&) { return bank.topM(); });
        }
    }

    void addLine(const Alignment::Run& run) {
        const bool isHedge = run.line->kind == LineKind::Hedge;
        for (const auto* station = &run.line->stations[run.first];
             station != &run.line->stations[run.last]; ++station) {
            if (isHedge && m_cover.hedgeStandsAt(mix(station->place, station[1].place, 0.5)))
                m_walls.push_back({withHeight(station->place, station->levelM + hedgeM),
                                   withHeight(station[1].place, station[1].levelM + hedgeM),
                                   nearHedgeM + run.line->halfWidthM});
            else if (run.summary.highM > 0.5F && station->stretch == Stretch::OnGround)
                m_walls.push_back(
                    {m_ground.onGround(station->place), m_ground.onGround(station[1].place)});
        }
    }

    void addEarthworks() {
        constexpr std::size_t maxEarthworks = 2000;
        constexpr double rimInFootprint = 0.42;
        const Ground& now = m_ground.ground();
        auto changes = now.relief.changesNear(now.lattice().toCells(m_area), now.cutoff);
        const auto sizeOf = [this](const Change* change) {
            return (change->isLine ? 100 : 1) * change->footprint.radiusM /
                   ((change->footprint.nearestOnLine(m_eye.head<2>()) - m_eye.head<2>()).norm() +
                    1);
        };
        if (changes.size() > maxEarthworks) {
            std::ranges::nth_element(changes, changes.begin() + maxEarthworks, std::greater(),
                                     sizeOf);
            changes.resize(maxEarthworks);
        }
        const auto groundAt = [this](const Vec2& place) { return m_ground.heightM(place); };
        for (const Change* change : changes) {
            const Footprint& own = change->footprint;
            if (change->isLine)
                addAlong(lineThrough(own.path ? own.path->points() : std::vector{own.from, own.to},
                                     false, own.radiusM),
                         groundAt);
            else
                addAlong(ringRound(own, rimInFootprint * own.radiusM), groundAt);
        }
    }

    Box2 m_area;
    Vec3 m_eye;
    Cover m_cover;
    GroundReader& m_ground;
    std::vector<Wall> m_walls;
};

} // namespace

std::vector<Wall> wallsIn(const Box2& area, const Vec3& eye, Lookout& lookout) {
    return WallFinder(area, eye, lookout).find();
}

} // namespace terrastage
