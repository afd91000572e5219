#include "editor/debrief/DebriefFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// `sections` ends with the one at the time shown, if there is a line.
void markDebrief(const Debrief::Questions& questions, const std::vector<Section>& sections,
                 const CoordinateSystem& system, Marker& marker) {
    if (questions.spot)
        marker.pin(*questions.spot, theme::accent, system.describe(*questions.spot));
    if (!questions.line)
        return;
    const Section& now = sections.back();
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
        markDebrief(m_debrief.questions(), m_debrief.sections(), m_editor.scenario().system,
                    marker);
    }

    bool hasTint() const override { return m_debrief.questions().showsCutAndFill; }
    Tint tintOf(const Box2& area, bool isMap) override {
        if (!isMap)
            m_debrief.earthMoved.focusOn(area);
        return m_debrief.earthMoved.heatMap();
    }

private:
    const Editor& m_editor;
    Debrief& m_debrief;
};

} // namespace

void registerDebrief(Editor& editor, Debrief& debrief, Comparing& comparing) {
    editor.tools.add(makeInspectTool(editor, debrief));
    editor.tools.add(makeMeasureTool(editor, debrief));
    editor.docks.push_back({"debrief", Text::tr("Debrief"), Qt::RightDockWidgetArea,
                            [&debrief](Editor& owner, Actions& actions) {
                                return makeDebriefDock(owner, actions, debrief);
                            }});
    editor.viewLayers.emplace_back([&editor, &debrief](const ViewLayer::Host& host) {
        return std::make_unique<DebriefLayer>(editor, debrief, host);
    });
    editor.docks.push_back(
        {"compare", Text::tr("Compare"), Qt::RightDockWidgetArea,
         [&comparing](Editor& owner, Actions&) { return makeCompareDock(owner, comparing); }});
    editor.viewLayers.emplace_back([&editor, &comparing](const ViewLayer::Host& host) {
        return makeCompareLayer(editor, comparing, host);
    });
    editor.clipLayers.emplace_back([&comparing] { return makeCompareClipLayer(comparing); });
    editor.clipLayers.emplace_back([&debrief] {
        return [questions = debrief.questions(),
                heatMap = ClipHeatMap()](const ClipFrame& frame) mutable {
            const History& history = frame.world.history();
            std::vector<Section> sections;
            if (questions.line)
                sections.push_back(takeSection(frame.world, frame.time, *questions.line));
            markDebrief(questions, sections, frame.world.scenario().system, frame.marker);
            if (questions.showsCutAndFill && !frame.tint)
                frame.tint = heatMap.of(history.groundAt(questions.before),
                                        history.groundAt(frame.time), frame.area);
        };
    });
    QObject::connect(&editor.tools, &ToolBox::backedOut, &debrief, [&debrief] {
        debrief.ask([](Debrief::Questions& questions) {
            questions = {questions.before, {}, {}, questions.showsCutAndFill};
        });
    });
}

} // namespace terrastage
