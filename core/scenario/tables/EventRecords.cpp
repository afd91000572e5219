#include "core/scenario/tables/EventRecords.h"

#include "core/scenario/Barrage.h"
#include "core/scenario/tables/PointRecords.h"
#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace terrastage {
namespace {

const TableSpec eventSpec{"events", wkbPoint, eventColumnsAnd({uidColumn, OFTInteger64}),
                          {"id"},   false,    Identity::AutoNumbered};

EffectStyle readStyle(const Record& record) {
    EffectStyle style;
    if (const auto colour = parseColour(record.text("effect_colour")))
        style.colour = *colour;
    style.turbulence = record.number("turbulence").value_or(style.turbulence);
    if (const auto count = record.number("debris_count"))
        style.debris = static_cast<int>(std::clamp(*count, -1.0, 1e9));
    if (record.number("smoke_duration"))
        style.duration = timeIn(record, "smoke_duration");
    style.isCartoon = record.text("smoke_style").compare("realistic", Qt::CaseInsensitive) != 0;
    return style;
}

/// What is usual is left null. A colour or a style that a GIS user typed stays until it is changed.
void writeStyle(Record& record, const EffectStyle& style) {
    const EffectStyle usual;
    const EffectStyle stored = readStyle(record);
    if (style.colour != stored.colour)
        record.setText("effect_colour", style.colour ? formatColour(*style.colour) : QString());
    record.setNumber("turbulence", style.turbulence == usual.turbulence
                                       ? std::nullopt
                                       : std::optional(style.turbulence));
    record.setNumber("debris_count", style.debris);
    record.setNumber("smoke_duration", style.duration == usual.duration
                                           ? std::nullopt
                                           : std::optional(toSeconds(style.duration)));
    if (style.isCartoon != stored.isCartoon)
        record.setText("smoke_style", style.isCartoon ? QString() : "realistic");
}

Barrage readBarrage(const Record& record, bool hasEnd) {
    Barrage barrage;
    barrage.rounds = static_cast<int>(
        std::clamp(record.number("barrage_rounds").value_or(barrage.rounds), -1.0, 1e9));
    if (record.number("barrage_duration"))
        barrage.duration = timeIn(record, "barrage_duration");
    barrage.spreadM = record.number("barrage_spread_m").value_or(barrage.spreadM);
    const auto pattern = patternNames.indexOf(record.text("barrage_pattern").trimmed().toLower());
    barrage.pattern =
        static_cast<Barrage::Pattern>(pattern >= 0 ? pattern : static_cast<int>(hasEnd));
    return barrage;
}

/// Other events leave these columns null.
void writeBarrage(Record& record, const Event& event) {
    const bool applies = event.type == EventType::Barrage;
    const Barrage& barrage = event.barrage;
    const auto ifSo = [applies](double value) {
        return applies ? std::optional(value) : std::nullopt;
    };
    record.setNumber("barrage_rounds", ifSo(barrage.rounds));
    record.setNumber("barrage_duration", ifSo(toSeconds(barrage.duration)));
    record.setNumber("barrage_spread_m", ifSo(barrage.spreadM));
    record.setText("barrage_pattern",
                   applies ? patternNames[static_cast<int>(barrage.pattern)] : QString());
}

using Notes = std::map<QString, QString>;

/// Text that is no JSON object is one note, named after the column.
Notes readNotes(const QString& text) {
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    if (!document.isObject())
        return text.isEmpty() ? Notes() : Notes{{"notes", text}};
    Notes notes;
    const QJsonObject object = document.object();
    for (auto note = object.begin(); note != object.end(); ++note) {
        const QVariant value = note.value().toVariant();
        notes[note.key()] = note.value().isObject() || note.value().isArray()
                                ? QString::fromUtf8(QJsonDocument::fromVariant(value).toJson(
                                      QJsonDocument::Compact))
                                : value.toString();
    }
    return notes;
}

void writeNotes(Record& record, const Notes& notes) {
    if (readNotes(record.text("notes")) == notes)
        return;
    QJsonObject object;
    for (const auto& [name, value] : notes)
        object[name] = value;
    record.setText("notes", notes.empty() ? QString()
                                          : QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace

std::vector<ColumnSpec> eventColumnsAnd(const ColumnSpec& more) {
    return {{"id", OFTString},
            {"type", OFTString},
            {"time", OFTReal},
            {"after", OFTString},
            {"delay", OFTReal},
            {"enabled", OFTInteger, OFSTBoolean},
            {"held", OFTInteger, OFSTBoolean},
            {"radius_m", OFTReal},
            {"depth_m", OFTReal},
            {"yield_kg", OFTReal},
            {"height_m", OFTReal},
            {"end_x", OFTReal},
            {"end_y", OFTReal},
            {"label", OFTString},
            {"notes", OFTString},
            {"effect_colour", OFTString},
            {"turbulence", OFTReal},
            {"debris_count", OFTInteger},
            {"smoke_duration", OFTReal},
            {"smoke_style", OFTString},
            {"recording", OFTString},
            // Not the event table's headings, which users may have given to columns of their own.
            {"in_phase", OFTString},
            {"munition_name", OFTString},
            {"timeline_lane", OFTString},
            {"barrage_rounds", OFTInteger},
            {"barrage_duration", OFTReal},
            {"barrage_spread_m", OFTReal},
            {"barrage_pattern", OFTString},
            {"barrage_corners", OFTString},
            {"line_bends", OFTString},
            {"line_curved", OFTInteger, OFSTBoolean},
            more};
}

Result<Event> eventIn(const Record& record, EventId id) {
    const auto type =
        record.text("type").isEmpty() ? EventType::Crater : parseEventType(record.text("type"));
    RETURN_IF_FAILED(type);
    Event event{.id = std::move(id),
                .type = *type,
                .time = timeIn(record, "time"),
                .after = splitIds(record.text("after")),
                .delay = timeIn(record, "delay"),
                .enabled = record.flag("enabled", true),
                .held = record.flag("held", false),
                .position =
                    *type == EventType::Phase ? Vec2::Zero() : positionOf(record.geometry()),
                .yieldKg = record.number("yield_kg"),
                .heightM = record.number("height_m").value_or(0),
                .label = record.text("label"),
                .style = readStyle(record),
                .phase = record.text("in_phase").trimmed().toStdString(),
                .munition = record.text("munition_name"),
                .lane = record.text("timeline_lane")};
    event.radiusM =
        record.number("radius_m")
            .value_or(event.type == EventType::Smoke ? usualScreenRadiusM : event.radiusM);
    event.depthM = record.number("depth_m").value_or(event.depthM);
    if (const auto x = record.number("end_x"), y = record.number("end_y"); x && y)
        event.end = Vec2(*x, *y);
    event.notes = readNotes(record.text("notes"));
    event.recording = record.text("recording").toStdString();
    if (event.type == EventType::Barrage)
        event.barrage = readBarrage(record, event.end.has_value());
    event.isCurved = record.flag("line_curved", false);
    if (event.type == EventType::Barrage || infoOf(event.type).isLine())
        RETURN_IF_FAILED(
            parseCorners(
                record.text(event.type == EventType::Barrage ? "barrage_corners" : "line_bends"))
                .map([&](const std::vector<Vec2>& corners) { event.corners = corners; }));
    return event;
}

void setEvent(Record& record, const Event& event) {

    record.setText("id", toText(event.id));
    record.setText("type", infoOf(event.type).name);
    record.setNumber("time", toSeconds(event.time));
    record.setText("after", joinIds(event.after));
    record.setNumber("delay", toSeconds(event.delay));
    record.setFlag("enabled", event.enabled);
    record.setFlag("held", event.held);
    record.setNumber("radius_m", event.radiusM);
    record.setNumber("depth_m", event.depthM);
    record.setNumber("yield_kg", event.yieldKg);
    record.setNumber("height_m", event.heightM);
    record.setNumber("end_x", event.end ? std::optional(event.end->x()) : std::nullopt);
    record.setNumber("end_y", event.end ? std::optional(event.end->y()) : std::nullopt);
    record.setText("label", event.label);
    record.setText("recording", toText(event.recording));
    writeStyle(record, event.style);
    writeNotes(record, event.notes);
    writeBarrage(record, event);
    const QString corners = formatCorners(event.corners);
    record.setText("barrage_corners", event.type == EventType::Barrage ? corners : QString());
    record.setText("line_bends", event.type == EventType::Barrage ? QString() : corners);
    record.setNumber("line_curved", event.isCurved ? std::optional(1.0) : std::nullopt);
    record.setText("in_phase", toText(event.phase));
    record.setText("munition_name", event.munition);
    record.setText("timeline_lane", event.lane);
    if (event.type != EventType::Phase)
        setPosition(record, event.position);
    else if (record.geometry())
        record.setGeometry(nullptr);
}

namespace {

Result<> readEvent(const Record& record, Events& events, UidReader& uids) {
    auto event = eventIn(record, idOf(record, events, "event_"));
    RETURN_IF_FAILED(event);
    if (events.weight() + weightOf(*event) > maxEvents)
        return fail(Text::tr("a scenario holds at most 1,000,000 events."));
    event->uid = uids.next(record, event->id);
    EventId id = event->id;
    events.set(std::move(id), std::move(*event));
    return {};
}

void writeEvent(Record& record, const Events::value_type& entry) {
    setUid(record, entry.first, entry.second.uid);
    setEvent(record, entry.second);
}

Result<> readEvents(Tables& package, Scenario& scenario) {
    UidReader uids;
    return package.read(
        eventSpec, [&](const Record& record) { return readEvent(record, scenario.events, uids); });
}

void writeEvents(Tables& package, const Scenario& scenario) {
    package.write(eventSpec, scenario.system.wkt(),
                  writersByUid(package, eventSpec, scenario.events, "event_", &writeEvent));
}

/// That no event would have the id of a barrage's round.
Result<> checkRoundIds(const Scenario& scenario, const Edit& edit, const EventLookup& lookup) {
    const auto clash = [](const EventId& id, const EventId& barrage) {
        return fail(
            Text::tr("The id %1 is that of a round of the barrage %2. Rename one of the two.")
                .arg(toText(id), toText(barrage)));
    };
    for (const auto& [id, event] : edit.events) {
        if (const std::size_t dot = id.rfind('.');
            event && dot != EventId::npos && !scenario.events.contains(id)) {
            Events stem;
            if (const Event* barrage = lookup.find(id.substr(0, dot)))
                stem.set(barrage->id, *barrage);
            if (const Event* barrage = barrageOfRound(stem, id))
                return clash(id, barrage->id);
        }
        if (!event || event->type != EventType::Barrage || !scenario.events.hasIdsFrom(id + '.'))
            continue;
        for (int number = 1; number <= std::min(event->barrage.rounds, Barrage::maxRounds);
             ++number)
            if (const Event* other = lookup.find(id + '.' + std::to_string(number)))
                return clash(other->id, id);
    }
    return {};
}

Result<> checkEvents(const Scenario& scenario, const Edit& edit) {
    std::vector<const Event*> rechained;
    std::size_t count = scenario.events.weight();
    for (const auto& [id, event] : edit.events) {
        const auto old = scenario.events.find(id);
        const bool isNew = old == scenario.events.end();
        count += (event ? weightOf(*event) : 0) - (isNew ? 0 : weightOf(old->second));
        if (!event)
            continue;
        // One that another program left faulty can still be disabled, or fixed field by field.
        if (const auto fault = findFault(*event, scenario.lattice());
            fault && (isNew || !findFault(old->second, scenario.lattice())))
            return failAt(Text::tr("Event %1").arg(toText(id)), {fault->message});
        if (isNew || old->second.after != event->after || old->second.phase != event->phase ||
            old->second.type != event->type)
            rechained.push_back(&*event);
    }
    if (count > maxEvents)
        return fail(Text::tr("A scenario holds at most 1,000,000 events, and this would make %L1.")
                        .arg(count));
    const EventLookup lookup = eventsAfter(scenario, edit);
    if (const auto fault = findTriggerFault(rechained, lookup))
        return failAt(Text::tr("Event %1").arg(toText(fault->event)), {fault->message});
    return checkRoundIds(scenario, edit, lookup);
}

std::size_t bytesOfEvents(const Edit& edit) {
    std::size_t sum = edit.events.size() * 2 * sizeof(Event);
    for (const auto& [id, event] : edit.events) {
        if (!event)
            continue;
        sum += sizeof(QChar) * event->label.size();
        for (const auto& note : event->notes)
            sum += sizeof(note) + sizeof(QChar) * note.second.size();
    }
    return sum;
}

std::vector<EventId> renamed(std::vector<EventId> causes, const Renames& renames) {
    for (EventId& cause : causes)
        cause = renames.of(eventSpec.name, cause);
    return causes;
}

void followCauses(const Scenario& scenario, const Renames& renames, Edit& edit) {
    for (const auto& [from, to] : renames.in(eventSpec.name))
        for (const auto& referrers :
             {scenario.events.followersOf(from), scenario.events.membersOf(from)})
            for (const EventId& id : referrers)
                edit.events.try_emplace(id, scenario.events.at(id));
    for (auto& [id, event] : edit.events) {
        if (!event)
            continue;
        event->after = renamed(event->after, renames);
        event->phase = renames.of(eventSpec.name, event->phase);
    }
}

void followCausesInRow(Record& record, const Renames& renames) {
    record.setText("after", joinIds(renamed(splitIds(record.text("after")), renames)));
    followColumn(record, "in_phase", eventSpec.name, renames);
}

const part::Keyed<&Edit::events, &Scenario::events> eventsPart;

} // namespace

const ScenarioTable eventTable{eventSpec,     {&eventsPart}, true,
                               readEvents,    writeEvents,   checkEvents,
                               bytesOfEvents, followCauses,  followCausesInRow};

} // namespace terrastage
