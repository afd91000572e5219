#include "editor/events/EventTool.h"
#include "editor/events/EventsFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

class LineTool : public EventTool {
public:
    using EventTool::EventTool;

    Drag press(const Pointer& pointer) override {
        m_draft = eventAt(pointer.place);
        const auto update = [this](const Pointer& next) {
            m_draft.end = next.isNear(m_draft.position) ? std::nullopt : std::optional(next.place);
        };
        const auto end = [this] {
            if (m_draft.end)
                stage(m_draft);
            else
                editor().notices.tell(info().hint);
        };
        return {update, end};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (editor().tools.isDragging() && m_draft.end) {
            marker.outline({m_draft.position, *m_draft.end, m_draft.radiusM}, {Qt::white, 2});
            marker.pin(*m_draft.end, Qt::white,
                       describeLength((*m_draft.end - m_draft.position).norm()));
        } else if (hover) {
            markEvent(marker, eventAt(hover->place));
        }
    }

private:
    Event m_draft;
};

} // namespace

std::unique_ptr<Tool> makeTrenchTool(Editor& editor) {
    return std::make_unique<LineTool>(
        editor,
        Tool::Info{"trench", Text::tr("Trench"), Qt::Key_T,
                   Text::tr("Drag from end to end to dig a trench at the playhead's time.")},
        Event{.type = EventType::Trench, .radiusM = 1.25, .depthM = 1.5});
}

std::unique_ptr<Tool> makeBermTool(Editor& editor) {
    return std::make_unique<LineTool>(
        editor,
        Tool::Info{"berm", Text::tr("Berm"), Qt::SHIFT | Qt::Key_T,
                   Text::tr("Drag from end to end to raise a berm at the playhead's time.")},
        Event{.type = EventType::Berm, .radiusM = 3.5, .depthM = 2});
}

} // namespace terrastage
