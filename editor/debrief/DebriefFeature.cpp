#include "editor/debrief/DebriefFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

void markDebrief(const Debrief& debrief, const CoordinateSystem& system, Marker& marker) {
    const Debrief::Questions& questions = debrief.questions();
    if (questions.spot)
        marker.pin(*questions.spot, theme::accent, system.describe(*questions.spot));
    if (!questions.line)
        return;
    const Section& now = debrief.sections().back();
    marker.path(std::array{questions.line->from, questions.line->to}, {Qt::white, 1.2});
    marker.beam(now.eye, now.obstacle.value_or(now.target), {theme::good, 2.5});
    if (now.obstacle)
        marker.beam(*now.obstacle, now.target, {theme::bad, 2.5});
    marker.pin(questions.line->from, theme::good);
    marker.pin(questions.line->to, now.obstacle ? theme::bad : theme::good,
               describeLength(questions.line->lengthM()));
}

class DebriefLayer : public ViewLayer {
public:
    DebriefLayer(const Editor& editor, Debrief& debrief, const Host& host)
        : m_editor(editor), m_debrief(debrief) {
        QObject::connect(&debrief, &Debrief::changed, &host.view, host.redraw);
    }

    void mark(Marker& marker, bool /*isMap*/) const override {
        markDebrief(m_debrief, m_editor.scenario().system, marker);
    }

    bool hasTint() const override { return m_debrief.questions().showsCutAndFill; }
    Tint tintOf(const Box2& area, bool isMap) override {
        if (!isMap)
            m_debrief.focusOn(area);
        return m_debrief.heatMap();
    }

private:
    const Editor& m_editor;
    Debrief& m_debrief;
};

} // namespace

void registerDebrief(Editor& editor, Debrief& debrief) {
    editor.tools.add(makeInspectTool(editor, debrief));
    editor.tools.add(makeMeasureTool(editor, debrief));
    editor.docks.push_back({"debrief", Text::tr("Debrief"), Qt::RightDockWidgetArea,
                            [&debrief](Editor& owner, Actions& actions) {
                                return makeDebriefDock(owner, actions, debrief);
                            }});
    editor.viewLayers.emplace_back([&editor, &debrief](const ViewLayer::Host& host) {
        return std::make_unique<DebriefLayer>(editor, debrief, host);
    });
    QObject::connect(&editor.tools, &ToolBox::backedOut, &debrief, [&debrief] {
        debrief.ask([](Debrief::Questions& questions) {
            questions = {questions.before, {}, {}, questions.showsCutAndFill};
        });
    });
}

} // namespace terrastage
