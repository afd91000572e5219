#include "core/scenario/Barrage.h"
#include "editor/events/EventTool.h"
#include "editor/events/EventsFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

class BarrageTool : public EventTool {
public:
    explicit BarrageTool(Editor& editor)
        : EventTool(
              editor,
              {"barrage", Text::tr("Barrage"), Qt::SHIFT | Qt::Key_C,
               Text::tr(
                   "Click for a barrage on an area, or drag for one that walks along a line.")},
              {.radiusM = 4, .depthM = 1.6}) {
        m_barrage.spreadM = 30;
    }

    Drag press(const Pointer& pointer) override {
        m_barrage.from = m_barrage.to = pointer.place;
        const auto update = [this](const Pointer& next) {
            m_barrage.to = next.isNear(m_barrage.from) ? m_barrage.from : next.place;
        };
        return {update, [this] { stage(rounds(m_barrage.from, m_barrage.to)); }};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (editor().tools.isDragging()) {
            constexpr std::size_t maxShown = 200;
            marker.outline({m_barrage.from, m_barrage.to, m_barrage.spreadM}, {Qt::white, 2});
            const Edit edit = rounds(m_barrage.from, m_barrage.to);
            for (const auto& entry : edit.events)
                if (entry.second && edit.events.size() <= maxShown)
                    marker.outline(outlineOf(*entry.second, editor().document.world()->materials()),
                                   {colourOf(EventType::Crater)});
        } else if (hover) {
            marker.outline({hover->place, hover->place, m_barrage.spreadM}, {Qt::white, 2});
        }
    }

    void addOptions(Form& form) override {
        form.whole(Text::tr("Rounds"), {1, 10'000}, m_barrage.rounds);
        form.time(Text::tr("Over"), m_barrage.duration);
        form.number(Text::tr("Spread"), {0.5, 50'000, 1, Text::tr("m")}, m_barrage.spreadM)
            .tip(Text::tr("How far from the point or the line a round may fall"));
        EventTool::addOptions(form);
    }

private:
    Edit rounds(const Vec2& from, const Vec2& to) const {
        return layBarrage(editor().scenario(), {eventAt(from), from, to, m_barrage.spreadM,
                                                m_barrage.rounds, m_barrage.duration});
    }

    Barrage m_barrage;
};

} // namespace

std::unique_ptr<Tool> makeBarrageTool(Editor& editor) {
    return std::make_unique<BarrageTool>(editor);
}

} // namespace terrastage
