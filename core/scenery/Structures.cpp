#include "core/scenery/Structures.h"

#include "core/mesh/Frustum.h"
#include "core/scenery/models/HouseModel.h"
#include "core/terrain/Bridges.h"

namespace terrastage {

namespace {

class StructureGatherer {
public:
    StructureGatherer(const Scenery& scenery, GroundReader& ground, const GatherRequest& request,
                      std::vector<SceneObject>& things)
        : m_scenery(scenery), m_ground(ground), m_first(*ground.ground().first), m_request(request),
          m_frustum(request.view), m_eye(request.view.camera.eye),
          m_focalPx(request.view.focalPx()), m_things(things) {}

    void addHouses() {
        forEachInView(
            m_first.houses(), [](const auto& node) { return node.largestM; },
            [this](const House& house, const Box2& square) {
                if (holds(square, house.centre))
                    addHouse(house);
            });
    }

    void addBridges() {
        static constexpr double usualSpanM = 12;
        forEachInView(
            m_first.bridges(), [](const auto&) { return usualSpanM; },
            [this](const Alignment::Run& run, const Box2& square) {
                for (std::uint32_t station = run.first; station < run.last; ++station)
                    if (run.line->stations[station].stretch == Stretch::Bridge &&
                        holds(square, run.line->stations[station].place))
                        addSpan(run, station);
            });
    }

private:
    /// A place lies in just one of a quadtree's squares.
    static bool holds(const Box2& square, const Vec2& place) {
        return (place.array() >= square.min().array()).all() &&
               (place.array() < square.max().array()).all();
    }

    double pixelsOf(double sizeM, const Vec3& place) const {
        return sizeM * m_focalPx / ((place - m_eye).norm() + 1);
    }

    bool maySee(const Vec3& centre, double radiusM, double halfHeightM) const {
        Frustum::Sides sides = Frustum::allSides;
        return m_frustum.maySee(centre, radiusM, halfHeightM, sides);
    }

    void forEachInView(const auto& index, const auto& largestIn, const auto& visit) const {
        constexpr std::size_t shortList = 24;
        const BaseFacts& base = m_ground.ground().base->facts();
        const AreaSummary shaped = m_first.summary();
        const double lowM = base.lowestM + shaped.lowM;
        const double highM = base.highestM + shaped.highM;
        index.walk([&](const auto& node) {
            const double sizeM = largestIn(node);
            const double distanceM = std::hypot(node.box.exteriorDistance(m_eye.head<2>()),
                                                std::max(0.0, m_eye.z() - highM));
            if (sizeM * m_focalPx < m_minPx * distanceM ||
                !maySee(withHeight(node.box.center(), (lowM + highM) / 2),
                        node.box.diagonal().norm() / 2 + 3 * sizeM, (highM - lowM) / 2 + sizeM))
                return false;
            if (!node.isLeaf() && node.members.size() > shortList)
                return true;
            for (const std::uint32_t member : node.members)
                visit(index[member], node.box);
            return false;
        });
    }

    void add(const Vec3& foot, const Vec3& sizeM, double sizePx, Hash key, const auto& make) {
        SceneObject& thing = m_things.emplace_back(
            SceneObject{.sizeM = sizeM, .pose = {foot.head<2>()}, .foot = foot, .sizePx = sizePx});
        thing.structure =
            m_scenery.caches()->structures.findOrMake(key, [&] { return Caster(make()); });
    }

    void addHouse(const House& house) {
        const Vec3 foot = withHeight(house.centre, house.floorM);
        const double sizePx = pixelsOf(house.sizeM(), foot);
        const double radiusM = house.halfSizeM.norm();
        if (sizePx < m_minPx || !maySee(foot, radiusM + 2 * house.ridgeM, house.ridgeM))
            return;
        // Windows show once a storey is a few pixels high.
        const double storeyPx =
            pixelsOf(House::storeyM,
                     withHeight(m_eye.head<2>() +
                                    Vec2(house.shape.bounds().exteriorDistance(m_eye.head<2>()), 0),
                                house.floorM));
        const double windowsFromPx = m_request.isFine ? 3 : 6.5;
        const auto fineness =
            static_cast<Fineness>((storeyPx < 16 ? 1 : 0) + (storeyPx < windowsFromPx ? 1 : 0));
        const Ruin ruin = m_scenery.blasts().ruinOf(house, m_request.time);
        // A river or a road may have cut the ground away beside it.
        const auto* beds = m_first.lines().squareAt(house.centre);
        const double footingM = -2.5 + std::ceil(beds ? beds->summary.lowM : 0.0F);
        add(foot,
            {2 * radiusM, 2 * radiusM,
             ruin >= Ruin::Gutted ? heightOfRuinM(house, ruin, house.centre) : house.ridgeM},
            sizePx,
            hashOf(house.form, static_cast<int>(ruin), static_cast<int>(fineness), footingM),
            [&] { return makeHouse(house, ruin, fineness, footingM); });
        SceneObject& thing = m_things.back();
        thing.hasBakedShadow = true;
        thing.rise = static_cast<float>(smoothstep(0.95 * m_minPx, 1.4 * m_minPx, sizePx));
        thing.opening =
            static_cast<float>(smoothstep(windowsFromPx, windowsFromPx + 2.5, storeyPx));
    }

    void addSpan(const Alignment::Run& run, std::uint32_t station) {
        const Alignment& line = *run.line;
        const Alignment::Station& first = line.stations[station];
        const Vec3 foot = withHeight(first.place, first.levelM);
        const double sizeM = 2 * std::max(6.0, line.halfWidthM + deckKerbM);
        if (pixelsOf(sizeM, foot) < m_minPx || !maySee(foot, 2 * sizeM, 4 * sizeM))
            return;
        const bool hasFallen = fallOfSpan(m_ground.ground(), line, station).has_value();
        const Vec2 middle = m_ground.lattice().nearestOnTerrain(
            mix(first.place, line.stations[station + 1].place, 0.5));
        const double dropM =
            std::round(4 *
                       (first.levelM - m_ground.heightAtCellsM(m_ground.lattice().toCells(middle),
                                                               -GroundReader::allLevels))) /
            4;
        add(foot, {sizeM, sizeM, 1}, pixelsOf(sizeM, foot),
            hashOf(line.key, station, dropM, hasFallen),
            [&] { return makeSpan(line, station, dropM, hasFallen); });
    }

    const Scenery& m_scenery;
    GroundReader& m_ground;
    const FirstGround& m_first;
    const GatherRequest& m_request;
    Frustum m_frustum;
    Vec3 m_eye;
    double m_focalPx;
    std::vector<SceneObject>& m_things;
    double m_minPx =
        m_request.isFine ? 2.5 : 4.5; ///< Smaller ones show only in the ground's paint.
};

} // namespace

void gatherStructures(const Scenery& scenery, GroundReader& ground, const GatherRequest& request,
                      std::vector<SceneObject>& things) {
    if (!ground.ground().first)
        return;
    StructureGatherer gatherer(scenery, ground, request, things);
    gatherer.addHouses();
    gatherer.addBridges();
}

} // namespace terrastage
