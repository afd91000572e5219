#include "core/files/tables/ActorTable.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/Columns.h"
#include "core/files/tables/EventTable.h"
#include "core/files/tables/TimeText.h"

#include <set>

namespace terrastage {

namespace {

KnownColumns actorColumns() {
    KnownColumns columns{{"id", {"actorid"}},
                         {"kind", {"type", "model"}},
                         {"side", {"force"}},
                         {"group"},
                         {"label"},
                         {"speed_mps", {"speedms"}},
                         {"heading_deg", {"heading"}},
                         {"scale"},
                         {"start", {"starts"}},
                         {"sight_m", {"sight"}},
                         {"field_deg"},
                         {"radio_m"},
                         {"radio_delay", {"radiodelays"}}};
    for (const char* prefix : {"", "goal_"})
        std::ranges::copy(positionColumns(prefix), std::back_inserter(columns));
    return columns;
}

Result<> checkActorColumns(const Sheet& sheet, const ColumnMatch& columns) {
    const auto has = [&](const char* column) { return columns.contains(column); };
    RETURN_IF_FAILED(checkPlacedColumns(sheet, columns));
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const QString heading = sheet.header.cells.value(index);

        // Left out in silence, either would change what the actors do.
        if (columns[index].isEmpty() && !has("speed_mps") &&
            plainHeading(heading).startsWith("speed"))
            return failInHeader(
                sheet, Text::tr("\"%1\" seems to be the speed, in a unit that is not known. "
                                "Name it speed_mps, and give metres a second.")
                           .arg(heading));
        if (columns[index].isEmpty() && plainHeading(heading).startsWith("goal") &&
            !has("goal_x") && !has("goal_lat") && !has("goal_mgrs"))
            return failInHeader(
                sheet, Text::tr("\"%1\" seems to be the goal. Give it as goal_x and goal_y, "
                                "goal_lat and goal_lon, or goal_mgrs.")
                           .arg(heading));
    }
    if (!has("kind"))
        return failForLackOfColumns(sheet, Text::tr("no column gives the kind, such as truck."));
    if (sheet.rows.empty())
        return fail(Text::tr("%1 has no rows under its header.").arg(sheet.name));
    return {};
}

Result<> readNumbers(const NamedRow& row, Entity& entity) {
    const auto read = [&](const char* column, const char* unit, auto& target) {
        return row.has(column) ? row.number(column, unit).map([&](double value) { target = value; })
                               : Result<>();
    };
    const auto readTime = [&](const char* column, Time& target) -> Result<> {
        if (!row.has(column))
            return {};
        const auto time =
            parseTime(row.number(column).map(formatNumber).value_or(row.text(column)), {});
        if (!time)
            return row.failIn(column, time.error().message);
        target = *time;
        return {};
    };
    Senses& senses = entity.senses;
    for (const Result<>& outcome :
         {read("speed_mps", "m/s", entity.speedMps),
          read("heading_deg", "°", entity.headingDegrees), read("scale", "", entity.scale),
          readTime("start", entity.start), read("sight_m", "m", senses.sightM),
          read("field_deg", "°", senses.fieldDegrees), read("radio_m", "m", senses.radioM),
          readTime("radio_delay", senses.radioDelay)})
        RETURN_IF_FAILED(outcome);
    return {};
}

Result<Entity> readActorRow(const NamedRow& row, const Scenario& scenario,
                            const std::vector<EntityKind>& kinds) {
    const auto kind = findKind(kinds, row.text("kind"));
    if (!kind)
        return row.failIn("kind", kind.error().message);
    const auto position = row.position(scenario.system, &scenario.lattice());
    const auto goal = row.position(scenario.system, &scenario.lattice(), "goal_");
    RETURN_IF_FAILED(position);
    RETURN_IF_FAILED(goal);
    if (!*position)
        return row.failIn({}, Text::tr("it has no position. Give x and y, lat and lon, or mgrs."));

    // A model of the user's is an actor only where it has somewhere to go.
    const bool acts = *goal || (kind->canMove() && !findModel(scenario.models, kind->name));
    Entity entity{.id = unguardText(row.text("id")).toStdString(),
                  .role = acts ? Role::Actor : Role::Prop,
                  .kind = kind->name,
                  .label = unguardText(row.text("label")),
                  .side = row.text("side").toLower(),
                  .group = row.text("group"),
                  .position = **position};
    if (*goal)
        entity.route = {**goal};
    return readNumbers(row, entity).map([&] { return entity; });
}

} // namespace

Result<Edit> importActors(const QString& path, const Scenario& scenario) {
    const auto sheet = readSheet(path, recogniser(actorColumns()));
    RETURN_IF_FAILED(sheet);
    const ColumnMatch columns = matchColumns(*sheet, actorColumns());
    RETURN_IF_FAILED(checkActorColumns(*sheet, columns));

    std::set<EntityId> taken;
    for (const auto& [id, entity] : scenario.entities)
        taken.insert(id);
    for (const SheetRow& cells : sheet->rows)
        taken.insert(unguardText(NamedRow(*sheet, columns, cells).text("id")).toStdString());

    const auto kinds = entityKinds(scenario.models);
    std::map<std::string, int> numbers;
    TableImport import;
    const auto add = [&](const SheetRow& cells) -> Result<> {
        const NamedRow row(*sheet, columns, cells);
        RETURN_IF_FAILED(row.checkWidth());
        auto entity = readActorRow(row, scenario, kinds);
        RETURN_IF_FAILED(entity);
        if (entity->id.empty())
            entity->id =
                unusedId(taken, entity->kind, numbers.try_emplace(entity->kind, 1).first->second);
        if (import.edit.entities.contains(entity->id))
            return row.failIn(
                "id", Text::tr("an earlier row has the id %1 too.").arg(toText(entity->id)));
        if (const auto old = scenario.entities.find(entity->id);
            old != scenario.entities.end() && old->second.role == Role::Zone)
            return row.failIn("id", Text::tr("a zone has the id %1.").arg(toText(entity->id)));
        if (const auto fault = findFault(*entity, scenario.lattice(), kinds))
            return row.failIn(fault->column, fault->message);
        import.edit.put(*entity);
        return {};
    };
    for (const SheetRow& cells : sheet->rows)
        if (const Result<> added = add(cells); !added)
            import.faults[cells.number] = added.error().message;
    return import.outcome().map([&] { return import.edit; });
}

QString describeActorImport(const Edit& edit) {
    const auto actors = std::ranges::count_if(edit.entities, [](const auto& entry) {
        return entry.second && entry.second->role == Role::Actor;
    });
    return Text::tr("Actors: %L1. Props: %L2.").arg(actors).arg(std::ssize(edit.entities) - actors);
}

bool isActorTable(const QString& path) {
    bool isOfActors = false;
    static_cast<void>(streamSheet(
        path, recogniser(actorColumns()), [&](const Sheet& sheet, const SheetRow&) -> Result<> {
            const ColumnMatch asEvents = matchColumns(sheet, eventColumns());
            isOfActors = matchColumns(sheet, actorColumns()).contains("kind") &&
                         !asEvents.contains("time") && !asEvents.contains("after") &&
                         !asEvents.contains("held");
            return fail({}); // one row is enough
        }));
    return isOfActors;
}

} // namespace terrastage
