#include "core/actors/Bearings.h"
#include "editor/debrief/DebriefFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

const QColor ghostColour(214, 190, 255);

/// The edges of the box that it fills.
void markBox(const ActorRecord& record, Time time, GroundReader& ground, Marker& marker) {
    const ActorPose pose = record.track.at(time);
    const Vec3 sizeM = record.sizeM();
    const Vec3 foot = record.footAt(pose, time, ground) + Vec3(0, 0, 0.1);
    const Vec3 ahead = withHeight(pose.heading * sizeM.y() / 2, 0);
    const Vec3 right = withHeight(rightOf(pose.heading) * sizeM.x() / 2, 0);
    const Vec3 up(0, 0, sizeM.z());
    const std::array<Vec3, 4> corners{foot + ahead + right, foot + ahead - right,
                                      foot - ahead - right, foot - ahead + right};
    const Marker::Pen pen{record.damageAt(time) >= 1 ? theme::bad : ghostColour, 1.8};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3& corner = corners.at(index);
        const Vec3& next = corners.at((index + 1) % corners.size());
        marker.beam(corner, next, pen);
        marker.beam(corner + up, next + up, pen);
        marker.beam(corner, corner + up, pen);
    }
    // An arrow on its roof shows which way it faces.
    marker.beam(foot + up + ahead, foot + up + right, pen);
    marker.beam(foot + up + ahead, foot + up - right, pen);
}

/// Its last minutes, a point a second.
void markTrack(const ActorRecord& record, Time time, Marker& marker) {
    using namespace std::chrono_literals;
    std::vector<Vec2> way{record.track.at(time).place};
    for (Time past = std::chrono::floor<std::chrono::seconds>(time);
         past >= std::max<Time>(0s, time - 5min); past -= 1s)
        if (const Vec2 place = record.track.at(past).place; (place - way.back()).norm() > 1)
            way.push_back(place);
    marker.path(way, {faded(ghostColour, 0.8), 1.6});
}

/// The other take's actors, where they are not just where the shown one has them.
void markGhosts(const World& shown, const World& other, Time time, Marker& marker) {
    constexpr std::size_t maxGhosts = 60;
    std::vector<std::pair<double, const ActorRecord*>> ghosts;
    for (const ActorComparison& actor : compareActors(shown, other, time))
        if (const ActorRecord* ghost = actor.records[1];
            ghost && actor.apartM.value_or(HUGE_VAL) > 0.5)
            ghosts.emplace_back(marker.pixelsPerMetre(boxAround(ghost->track.at(time).place, 5)),
                                ghost);
    std::ranges::stable_sort(ghosts, std::greater(), &std::pair<double, const ActorRecord*>::first);
    GroundReader ground(shown.history().groundAt(time));
    for (const auto& [pixelsPerMetre, ghost] :
         std::span(ghosts).first(std::min(ghosts.size(), maxGhosts))) {
        markTrack(*ghost, time, marker);
        const double sizePx = pixelsPerMetre * ghost->sizeM().maxCoeff();
        if (sizePx > 6)
            markBox(*ghost, time, ground, marker);
        else if (sizePx > 0)
            marker.pin(ghost->track.at(time).place, ghostColour, titleOf(ghost->entity));
    }
}

class CompareLayer : public ViewLayer {
public:
    CompareLayer(const Editor& editor, Comparing& comparing, const Host& host)
        : m_editor(editor), m_comparing(comparing) {
        QObject::connect(&comparing, &Comparing::changed, &host.view, host.redraw);
    }

    void mark(Marker& marker, bool isMap) const override {
        const Comparing::Settings& settings = m_comparing.settings();
        if (const WorldPointer other = m_comparing.otherWorld();
            other && (isMap || !settings.wipes))
            markGhosts(*m_editor.document.world(), *other, m_editor.transport.time(), marker);
    }

    bool hasTint() const override {
        return m_comparing.otherWorld() && m_comparing.settings().showsCutAndFill;
    }
    Tint tintOf(const Box2& area, bool isMap) override {
        if (!isMap)
            m_comparing.earthMoved.focusOn(area);
        return m_comparing.earthMoved.heatMap();
    }

    std::optional<Wipe> wipe() const override {
        const WorldPointer other = m_comparing.otherWorld();
        if (!other || !m_comparing.settings().wipes)
            return std::nullopt;
        return Wipe{other->at(m_editor.transport.time()),
                    m_comparing.settings().wipeShare,
                    {titleOf(*m_editor.document.world()), titleOf(*other)},
                    [this](double share) {
                        m_comparing.change(
                            [share](Comparing::Settings& settings) { settings.wipeShare = share; });
                    }};
    }

private:
    const Editor& m_editor;
    Comparing& m_comparing;
};

} // namespace

std::unique_ptr<ViewLayer> makeCompareLayer(const Editor& editor, Comparing& comparing,
                                            const ViewLayer::Host& host) {
    return std::make_unique<CompareLayer>(editor, comparing, host);
}

ClipLayer makeCompareClipLayer(const Comparing& comparing) {
    return [settings = comparing.settings(), makeOther = comparing.otherWorldMaker(),
            other = WorldPointer(), heatMap = ClipHeatMap()](const ClipFrame& frame) mutable {
        if (settings.other && !other)
            other = makeOther({}).value_or(nullptr);
        if (other)
            markGhosts(frame.world, *other, frame.time, frame.marker);
        if (other && settings.showsCutAndFill && !frame.tint)
            frame.tint = heatMap.of(other->history().groundAt(frame.time),
                                    frame.world.history().groundAt(frame.time), frame.area);
    };
}

} // namespace terrastage
