#include "editor/Editor.h"

namespace terrastage {
namespace {

class InspectTool : public Tool {
public:
    explicit InspectTool(Editor& editor)
        : Tool(editor, {"inspect", Text::tr("Inspect"), Qt::Key_I,
                        Text::tr("Click the ground to see which events shaped it."), false}) {}

    bool hasOptions() const override { return false; }

    Drag press(const Pointer& pointer) override {
        const auto inspect = [this](const Pointer& next) {
            editor().debrief.ask(
                [&](Debrief::Questions& questions) { questions.spot = next.place; });
        };
        inspect(pointer);
        return {inspect, [this] { Q_EMIT editor().debrief.pointedAt(); }};
    }
};

class MeasureTool : public Tool {
public:
    explicit MeasureTool(Editor& editor)
        : Tool(editor,
               {"measure", Text::tr("Measure"), Qt::Key_U,
                Text::tr(
                    "Drag from an observer to a target for distance, profile and line of sight."),
                false}) {}

    bool hasOptions() const override { return false; }

    Drag press(const Pointer& pointer) override {
        SightLine line = editor().debrief.questions().line.value_or(SightLine());
        line.from = pointer.place;
        const auto update = [this, line](const Pointer& next) mutable {
            line.to = next.place;
            editor().debrief.ask([&](Debrief::Questions& questions) {
                questions.line = next.isNear(line.from) ? std::nullopt : std::optional(line);
            });
        };
        editor().debrief.ask([](Debrief::Questions& questions) { questions.line.reset(); });
        return {update, [this] { Q_EMIT editor().debrief.pointedAt(); }};
    }
};

} // namespace

std::unique_ptr<Tool> makeInspectTool(Editor& editor) {
    return std::make_unique<InspectTool>(editor);
}

std::unique_ptr<Tool> makeMeasureTool(Editor& editor) {
    return std::make_unique<MeasureTool>(editor);
}

} // namespace terrastage
