#include "editor/events/EventTool.h"
#include "editor/events/EventsFeature.h"
#include "editor/framework/Editor.h"

namespace terrastage {

namespace {

/// Stages one event where it is clicked.
class ClickTool : public EventTool {
public:
    using EventTool::EventTool;

    Drag press(const Pointer& pointer) override {
        return {{}, [this, event = eventAt(pointer.place)] { stage(event); }};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (hover)
            markEvent(marker, eventAt(hover->place));
    }
};

} // namespace

std::unique_ptr<Tool> makeBurstTool(Editor& editor) {
    return std::make_unique<ClickTool>(
        editor,
        Tool::Info{
            "burst", Text::tr("Burst"), Qt::Key_N,
            Text::tr("Click to stage a large burst at the playhead's time, then play to see it.")},
        Event{.type = EventType::Burst, .yieldKg = 1e5});
}

std::unique_ptr<Tool> makeSmokeTool(Editor& editor) {
    return std::make_unique<ClickTool>(
        editor,
        Tool::Info{
            "smoke", Text::tr("Smoke"), Qt::Key_O,
            Text::tr("Click to start a smoke screen at the playhead's time, then play to see it.")},
        Event{.type = EventType::Smoke, .radiusM = usualScreenRadiusM});
}

} // namespace terrastage
