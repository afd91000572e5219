#include "core/files/tables/ActorTable.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/Columns.h"
#include "core/files/tables/EventTable.h"
#include "core/files/tables/TimeText.h"

#include <set>

namespace terrastage {

namespace {

KnownColumns actorColumns() {
    using enum Dimension;
    KnownColumns columns{{"id", {"actorid"}},
                         {"kind", {"type", "model"}},
                         {"side", {"force"}},
                         {"group"},
                         {"label"},
                         {"speed_mps", {"speedms"}, Speed},
                         {"heading_deg", {"heading"}, Angle},
                         {"scale"},
                         {"start", {"starts"}, Duration},
                         {"sight_m", {"sight"}, Length},
                         {"field_deg", {}, Angle},
                         {"radio_m", {}, Length},
                         {"radio_delay", {"radiodelays"}, Duration},
                         {"height_m", {"aglm"}, Length},
                         {"goal_height_m", {}, Length},
                         {"temperature_c", {"temperature", "tempc"}}};
    for (const char* prefix : {"", "goal_"})
        std::ranges::copy(positionColumns(prefix), std::back_inserter(columns));
    return columns;
}

Result<> checkActorColumns(const Sheet& sheet, const ColumnMatch& columns) {
    const auto has = [&](const char* column) { return columns.contains(column); };
    RETURN_IF_FAILED(checkPlacedColumns(sheet, columns, tableOfActors().columns));
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const QString heading = sheet.header.cells.value(index);

        // Left out in silence, it would change what the actors do.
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

Result<> readNumbers(const NamedRow& row, Entity& entity, const TimeReading& times) {
    using enum Dimension;
    const auto read = [&](const char* column, Dimension dimension, auto& target) {
        return row.has(column)
                   ? row.number(column, dimension).map([&](double value) { target = value; })
                   : Result<>();
    };
    const auto readTime = [&](const char* column, const TimeReading& reading, Time& target) {
        return row.has(column) ? row.time(column, reading).map([&](Time time) { target = time; })
                               : Result<>();
    };
    Senses& senses = entity.senses;
    for (const Result<>& outcome :
         {read("speed_mps", Speed, entity.speedMps),
          read("heading_deg", Angle, entity.headingDegrees), read("scale", None, entity.scale),
          readTime("start", times, entity.start), read("sight_m", Length, senses.sightM),
          read("field_deg", Angle, senses.fieldDegrees), read("radio_m", Length, senses.radioM),
          read("temperature_c", None, entity.temperatureC),
          readTime("radio_delay", {times.twoParts}, senses.radioDelay)})
        RETURN_IF_FAILED(outcome);
    return {};
}

Result<Entity> readActorRow(const NamedRow& row, const Scenario& scenario,
                            const std::vector<EntityKind>& kinds, TimeReading times) {
    times.start = scenario.settings.start;
    const auto kind = findKind(kinds, row.text("kind"));
    if (!kind)
        return row.failIn("kind", kind.error().message);
    const auto position = row.position(scenario.system, scenario.lattice());
    const auto goal = row.position(scenario.system, scenario.lattice(), "goal_");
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
    for (const char* column : {"height_m", "goal_height_m"}) {
        if (!kind->flies() || !row.has(column))
            continue;
        const auto heightM = row.number(column, Dimension::Length);
        RETURN_IF_FAILED(heightM);
        entity.heightsM.push_back(*heightM);
    }
    return readNumbers(row, entity, times).map([&] { return entity; });
}

TableImport readActorRows(const Sheet& sheet, const ColumnMatch& columns, const Scenario& scenario,
                          const TimeReading& times) {
    if (const Result<> usable = checkActorColumns(sheet, columns); !usable)
        return {{}, {{sheet.header.number, usable.error().message}}};

    std::set<EntityId> taken;
    for (const auto& [id, entity] : scenario.entities)
        taken.insert(id);
    for (const SheetRow& cells : sheet.rows)
        taken.insert(unguardText(NamedRow(sheet, columns, cells).text("id")).toStdString());

    const auto kinds = entityKinds(scenario.models);
    std::map<std::string, int> numbers;
    TableImport import;
    const auto add = [&](const SheetRow& cells) -> Result<> {
        const NamedRow row(sheet, columns, cells);
        RETURN_IF_FAILED(row.checkWidth());
        auto entity = readActorRow(row, scenario, kinds, times);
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
    for (const SheetRow& cells : sheet.rows)
        if (const Result<> added = add(cells); !added)
            import.faults[cells.number] = added.error().message;
    return import;
}

} // namespace

const TableKind& tableOfActors() {
    static const TableKind kind{actorColumns(), {"kind"}, readActorRows};
    return kind;
}

QString describeActorImport(const Edit& edit) {
    const auto actors = std::ranges::count_if(edit.entities, [](const auto& entry) {
        return entry.second && entry.second->role == Role::Actor;
    });
    return Text::tr("Actors: %L1. Props: %L2.").arg(actors).arg(std::ssize(edit.entities) - actors);
}

bool isActorTable(const QString& path) {
    const auto hasColumnsOf = [&](const TableKind& kind) {
        const Recogniser sought = recogniser(kind.columns, kind.needed);
        bool suits = false;
        // The headings are ASCII, so any encoding will do.
        static_cast<void>(streamSheet(path, sought,
                                      {.encoding = "ISO-8859-1", .takesAnySheet = true},
                                      [&](const Sheet& sheet, const SheetRow&) -> Result<> {
                                          suits = sought.suits(sheet.header.cells);
                                          return fail({}); // one row is enough
                                      }));
        return suits;
    };
    return !hasColumnsOf(tableOfEvents()) && hasColumnsOf(tableOfActors());
}

} // namespace terrastage
