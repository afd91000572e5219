#include "editor/events/EventTool.h"
#include "editor/events/EventsFeature.h"
#include "editor/framework/Editor.h"
#include "editor/framework/PathGesture.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

class LineTool : public EventTool {
public:
    using EventTool::EventTool;

    Drag press(const Pointer& pointer) override { return m_gesture.press(pointer); }
    Drag doubleClick(const Pointer& pointer) override { return m_gesture.doubleClick(pointer); }
    void confirm() override { m_gesture.confirm(); }
    bool reset() override { return m_gesture.reset(); }
    bool takeBack() override { return m_gesture.takeBack(); }

    void mark(Marker& marker, const Pointer* hover) const override {
        const std::vector<Vec2> points = m_gesture.draft(hover);
        if (points.empty())
            return;
        const Event draft = points.size() > 1 ? eventAlong(points) : eventAt(points.front());
        markEvent(marker, draft);
        const PolylinePointer bent = bentPathOf(draft);
        m_gesture.markPoints(marker, hover,
                             describeLength(bent ? bent->lengthM() : lengthOf(points)));
    }

private:
    Event eventAlong(const std::vector<Vec2>& points) const {
        Event event = eventAt(points.front());
        setPoints(event, points);
        return event;
    }

    PathGesture m_gesture{[this](const std::vector<Vec2>& points) { stage(eventAlong(points)); },
                          [this](const Pointer& pointer) {
                              return snapToFieldworks(editor(), pointer.place, pointer.reachM());
                          }};
};

} // namespace

std::optional<Vec2> snapToFieldworks(const Editor& editor, const Vec2& place, double reachM,
                                     const EventId& except) {
    std::optional<Vec2> nearest;
    editor.document.forEachEventNear(boxAround(place, reachM), [&](const Event& event) {
        for (const Vec2& point : infoOf(event.type).isLine() && event.id != except
                                     ? pointsOf(event)
                                     : std::vector<Vec2>())
            if ((point - place).norm() < (nearest ? (*nearest - place).norm() : reachM))
                nearest = point;
    });
    return nearest;
}

std::unique_ptr<Tool> makeTrenchTool(Editor& editor) {
    return std::make_unique<LineTool>(
        editor,
        Tool::Info{"trench", Text::tr("Trench"), Qt::Key_T,
                   Text::tr("Click each bend and then double-click, or drag, to dig a trench at "
                            "the playhead's time.")},
        Event{.type = EventType::Trench, .radiusM = 1.25, .depthM = 1.5});
}

std::unique_ptr<Tool> makeBermTool(Editor& editor) {
    return std::make_unique<LineTool>(
        editor,
        Tool::Info{"berm", Text::tr("Berm"), Qt::SHIFT | Qt::Key_T,
                   Text::tr("Click each bend and then double-click, or drag, to raise a berm at "
                            "the playhead's time.")},
        Event{.type = EventType::Berm, .isCurved = true, .radiusM = 3.5, .depthM = 2});
}

} // namespace terrastage
