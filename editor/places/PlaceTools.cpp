#include "core/actors/Bearings.h"
#include "core/scenario/FeatureEditing.h"
#include "editor/framework/PathGesture.h"
#include "editor/places/PlaceForms.h"
#include "editor/places/PlacesFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

constexpr Marker::Pen draftPen{QColor(255, 255, 255), 1.5};

/// A tool that draws with a PathGesture.
class DrawingTool : public Tool {
public:
    DrawingTool(Editor& editor, const Info& info, const PathGesture::Snap& snap = {})
        : Tool(editor, info),
          m_gesture([this](const std::vector<Vec2>& points) { finish(points); }, snap) {}

    Drag press(const Pointer& pointer) override { return m_gesture.press(pointer); }
    Drag doubleClick(const Pointer& pointer) override { return m_gesture.doubleClick(pointer); }
    void confirm() override { m_gesture.confirm(); }
    bool reset() override { return m_gesture.reset(); }
    bool takeBack() override { return m_gesture.takeBack(); }

protected:
    const PathGesture& gesture() const { return m_gesture; }
    virtual void finish(const std::vector<Vec2>& points) = 0;

private:
    PathGesture m_gesture;
};

class MapLineTool : public DrawingTool {
public:
    explicit MapLineTool(Editor& editor)
        : DrawingTool(editor,
                      {"line", Text::tr("Road, river or hedge"), Qt::SHIFT | Qt::Key_R,
                       Text::tr("Click each point, and then double-click or press Enter. Ctrl "
                                "stops it snapping.")},
                      [&editor](const Pointer& pointer) {
                          return snapToLines(editor.scenario(), firstGroundOf(editor),
                                             pointer.place, pointer.reachM());
                      }) {}

    void addOptions(Form& form) override { addLineFields(form, m_pattern); }

    void mark(Marker& marker, const Pointer* hover) const override {
        MapLine line = m_pattern;
        line.points = gesture().draft(hover);
        const bool isSound = checkFeature(line, editor().scenario().lattice()).has_value();
        if (isSound)
            markLine(marker, line, draftPen);
        gesture().markPoints(marker, hover,
                             isSound ? describeLength(lengthOf(line.centreline())) : QString());
    }

private:
    void finish(const std::vector<Vec2>& points) override {
        MapLine line = m_pattern;
        line.points = points;
        Edit edit;
        lineFeatures.add(editor().scenario(), edit, line);
        addAndSelect(editor(), infoOf(line.kind).title, edit);
    }

    MapLine m_pattern;
};

class BuildingTool : public DrawingTool {
public:
    explicit BuildingTool(Editor& editor)
        : DrawingTool(
              editor,
              {"building", Text::tr("Building"), Qt::SHIFT | Qt::Key_B,
               Text::tr("Drag along its ridge, or click each corner and then double-click.")}) {}

    Drag press(const Pointer& pointer) override {
        if (gesture().points().size() < 3 || !pointer.isNear(gesture().points().front()))
            return DrawingTool::press(pointer);
        confirm();
        return {};
    }

    void addOptions(Form& form) override {
        form.number(Text::tr("Width"), {1, 200, 1, Text::tr("m")}, m_widthM)
            .tip(Text::tr("Of one that is dragged"));
        addBuildingFields(form, m_pattern);
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        const std::vector<Vec2> points = gesture().draft(hover);
        if (points.size() > 1)
            marker.path(outlineThrough(points), draftPen);
        gesture().markPoints(marker, hover,
                             points.size() > 1 ? describeLength(lengthOf(std::span(points).last(2)))
                                               : QString());
    }

private:
    /// Two points are the ends of its ridge.
    Ring outlineThrough(Ring points) const {
        if (points.size() == 2) {
            const Vec2 aside =
                toCentimetres(rightOf((points[1] - points[0]).normalized()) * m_widthM / 2);
            points = {points[0] + aside, points[1] + aside, points[1] - aside, points[0] - aside};
        }
        points.emplace_back(Vec2(points.front()));
        return points;
    }

    void finish(const std::vector<Vec2>& points) override {
        Building building = m_pattern;
        building.shape = Shape({{outlineThrough(points)}}).repaired();
        Edit edit;
        buildingFeatures.add(editor().scenario(), edit, building);
        addAndSelect(editor(), info().title, edit);
    }

    Building m_pattern;
    double m_widthM = 8;
};

class ShapingTool : public Tool {
public:
    explicit ShapingTool(Editor& editor)
        : Tool(editor, {"shape", Text::tr("Shape the ground"), Qt::SHIFT | Qt::Key_H,
                        Text::tr("Click or drag. Level takes the height where you start, and a "
                                 "ramp joins its two ends.")}) {}

    void addOptions(Form& form) override {
        form.choice<ShapingKind>(Text::tr("Kind"), shapingChoices(), m_pattern.kind);
        form.number(Text::tr("Width"), {Shaping::minWidthM, Shaping::maxWidthM, 1, Text::tr("m")},
                    m_pattern.widthM);
        form.number(Text::tr("By"), {0.05, Shaping::maxAmountM, 2, Text::tr("m")},
                    m_pattern.amountM)
            .shownIf([this] { return m_pattern.kind <= ShapingKind::Lower; });
    }

    Drag press(const Pointer& pointer) override {
        // Heights come from the ground as it was, which the stroke is about to change.
        const auto before = std::make_shared<GroundReader>(editor().snapshot().ground.atStart());
        const auto heightAt = [before](const Vec2& place) {
            return std::round(100 * before->heightM(place)) / 100;
        };
        m_draft = m_pattern;
        m_draft.points = {pointer.place, pointer.place};
        m_draft.heightM = m_draft.endHeightM =
            m_draft.kind >= ShapingKind::Level ? heightAt(pointer.place) : 0;
        preview();
        const auto update = [this, heightAt](const Pointer& next) {
            if (m_draft.kind == ShapingKind::Ramp) {
                m_draft.points.back() = next.place;
                m_draft.endHeightM = heightAt(next.place);
            } else if (movesOn(next)) {
                m_draft.points.push_back(next.place);
            } else {
                return;
            }
            preview();
        };

        return {update, [this] {
                    m_draft.points = thinned(m_draft.points, 0.01 * m_draft.widthM);
                    preview();
                    if (editor().document.commit(titleOf(m_draft.kind)) &&
                        editor().scenario().shapings.contains(m_id))
                        editor().selection.set(shapingFeatures.only(m_id));
                }};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (hover)
            marker.outline({hover->place, hover->place, m_pattern.widthM / 2}, draftPen);
        if (const double lengthM = lengthOf(m_draft.points);
            editor().tools.isDragging() && m_draft.kind == ShapingKind::Ramp && lengthM > 0) {
            marker.path(m_draft.points, draftPen);
            marker.pin(m_draft.points.back(), Qt::white,
                       Text::tr("%1 at %L2 %")
                           .arg(describeLength(lengthM))
                           .arg(100 * (m_draft.endHeightM - m_draft.heightM) / lengthM, 0, 'f', 1));
        }
    }

private:
    bool movesOn(const Pointer& next) const {
        return (next.place - m_draft.points.back()).norm() >
               std::max(0.1 * m_draft.widthM, next.reachM() / 2);
    }

    void preview() {
        editor().document.preview([this](const Scenario& scenario) {
            Edit edit;
            m_id = addShaping(scenario, edit, m_draft);
            return edit;
        });
    }

    Shaping m_pattern;
    Shaping m_draft;
    FeatureId m_id = 0; ///< Of the draft.
};

} // namespace

std::unique_ptr<Tool> makeLineTool(Editor& editor) {
    return std::make_unique<MapLineTool>(editor);
}

std::unique_ptr<Tool> makeBuildingTool(Editor& editor) {
    return std::make_unique<BuildingTool>(editor);
}

std::unique_ptr<Tool> makeShapingTool(Editor& editor) {
    return std::make_unique<ShapingTool>(editor);
}

} // namespace terrastage
