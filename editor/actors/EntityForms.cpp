#include "editor/actors/EntityForms.h"

#include "core/actors/Bearings.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/SideTitles.h"
#include "editor/framework/CommonFields.h"

namespace terrastage {

namespace {

Binding<Entity> selectedEntities(Editor& editor) {
    return selectedThings(editor, Text::tr("Change properties"), &Items::entities,
                          &Scenario::entities, &Edit::entities);
}

/// The usual ones, and then those in use.
QStringList namesIn(const Scenario& scenario, QString Entity::*field, QStringList names) {
    for (const auto& [id, entity] : scenario.entities)
        if (!(entity.*field).isEmpty())
            names.append(entity.*field);
    names.removeDuplicates();
    return names;
}

double headingOf(const Entity& entity) {
    return entity.headingDegrees.value_or(
        entity.route.empty() ? 0 : bearingOf(entity.route.front() - entity.position));
}

void addBodyFields(Form& form, Editor& editor, const Binding<Entity>& entity) {
    addKindChoice(form, editor, entity);
    form.choice<Role>(Text::tr("Role"),
                      {{Text::tr("Actor"), Role::Actor}, {Text::tr("Prop"), Role::Prop}},
                      entity[&Entity::role])
        .shownIf([&editor, entity] {
            const auto kind =
                findKind(entityKinds(editor.scenario().models), toText(entity.get().kind));
            return kind && kind->canMove();
        });
    addSideChoice(form, editor, entity[&Entity::side]);
    form.number(Text::tr("Heading"), {-360, 360, 0, "°"},
                entity.as(headingOf,
                          [](Entity& turned, double degrees) { turned.headingDegrees = degrees; }));
    form.number(Text::tr("Scale", "of a model"), {minScale, maxScale}, entity[&Entity::scale]);
    static constexpr double natural = -101;
    form.number(Text::tr("Temperature"),
                {natural, 1500, 0, "°C", Text::tr("Natural", "temperature")},
                entity.as([](const Entity& own) { return own.temperatureC.value_or(natural); },
                          [](Entity& own, double celsius) {
                              own.temperatureC =
                                  celsius > natural ? std::optional(celsius) : std::nullopt;
                          }))
        .tip(Text::tr("Makes it a black body, for infrared sensors"));
}

EntityKind kindOfEntity(const Editor& editor, const Entity& entity) {
    return findKind(entityKinds(editor.scenario().models), toText(entity.kind))
        .value_or(entityKinds().front());
}

/// One point of the route at a time.
void addHeightFields(Form& form, Editor& editor, const Binding<Entity>& actor,
                     const Form::Test& fliesRoute) {
    const auto chosen = std::make_shared<int>(0);
    const auto pointOf = [chosen](const Entity& own) {
        return std::min(static_cast<std::size_t>(*chosen), own.route.size());
    };
    const auto points = [actor] {
        QStringList titles(Text::tr("The start"));
        for (std::size_t number = 1; number <= actor.get().route.size(); ++number)
            titles.append(Text::tr("Waypoint %1").arg(number));
        return titles;
    };
    form.choice(Text::tr("At"), points,
                Binding<int>::through([=] { return static_cast<int>(pointOf(actor.get())); },
                                      [chosen](int index) { *chosen = index; }))
        .shownIf([=] { return fliesRoute() && !actor.get().route.empty(); });
    const auto read = [&editor, pointOf](const Entity& own) {
        return own.heightAtM(pointOf(own), kindOfEntity(editor, own));
    };
    const auto write = [&editor, pointOf](Entity& own, double heightM) {
        own.fillHeights(kindOfEntity(editor, own));
        own.heightsM[pointOf(own)] = heightM;
    };
    form.number(Text::tr("Height"), {0, maxHeightM, 0, Text::tr("m")}, actor.as(read, write))
        .tip(Text::tr("Above the ground there. A new waypoint has the height of the last"))
        .shownIf(fliesRoute);
}

void addActorFields(Form& form, Editor& editor, const Binding<Entity>& actor) {
    const auto speed = actor.as(
        [&editor](const Entity& own) {
            return own.speedMps.value_or(kindOfEntity(editor, own).speedMps);
        },
        [](Entity& own, double speedMps) { own.speedMps = speedMps; });
    const auto hasTrack = [actor] { return !actor.get().track.empty(); };
    const auto fliesRoute = [&editor, actor, hasTrack] {
        return !hasTrack() && kindOfEntity(editor, actor.get()).flies();
    };
    const auto isSimulated = [=] { return !hasTrack() && !fliesRoute(); };
    addGroupChoice(form, editor, actor[&Entity::group]).shownIf(isSimulated);
    form.number(Text::tr("Speed"), {minSpeedMps, maxSpeedMps, 1, Text::tr("m/s")}, speed)
        .tip(Text::tr("On a level road"))
        .shownIf(isSimulated);
    form.number(Text::tr("Airspeed"), {minSpeedMps, maxAirspeedMps, 1, Text::tr("m/s")}, speed)
        .shownIf(fliesRoute);
    form.time(Text::tr("Sets off at"), actor[&Entity::start]);
    addHeightFields(form, editor, actor, fliesRoute);
    const auto clearRoute = [actor] {
        actor.change([](Entity& own) {
            own.route.clear();
            own.heightsM.resize(std::min<std::size_t>(own.heightsM.size(), 1));
        });
    };
    form.buttons(
            {{Text::tr("Add waypoints"), [&editor] { editor.tools.choose("route"); }},
             {Text::tr("Clear route"), clearRoute, [actor] { return !actor.get().route.empty(); }}})
        .shownIf(std::not_fn(hasTrack));
    form.readout(Text::tr("Track"), [actor] {
        const std::vector<TrackPoint> track = actor.get().track;
        return track.empty() ? QString()
                             : Text::tr("%L1 points over %2")
                                   .arg(track.size())
                                   .arg(formatClock(track.back().time));
    });
    form.buttons({{Text::tr("Remove the track"), [actor] { actor[&Entity::track].set({}); }}})
        .shownIf(hasTrack);

    const auto senses = actor[&Entity::senses];
    form.number(Text::tr("Sight"), {0, maxSightM, 0, Text::tr("m")}, senses[&Senses::sightM])
        .shownIf(isSimulated);
    form.number(Text::tr("Field of view"), {1, 360, 0, "°"}, senses[&Senses::fieldDegrees])
        .shownIf(isSimulated);
    form.number(Text::tr("Radio range"), {0, maxRadioM, 0, Text::tr("m")}, senses[&Senses::radioM])
        .shownIf(isSimulated);
    form.time(Text::tr("Radio delay"), senses[&Senses::radioDelay]).shownIf(isSimulated);
}

} // namespace

Form::Row addKindChoice(Form& form, Editor& editor, const Binding<Entity>& entity) {
    const auto kinds = [&editor, entity] {
        auto all = entityKinds(editor.scenario().models);
        if (entity.get().role == Role::Actor)
            std::erase_if(all, std::not_fn(&EntityKind::canMove));
        return all;
    };
    const auto titles = [kinds] {
        QStringList list;
        for (const EntityKind& kind : kinds())
            list.append(kind.title);
        return list;
    };
    const auto indexOf = [kinds](const std::string& name) {
        const auto all = kinds();
        return static_cast<int>(std::ranges::find(all, name, &EntityKind::name) - all.begin());
    };
    return form.choice(Text::tr("Kind"), titles,
                       entity[&Entity::kind].as(indexOf, [kinds](std::string& name, int index) {
                           name = kinds().at(index).name;
                       }));
}

Form::Row addSideChoice(Form& form, Editor& editor, const Binding<QString>& side) {
    const auto offered = [&editor] {
        QStringList names = namesIn(editor.scenario(), &Entity::side, usualSides());
        std::ranges::transform(names, names.begin(), titleOfSide);
        return names;
    };
    const auto take = [](QString& name, const QString& title) { name = sideTitled(title); };
    return form.name(Text::tr("Side"), offered, side.as(titleOfSide, take))
        .tip(Text::tr("Actors of different sides are enemies, unless one is neutral"));
}

Form::Row addGroupChoice(Form& form, Editor& editor, const Binding<QString>& group) {
    return form
        .name(
            Text::tr("Group"),
            [&editor] {
                return namesIn(editor.scenario(), &Entity::group, {"", "convoy"});
            },
            group)
        .tip(
            Text::tr("A group keeps convoy. Members with no route of their own take the leader's"));
}

void addZoneFields(Form& form, const Binding<Entity>& zone) {
    form.number(Text::tr("Radius"), {1, largestZoneM, 0, Text::tr("m")}, zone[&Entity::radiusM]);
}

void addEntityFields(Form& form, Editor& editor) {
    const Binding<Entity> entity = selectedEntities(editor);
    const auto& ids = editor.selection.items().entities;
    const auto isSole = [&ids] { return ids.size() == 1; };
    const auto rename = [&editor, entity](const QString& id) {
        if (editor.document.apply(
                Text::tr("Rename"),
                renameEntity(editor.scenario(), entity.get().id, id.toStdString())))
            editor.selection.set({.entities = {id.toStdString()}});
    };
    form.heading([&ids, entity] {
        return ids.size() > 1 ? Text::tr("Selected: %L1 actors, props or zones").arg(ids.size())
                              : std::array{Text::tr("Selected: Actor"), Text::tr("Selected: Prop"),
                                           Text::tr("Selected: Zone")}
                                    .at(static_cast<std::size_t>(entity.get().role));
    });
    form.text(Text::tr("Id"),
              Binding<QString>::through([entity] { return toText(entity.get().id); }, rename))
        .shownIf(isSole);
    form.text(Text::tr("Label"), entity[&Entity::label]);
    addPlaceField(form, editor, entity[&Entity::position]);
}

void addRoleFields(Form& form, Editor& editor, Role role) {
    const Binding<Entity> entity = selectedEntities(editor);
    if (role == Role::Zone)
        return addZoneFields(form, entity);
    addBodyFields(form, editor, entity);
    if (role == Role::Actor)
        addActorFields(form, editor, entity);
}

} // namespace terrastage
