#include "core/scenery/Gathering.h"

#include "core/actors/Bearings.h"
#include "core/mesh/Frustum.h"
#include "core/scenery/Footing.h"
#include "core/scenery/Structures.h"

namespace terrastage {

namespace {

class Gatherer {
public:
    Gatherer(const Scenery& scenery, GroundReader& ground, const GatherRequest& request)
        : m_scenery(scenery), m_ground(ground), m_request(request), m_frustum(request.view),
          m_eye(request.view.camera.eye), m_focalPx(request.view.focalPx()) {}

    void addActors() {
        for (const ActorRecord& record : m_scenery.actors().records) {
            const double minPx =
                m_request.splatsSmallActors && record.entity.role == Role::Actor ? 0 : 0.6;
            const double sizeM = record.sizeM().maxCoeff();
            const ActorPose pose = record.track.at(m_request.time);
            const Vec2& place = pose.place;
            if (!record.isPresentAt(m_request.time) || isDrawnAsTree(record) ||
                sizeM * m_focalPx < minPx * (place - m_eye.head<2>()).norm())
                continue;
            const Vec3 foot = record.footAt(pose, m_request.time, m_ground);
            if (!maySee(foot, (record.kind.hasCloth() ? 5 : 2.5) * sizeM))
                continue;
            SceneObject& thing = things.emplace_back(thingOf(record, m_request.time));
            thing.foot = foot;
            thing.attitude = record.attitudeAt(m_request.time, m_ground);
            thing.sizePx = sizeM * m_focalPx / ((foot - m_eye).norm() + 1);
        }
        settle();
    }

    std::vector<SceneObject> things;

private:
    bool isDrawnAsTree(const ActorRecord& record) const {
        return m_scenery.isLoneTree(record) &&
               std::ranges::count(m_scenery.loneTreesOn(WoodTile::indexOf(record.entity.position)),
                                  &record) > 0;
    }

    bool maySee(const Vec3& centre, double reachM) const {
        Frustum::Sides sides = Frustum::allSides;
        return m_frustum.maySee(centre, reachM, reachM, sides);
    }

    /// Each rests on its four ends, or on its middle where that is higher.
    void settle() {
        constexpr std::size_t perThing = 5;
        std::vector<Vec3> points;
        for (const SceneObject& thing : things) {
            const Vec2 right = rightOf(thing.pose.heading) * 0.45 * thing.sizeM.x();
            const Vec2 ahead = thing.pose.heading * 0.4 * thing.sizeM.y();
            points.push_back(m_ground.onGround(thing.pose.place));
            for (const Vec2& offset : {right, Vec2(-right), ahead, Vec2(-ahead)})
                points.push_back(m_ground.onGround(thing.pose.place + offset));
        }
        if (m_request.mesh)
            settleOnMesh(points, *m_request.mesh);
        for (std::size_t index = 0; index < points.size() && m_ground.ground().first;
             ++index) // on a bridge
            if (const Vec2 place = points[index].head<2>();
                m_ground.footingM(place, things[index / perThing].pose.heading) >
                m_ground.heightM(place))
                points[index].z() = m_ground.footingM(place, things[index / perThing].pose.heading);
        for (std::size_t index = 0; index < things.size(); ++index) {
            SceneObject& thing = things[index];
            const auto heightM = [&](std::size_t point) {
                return points[perThing * index + point].z();
            };
            if (thing.record->heightOverM(heightM(0), m_request.time) > heightM(0))
                continue;
            thing.slope = Vec2((heightM(1) - heightM(2)) / (0.9 * thing.sizeM.x() + 1e-6),
                               (heightM(3) - heightM(4)) / (0.8 * thing.sizeM.y() + 1e-6));
            const bool isOnOneFoot = thing.sizeM.z() > 1.8 * thing.sizeM.y();
            thing.foot.z() =
                isOnOneFoot
                    ? heightM(0)
                    : std::max(heightM(0), (heightM(1) + heightM(2) + heightM(3) + heightM(4)) / 4);
        }
    }

    const Scenery& m_scenery;
    GroundReader& m_ground;
    const GatherRequest& m_request;
    Frustum m_frustum;
    Vec3 m_eye;
    double m_focalPx;
};

} // namespace

std::vector<SceneObject> gatherThings(const Scenery& scenery, GroundReader& ground,
                                      const GatherRequest& request) {
    Gatherer gatherer(scenery, ground, request);
    gatherer.addActors();

    gatherStructures(scenery, ground, request, gatherer.things);
    std::ranges::sort(gatherer.things, std::greater(), &SceneObject::sizePx);
    return std::move(gatherer.things);
}

} // namespace terrastage
