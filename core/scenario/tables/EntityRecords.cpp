#include "core/scenario/tables/PointRecords.h"
#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace terrastage {

namespace {

const TableSpec entitySpec{
    "entities",
    wkbPoint,
    {{"id", OFTString},          {"role", OFTString},      {"kind", OFTString},
     {"label", OFTString},       {"side", OFTString},      {"group_name", OFTString},
     {"heading_deg", OFTReal},   {"scale", OFTReal},       {"radius_m", OFTReal},
     {"route", OFTString},       {"speed_mps", OFTReal},   {"start", OFTReal},
     {"sight_m", OFTReal},       {"field_deg", OFTReal},   {"radio_m", OFTReal},
     {"radio_delay", OFTReal},   {"heights_m", OFTString}, {"track", OFTString},
     {"temperature_c", OFTReal}, {uidColumn, OFTInteger64}},
    {"id"},
    false,
    Identity::AutoNumbered};

const QStringList roleNames{"actor", "prop", "zone"};

Result<std::vector<Vec2>> parseRoute(const QString& text) {
    const QJsonDocument document = QJsonDocument::fromJson(text.isEmpty() ? "[]" : text.toUtf8());
    std::vector<Vec2> route;
    for (const QJsonValue point : document.array())
        route.emplace_back(point[0].toDouble(qQNaN()), point[1].toDouble(qQNaN()));
    if (!document.isArray() ||
        !std::ranges::all_of(route, [](const Vec2& point) { return point.allFinite(); }))
        return fail(Text::tr("a route is a list of places, such as [[100, 200], [150, 260]]."));
    return route;
}

QString formatRoute(const std::vector<Vec2>& route) {
    QJsonArray points;
    for (const Vec2& point : route)
        points.append(QJsonArray{point.x(), point.y()});
    return route.empty() ? QString() : QJsonDocument(points).toJson(QJsonDocument::Compact);
}

Result<> readFlight(const Record& record, Entity& entity) {
    const auto listIn = [&](const char* column) {
        const QString text = record.text(column);
        return QJsonDocument::fromJson(text.isEmpty() ? "[]" : text.toUtf8());
    };
    const QJsonDocument heights = listIn("heights_m");
    const QJsonDocument track = listIn("track");
    if (!heights.isArray() || !track.isArray())
        return fail(Text::tr("heights_m and track are lists, such as [100, 250] and "
                             "[[0, 0, 0, 400], [5, 900, 0, 400]]."));
    for (const QJsonValue heightM : heights.array())
        entity.heightsM.push_back(heightM.toDouble(-1));
    for (const QJsonValue point : track.array())
        entity.track.push_back(
            {fromSeconds(std::clamp(point[0].toDouble(-1), -1.0, 1e9)),
             {point[1].toDouble(qQNaN()), point[2].toDouble(qQNaN())},
             point[3].isDouble() ? std::optional(point[3].toDouble()) : std::nullopt});
    return {};
}

void writeFlight(Record& record, const Entity& entity) {
    const auto write = [&](const char* column, const QJsonArray& list) {
        record.setText(column, list.isEmpty() ? QString()
                                              : QJsonDocument(list).toJson(QJsonDocument::Compact));
    };
    QJsonArray heights;
    for (const double heightM : entity.heightsM)
        heights.append(heightM);
    write("heights_m", heights);
    QJsonArray track;
    for (const TrackPoint& point : entity.track) {
        QJsonArray values{toSeconds(point.time), point.offsetM.x(), point.offsetM.y()};
        if (point.heightM)
            values.append(*point.heightM);
        track.append(values);
    }
    write("track", track);
}

Result<> readEntity(const Record& record, Entities& entities, UidReader& uids) {
    const auto role =
        record.text("role").isEmpty() ? 0 : roleNames.indexOf(record.text("role").toLower());
    if (role < 0)
        return fail(
            Text::tr("a role is actor, prop or zone, not \"%1\".").arg(record.text("role")));
    const auto route = parseRoute(record.text("route"));
    RETURN_IF_FAILED(route);

    Entity entity{.id = idOf(record, entities, "entity_"),
                  .role = static_cast<Role>(role),
                  .kind = record.text("kind").toLower().toStdString(),
                  .label = record.text("label"),
                  .side = record.text("side"),
                  .group = record.text("group_name"),
                  .position = positionOf(record.geometry()),
                  .headingDegrees = record.number("heading_deg"),
                  .route = *route,
                  .speedMps = record.number("speed_mps"),
                  .start = timeIn(record, "start")};
    Senses& senses = entity.senses;
    for (const auto& [column, value] : {std::pair("scale", &entity.scale),
                                        {"radius_m", &entity.radiusM},
                                        {"sight_m", &senses.sightM},
                                        {"field_deg", &senses.fieldDegrees},
                                        {"radio_m", &senses.radioM}})
        *value = record.number(column).value_or(*value);
    if (record.number("radio_delay"))
        senses.radioDelay = timeIn(record, "radio_delay");
    RETURN_IF_FAILED(readFlight(record, entity));
    entity.temperatureC = record.number("temperature_c");
    entity.uid = uids.next(record, entity.id);
    entities.set(entity.id, entity);
    return {};
}

void writeEntity(Record& record, const Entities::value_type& entry) {
    const Entity& entity = entry.second;
    setUid(record, entity.id, entity.uid);
    record.setText("id", toText(entity.id));
    record.setText("role", roleNames[static_cast<int>(entity.role)]);
    record.setText("kind", toText(entity.kind));
    record.setText("label", entity.label);
    record.setText("side", entity.side);
    record.setText("group_name", entity.group);
    record.setNumber("heading_deg", entity.headingDegrees);
    record.setNumber("scale", entity.scale);
    record.setNumber("radius_m", entity.radiusM);
    record.setText("route", formatRoute(entity.route));
    record.setNumber("speed_mps", entity.speedMps);
    record.setNumber("start", toSeconds(entity.start));
    record.setNumber("sight_m", entity.senses.sightM);
    record.setNumber("field_deg", entity.senses.fieldDegrees);
    record.setNumber("radio_m", entity.senses.radioM);
    record.setNumber("radio_delay", toSeconds(entity.senses.radioDelay));
    record.setNumber("temperature_c", entity.temperatureC);
    writeFlight(record, entity);
    setPosition(record, entity.position);
}

Result<> readEntities(Tables& package, Scenario& scenario) {
    UidReader uids;
    return package.read(entitySpec, [&](const Record& record) {
        return readEntity(record, scenario.entities, uids);
    });
}

void writeEntities(Tables& package, const Scenario& scenario) {
    package.write(entitySpec, scenario.system.wkt(),
                  writersByUid(package, entitySpec, scenario.entities, "entity_", &writeEntity));
}

Result<> checkEntities(const Scenario& scenario, const Edit& edit) {
    if (edit.entities.empty())
        return {};
    const auto kinds = entityKinds(edit.models.value_or(scenario.models));
    std::size_t count = scenario.entities.size();
    for (const auto& [id, entity] : edit.entities) {
        const auto old = scenario.entities.find(id);
        const bool isNew = old == scenario.entities.end();
        count += (entity ? 1 : 0) - (isNew ? 0 : 1);
        if (const auto fault =
                entity ? findFault(*entity, scenario.lattice(), kinds) : std::nullopt;
            fault && (isNew || !findFault(old->second, scenario.lattice(), kinds)))
            return failAt(toText(id), {fault->message});
    }
    if (count > std::max(maxEntities, scenario.entities.size()))
        return fail(
            Text::tr(
                "A scenario holds at most %L1 actors, props and zones, and this would make %L2.")
                .arg(maxEntities)
                .arg(count));
    return {};
}

std::size_t bytesOfEntities(const Edit& edit) {
    std::size_t bytes = edit.entities.size() * 2 * sizeof(Entity);
    for (const auto& [id, entity] : edit.entities)
        bytes += entity ? std::span(entity->track).size_bytes() : 0;
    return bytes;
}

const part::Keyed<&Edit::entities, &Scenario::entities> entitiesPart;

} // namespace

const ScenarioTable entityTable{entitySpec,    {&entitiesPart}, true,           readEntities,
                                writeEntities, checkEntities,   bytesOfEntities};

} // namespace terrastage
