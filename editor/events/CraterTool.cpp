#include "editor/events/EventTool.h"
#include "editor/events/EventsFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

/// Stages one round event: a click at its set size, a drag at the size dragged.
class RoundTool : public EventTool {
public:
    using EventTool::EventTool;

    Drag press(const Pointer& pointer) override {
        m_draft = eventAt(pointer.place);
        const auto update = [this, clicked = m_draft](const Pointer& next) {
            m_draft = clicked;
            if (next.isNear(clicked.position) || clicked.yieldKg)
                return;
            const double radiusM =
                std::clamp((next.place - clicked.position).norm(), smallestRadiusM, largestRadiusM);
            const Vec2 size = toCentimetres(
                {radiusM, std::min(clicked.depthM * radiusM / clicked.radiusM, largestRadiusM)});
            m_draft.radiusM = size.x();
            m_draft.depthM = std::max(size.y(), 0.01);
        };
        return {update, [this] { stage(m_draft); }};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        const bool isDragging = editor().tools.isDragging();
        if (isDragging || hover)
            markEvent(marker, isDragging ? m_draft : eventAt(hover->place));
        if (isDragging && hover && !hover->isNear(m_draft.position) && !m_draft.yieldKg)
            marker.pin(hover->place, Qt::white, describeLength(m_draft.radiusM));
    }

private:
    Event m_draft;
};

} // namespace

std::unique_ptr<Tool> makeCraterTool(Editor& editor) {
    return std::make_unique<RoundTool>(
        editor,
        Tool::Info{
            "crater", Text::tr("Crater"), Qt::Key_C,
            Text::tr("Click to stage a crater at the playhead's time, or drag out its size.")},
        Event{.radiusM = 5, .depthM = 2});
}

std::unique_ptr<Tool> makeBackfillTool(Editor& editor) {
    return std::make_unique<RoundTool>(
        editor,
        Tool::Info{"backfill", Text::tr("Fill in"), Qt::Key_H,
                   Text::tr("Click or drag over a crater to fill it in at the playhead's time.")},
        Event{.type = EventType::Fill, .radiusM = 7});
}

} // namespace terrastage
