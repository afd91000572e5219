#include "editor/debrief/DebriefFeature.h"
#include "editor/framework/Editor.h"

namespace terrastage {
namespace {

class InspectTool : public Tool {
public:
    InspectTool(Editor& editor, Debrief& debrief)
        : Tool(editor, {"inspect", Text::tr("Inspect"), Qt::Key_I,
                        Text::tr("Click the ground to see which events shaped it."), false}),
          m_debrief(debrief) {}

    bool hasOptions() const override { return false; }

    Drag press(const Pointer& pointer) override {
        const auto inspect = [this](const Pointer& next) {
            m_debrief.ask([&](Debrief::Questions& questions) { questions.spot = next.place; });
        };
        inspect(pointer);
        return {inspect, [this] { Q_EMIT m_debrief.pointedAt(); }};
    }

private:
    Debrief& m_debrief;
};

class MeasureTool : public Tool {
public:
    MeasureTool(Editor& editor, Debrief& debrief)
        : Tool(editor,
               {"measure", Text::tr("Measure"), Qt::Key_U,
                Text::tr(
                    "Drag from an observer to a target for distance, profile and line of sight."),
                false}),
          m_debrief(debrief) {}

    bool hasOptions() const override { return false; }

    Drag press(const Pointer& pointer) override {
        SightLine line = m_debrief.questions().line.value_or(SightLine());
        line.from = pointer.place;
        const auto update = [this, line](const Pointer& next) mutable {
            line.to = next.place;
            m_debrief.ask([&](Debrief::Questions& questions) {
                questions.line = next.isNear(line.from) ? std::nullopt : std::optional(line);
            });
        };
        m_debrief.ask([](Debrief::Questions& questions) { questions.line.reset(); });
        return {update, [this] { Q_EMIT m_debrief.pointedAt(); }};
    }

private:
    Debrief& m_debrief;
};

} // namespace

std::unique_ptr<Tool> makeInspectTool(Editor& editor, Debrief& debrief) {
    return std::make_unique<InspectTool>(editor, debrief);
}

std::unique_ptr<Tool> makeMeasureTool(Editor& editor, Debrief& debrief) {
    return std::make_unique<MeasureTool>(editor, debrief);
}

} // namespace terrastage
