#include "core/actors/Bearings.h"
#include "core/scenario/EntityEditing.h"
#include "editor/actors/ActorsFeature.h"
#include "editor/actors/EntityForms.h"
#include "editor/actors/Placing.h"
#include "editor/framework/Marker.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// A click places an entity. A drag from there turns it or, for a zone, gives its radius.
class PlacingTool : public Tool {
public:
    PlacingTool(Editor& editor, const Info& info, Entity pattern)
        : Tool(editor, info), m_pattern(std::move(pattern)) {}

    bool worksOnEntities() const override { return true; }

    void addOptions(Form& form) override {
        const Binding<Entity> pattern(m_pattern);
        if (m_pattern.role == Role::Zone)
            return addZoneFields(form, pattern);
        addKindChoice(form, editor(), pattern);
        addSideChoice(
            form, editor(),
            Binding<QString>::through([this] { return editor().tools.palette().side; },
                                      [this](const QString& side) {
                                          editor().tools.changePalette(
                                              [&](Palette& palette) { palette.side = side; });
                                      }));
        if (m_pattern.role == Role::Actor)
            addGroupChoice(form, editor(), pattern[&Entity::group]);
        else
            addArrangementFields(form);
    }

    Drag press(const Pointer& pointer) override {
        m_draft = draftAt(pointer.place);
        if (m_arrangement != Arrangement::One)
            return arrange(pointer);
        const auto update = [this](const Pointer& next) {
            const Vec2 span = next.place - m_draft.position;
            m_draft = draftAt(m_draft.position);
            if (next.isNear(m_draft.position))
                return;
            if (m_draft.role == Role::Zone)
                m_draft.radiusM = std::clamp(std::round(span.norm()), 1.0, largestZoneM);
            else
                m_draft.headingDegrees = std::round(bearingOf(span));
        };
        return {update, [this] { placeEntity(editor(), m_draft); }};
    }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (!hover)
            return;
        const bool isDragging = editor().tools.isDragging();
        if (isDragging && m_arrangement != Arrangement::One)
            return markCopies(marker, *hover);
        const Entity draft = isDragging ? m_draft : draftAt(hover->place);
        marker.outline({draft.position, draft.position,
                        radiusOf(draft, entityKinds(editor().scenario().models))},
                       {Qt::white, 2});
        if (!isDragging || hover->isNear(draft.position))
            return;
        marker.path(std::array{draft.position, hover->place}, {Qt::white});
        marker.pin(hover->place, Qt::white,
                   draft.headingDegrees ? Text::tr("%L1°").arg(*draft.headingDegrees)
                                        : describeLength(draft.radiusM));
    }

private:
    enum class Arrangement { One, Row, Scatter };

    void addArrangementFields(Form& form) {
        form.choice<Arrangement>(Text::tr("A drag is"),
                                 {{Text::tr("One, turned"), Arrangement::One},
                                  {Text::tr("A row"), Arrangement::Row},
                                  {Text::tr("A scatter"), Arrangement::Scatter}},
                                 m_arrangement);
        form.number(Text::tr("Spacing"), {0.5, 1000, 1, Text::tr("m")}, m_spacingM).shownIf([this] {
            return m_arrangement != Arrangement::One;
        });
    }

    Result<Edit> copiesTo(const Vec2& place) const {
        return m_arrangement == Arrangement::Row
                   ? placeRow(editor().scenario(), m_draft, place, m_spacingM)
                   : scatter(editor().scenario(), m_draft, (place - m_draft.position).norm(),
                             m_spacingM);
    }

    Drag arrange(const Pointer& pointer) {
        const auto reached = std::make_shared<Vec2>(pointer.place);
        return {[reached](const Pointer& next) { *reached = next.place; },
                [this, reached] {
                    if (const Result<Edit> edit = copiesTo(*reached);
                        editor().document.apply(Text::tr("Place props"), edit))
                        editor().selectMade(*edit);
                }};
    }

    void markCopies(Marker& marker, const Pointer& hover) const {
        const Edit copies = copiesTo(hover.place).value_or(Edit());
        const double radiusM = radiusOf(m_draft, entityKinds(editor().scenario().models));
        for (const auto& [id, copy] : copies.entities)
            marker.outline({copy->position, copy->position, radiusM}, {Qt::white});
        marker.pin(hover.place, Qt::white,
                   Text::tr("%1, %L2 props")
                       .arg(describeLength((hover.place - m_draft.position).norm()))
                       .arg(copies.entities.size()));
    }

    Entity draftAt(const Vec2& place) const {
        Entity draft = m_pattern;
        draft.position = place;
        if (draft.role != Role::Zone)
            draft.side = editor().tools.palette().side;
        return draft;
    }

    Entity m_pattern;
    Entity m_draft;
    Arrangement m_arrangement = Arrangement::One;
    double m_spacingM = 10;
};

class RouteTool : public Tool {
public:
    explicit RouteTool(Editor& editor)
        : Tool(editor, {"route", Text::tr("Route"), Qt::SHIFT | Qt::Key_Y,
                        Text::tr("Click an actor, then each of its waypoints. Double-click or "
                                 "Enter ends the route.")}) {}

    bool worksOnEntities() const override { return true; }
    bool hasOptions() const override { return false; }

    Drag press(const Pointer& pointer) override {
        if (const Entity* hit = entityUnder(editor(), pointer);
            hit && hit->role == Role::Actor && selectedActors().empty()) {
            editor().selection.set({.entities = {hit->id}});
            return {};
        }
        Edit edit;
        for (const Entity* actor : selectedActors())
            edit.entities[actor->id].emplace(*actor).route.push_back(pointer.place);
        if (edit.entities.empty())
            editor().notices.tell(info().hint);
        else
            editor().document.apply(Text::tr("Add waypoint"), edit);
        return {};
    }

    Drag doubleClick(const Pointer& /*pointer*/) override {
        confirm();
        return {};
    }

    void confirm() override { editor().selection.set({}); }

    void mark(Marker& marker, const Pointer* hover) const override {
        const auto actors = selectedActors();
        if (!hover || actors.empty())
            return;
        const Entity& actor = *actors.front();
        const Vec2 last = actor.route.empty() ? actor.position : actor.route.back();
        marker.path(std::array{last, hover->place}, {Qt::white});
        marker.pin(hover->place, Qt::white, describeLength((hover->place - last).norm()));
    }

private:
    std::vector<const Entity*> selectedActors() const {
        std::vector<const Entity*> actors;
        for (const EntityId& id : editor().selection.items().entities)
            if (const Entity& entity = editor().scenario().entities.at(id);
                entity.role == Role::Actor && entity.track.empty())
                actors.push_back(&entity);
        return actors;
    }
};

} // namespace

std::unique_ptr<Tool> makeActorTool(Editor& editor) {
    return std::make_unique<PlacingTool>(
        editor,
        Tool::Info{"actor", Text::tr("Actor"), Qt::Key_Y,
                   Text::tr("Click to place an actor at time 0, or drag to turn it too. Then give "
                            "it a route.")},
        Entity());
}

std::unique_ptr<Tool> makeRouteTool(Editor& editor) {
    return std::make_unique<RouteTool>(editor);
}

std::unique_ptr<Tool> makeZoneTool(Editor& editor) {
    return std::make_unique<PlacingTool>(
        editor,
        Tool::Info{
            "zone", Text::tr("Zone"), Qt::Key_Z,
            Text::tr("Drag from a zone's middle to its rim. Rules say what entering it sets off.")},
        Entity{.role = Role::Zone});
}

std::unique_ptr<Tool> makePropTool(Editor& editor) {
    return std::make_unique<PlacingTool>(
        editor,
        Tool::Info{
            "prop", Text::tr("Prop"), Qt::SHIFT | Qt::Key_Z,
            Text::tr(
                "Click to place a prop. A drag turns it, or sets a row or a scatter of them.")},
        Entity{.role = Role::Prop, .kind = "hut"});
}

} // namespace terrastage
