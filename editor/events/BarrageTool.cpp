#include "editor/events/EventTool.h"
#include "editor/events/EventsFeature.h"
#include "editor/events/SizeForms.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

class BarrageTool : public EventTool {
public:
    explicit BarrageTool(Editor& editor)
        : EventTool(editor,
                    {"barrage", Text::tr("Barrage"), Qt::SHIFT | Qt::Key_C,
                     Text::tr("Click for a barrage on an area, or drag for one along a line or in "
                              "a polygon.")},
                    {.type = EventType::Barrage, .radiusM = 4, .depthM = 1.6}) {}

    Drag press(const Pointer& pointer) override {
        m_draft = eventAt(pointer.place);
        const auto update = [this, clicked = m_draft](const Pointer& next) {
            m_draft = clicked;
            m_reached = next.place;
            if (next.isNear(clicked.position))
                return;
            m_draft.barrage.pattern = m_dragged;
            if (m_dragged != Barrage::Pattern::Polygon) {
                m_draft.end = next.place;
                return;
            }
            const Vec2 half = toCentimetres((next.place - clicked.position) / 2);
            m_draft.position += half;
            m_draft.corners = {-half, {half.x(), -half.y()}, half, {-half.x(), half.y()}};
        };
        return {update, [this] { stage(m_draft); }};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        const bool isDragging = editor().tools.isDragging();
        if (isDragging || hover)
            markOutline(marker, isDragging ? m_draft : eventAt(hover->place), editor().scenario(),
                        editor().document.world()->materials(), {Qt::white, 2}, isDragging);
        if (isDragging && m_draft.end)
            marker.pin(m_reached, Qt::white,
                       describeLength((*m_draft.end - m_draft.position).norm()));
        else if (const Vec2 size = 2 * (m_reached - m_draft.position).cwiseAbs();
                 isDragging && !m_draft.corners.empty())
            marker.pin(m_reached, Qt::white,
                       describeLength(size.x()) + " × " + describeLength(size.y()));
    }

    void addOptions(Form& form) override {
        using enum Barrage::Pattern;
        addBarrageFields(form, pattern().barrage);
        form.choice<Barrage::Pattern>(Text::tr("A drag is"),
                                      {{Text::tr("Creeping"), Creeping},
                                       {Text::tr("Along a line"), Line},
                                       {Text::tr("Polygon"), Polygon}},
                                      m_dragged);
        EventTool::addOptions(form);
    }

private:
    Barrage::Pattern m_dragged = Barrage::Pattern::Creeping;
    Event m_draft;
    Vec2 m_reached = Vec2::Zero();
};

} // namespace

std::unique_ptr<Tool> makeBarrageTool(Editor& editor) {
    return std::make_unique<BarrageTool>(editor);
}

} // namespace terrastage
