#include "core/world/RecordedOutcome.h"

#include "core/actors/Bearings.h"
#include "core/actors/behaviour/Casting.h"
#include "core/basics/Compression.h"
#include "core/scenario/takes/Archive.h"

#include <QCborArray>
#include <QCborMap>

namespace terrastage {

namespace {

/// Named lists of items, each of which is a list of values.
using Lists = std::map<QString, QCborArray>;

constexpr double headingSteps = 10; // in a degree

qint64 centimetres(double metres) {
    return std::llround(100 * metres);
}

QCborArray packPlace(const Vec2& place) {
    return {centimetres(place.x()), centimetres(place.y())};
}

Vec2 placeIn(const QCborValue& value) {
    return Vec2(value[0].toDouble(), value[1].toDouble()) / 100;
}

Time timeIn(const QCborValue& value) {
    return Time(std::clamp<qint64>(value.toInteger(), 0, latestTime.count()));
}

/// Each sample as its difference from the last, which compresses well.
QCborArray packTrack(const Track& track) {
    QCborArray items;
    std::array<qint64, 4> last{};
    for (const auto& [time, pose] : track.samples()) {
        const std::array<qint64, 4> now{time / actorStep, centimetres(pose.place.x()),
                                        centimetres(pose.place.y()),
                                        std::llround(headingSteps * bearingOf(pose.heading))};
        items.append(QCborArray{now[0] - last[0], now[1] - last[1], now[2] - last[2],
                                now[3] - last[3],
                                2 * static_cast<int>(pose.activity) + (pose.speedMps > 0 ? 1 : 0)});
        last = now;
    }
    return items;
}

Track unpackTrack(const QCborArray& items, const ActorPose& first) {
    std::vector<Track::Sample> samples;
    Eigen::Vector4d sum = Eigen::Vector4d::Zero();
    for (const QCborValue item : items) {
        sum += Eigen::Vector4d(std::max(0.0, item[0].toDouble()), item[1].toDouble(),
                               item[2].toDouble(), item[3].toDouble());
        const qint64 state = std::clamp<qint64>(item[4].toInteger(), 0,
                                                2 * static_cast<int>(Activity::Destroyed) + 1);
        samples.push_back({std::llround(std::min(sum[0], 1e8)) * actorStep,
                           {Vec2(sum[1], sum[2]) / 100, directionOfBearing(sum[3] / headingSteps),
                            static_cast<Activity>(state / 2), static_cast<double>(state % 2)}});
    }
    return {first, samples};
}

void packRecord(const ActorRecord& record, Lists& lists) {
    const QString id = toText(record.entity.id);
    lists["track " + id] = packTrack(record.track);
    for (const ShockHit& hit : record.hits)
        lists["hits " + id].append(
            QCborArray{static_cast<qint64>(hit.time.count()), packPlace(hit.away),
                       std::round(100 * hit.overpressureKPa) / 100, hit.damage});
    for (const Note& note : record.journal)
        lists["journal " + id].append(QCborArray{static_cast<qint64>(note.time.count()),
                                                 static_cast<int>(note.part), note.text,
                                                 static_cast<int>(note.topic)});
    for (const Course& course : record.courses) {
        QCborArray points;
        for (const Vec2& point : course.points)
            points.append(packPlace(point));
        lists["courses " + id].append(QCborArray{static_cast<qint64>(course.time.count()), points});
    }
}

void unpackRecord(Lists& lists, ActorRecord& record) {
    if (!record.isSimulated())
        return;
    const QString id = toText(record.entity.id);
    record.track = unpackTrack(lists["track " + id], record.track.at({}));
    for (const QCborValue item : lists["hits " + id])
        record.hits.push_back(
            {timeIn(item[0]), placeIn(item[1]), item[2].toDouble(), item[3].toDouble()});
    for (const QCborValue item : lists["journal " + id])
        record.journal.push_back(
            {timeIn(item[0]),
             static_cast<Note::Part>(std::clamp<qint64>(item[1].toInteger(), 0, 2)),
             item[2].toString(),
             static_cast<Note::Topic>(std::clamp<qint64>(item[3].toInteger(), 0, 4))});
    for (const QCborValue item : lists["courses " + id]) {
        Course& course = record.courses.emplace_back(Course{timeIn(item[0]), {}});
        for (const QCborValue point : item[1].toArray())
            course.points.push_back(placeIn(point));
    }
}

/// Exactly, since these dig the ground.
QCborArray packEvent(const Event& event) {
    return {toText(event.id),
            infoOf(event.type).name,
            static_cast<qint64>(event.time.count()),
            joinIds(event.after),
            static_cast<qint64>(event.delay.count()),
            event.position.x(),
            event.position.y(),
            event.radiusM,
            event.yieldKg.value_or(0),
            event.label,
            event.notes.at("actor"),
            static_cast<qint64>(event.style.duration.count())};
}

Event unpackEvent(const QCborValue& item) {
    return {.id = item[0].toString().toStdString(),
            .type = parseEventType(item[1].toString()).value_or(EventType::Decision),
            .time = timeIn(item[2]),
            .after = splitIds(item[3].toString()),
            .delay = timeIn(item[4]),
            .position = {item[5].toDouble(), item[6].toDouble()},
            .radiusM = item[7].toDouble(),
            .yieldKg = item[8].toDouble() > 0 ? std::optional(item[8].toDouble()) : std::nullopt,
            .label = item[9].toString(),
            .notes = {{"actor", item[10].toString()}},
            .style = {.duration = timeIn(item[11])}};
}

/// None if it, or an outcome that it is based on, is missing or damaged.
std::optional<Lists> listsOf(const Scenario& stored, const std::string& id) {
    std::vector<const StoredOutcome*> chain;
    for (std::string next = id; !next.empty(); next = chain.back()->base) {
        if (!stored.outcomes.contains(next) || chain.size() > stored.outcomes.size())
            return std::nullopt;
        chain.push_back(&stored.outcomes.at(next));
    }
    Lists lists;
    for (; !chain.empty(); chain.pop_back()) {
        const QCborValue packed = QCborValue::fromCbor(decompressed(chain.back()->lists));
        if (!packed.isMap())
            return std::nullopt;
        Lists earlier = std::exchange(lists, {});
        for (const QCborMap map = packed.toMap(); const auto& [key, value] : map) {
            QCborArray& list = lists[key.toString()];
            list.swap(earlier[key.toString()]);
            while (list.size() > std::max<qint64>(0, value[0].toInteger()))
                list.removeLast();
            for (const QCborValue item : value[1].toArray())
                list.append(item);
        }
    }
    return lists;
}

} // namespace

StoredOutcome packOutcome(const ActorResults& actors, const DerivedEvents& derived,
                          const Scenario& stored, const std::string& base) {
    // Each outcome in a chain must be read to get the last.
    constexpr int longestChain = 20;
    CHECK(!actors.pausedAt);
    Lists lists;
    for (const ActorRecord& record : actors.records)
        if (record.isSimulated())
            packRecord(record, lists);
    for (const EventId& id : derived.order)
        lists["events"].append(packEvent(derived.events.at(id)));
    for (const DerivedEvents::Firing& firing : derived.firings)
        lists["firings"].append(QCborArray{toText(firing.held),
                                           static_cast<qint64>(firing.time.count()),
                                           toText(firing.decision)});

    int chain = 0;
    for (std::string id = base; stored.outcomes.contains(id) && chain < longestChain; ++chain)
        id = stored.outcomes.at(id).base;
    auto earlier = chain > 0 && chain < longestChain ? listsOf(stored, base) : std::nullopt;
    QCborMap packed;
    for (const auto& [name, list] : lists) {
        const QCborArray shared = earlier ? (*earlier)[name] : QCborArray();
        qsizetype kept = 0;
        while (kept < std::min(list.size(), shared.size()) &&
               list.at(kept).toCbor() == shared.at(kept).toCbor())
            ++kept;
        QCborArray rest;
        for (qsizetype index = kept; index < list.size(); ++index)
            rest.append(list.at(index));
        packed.insert(name, QCborArray{kept, rest});
    }
    return {simulationVersion, earlier ? base : std::string(),
            'z' + qCompress(packed.toCborValue().toCbor(), 9)};
}

bool hasOlderOutcome(const Take& take, const Scenario& stored) {
    const auto found = stored.outcomes.empty() ? stored.outcomes.end()
                                               : stored.outcomes.find(outcomeIdOf(take, stored));
    return take.isClosed && found != stored.outcomes.end() &&
           found->second.simulationVersion != simulationVersion;
}

QString olderOutcomeMessage(const Take& take) {
    return Text::tr("\"%1\" was recorded by another version. The branch is simulated by this one, "
                    "so its actors may differ from the start.")
        .arg(take.name);
}

Result<std::optional<RecordedOutcome>> findOlderOutcome(const TakeView& view,
                                                        const PlanPeriods& periods) {
    if (!view.take || !hasOlderOutcome(*view.take, view.stored))
        return std::nullopt;
    auto lists = listsOf(view.stored, outcomeIdOf(*view.take, view.stored));
    if (!lists)
        return fail(Text::tr("The record of what the actors did in \"%1\" is damaged.")
                        .arg(view.take->name));
    RecordedOutcome recorded{{recordsOf(periods), {}}, {}};
    for (ActorRecord& record : recorded.actors.records)
        unpackRecord(*lists, record);
    DerivedEvents& derived = recorded.derived;
    for (const QCborValue item : (*lists)["events"]) {
        const Event event = unpackEvent(item);
        if (derived.events.contains(event.id) || view.scenario.events.contains(event.id) ||
            !view.scenario.lattice().contains(event.position))
            continue;
        derived.events.set(event.id, event);
        derived.order.push_back(event.id);
    }
    for (const QCborValue item : (*lists)["firings"])
        if (const EventId decision = item[2].toString().toStdString();
            derived.events.contains(decision))
            derived.firings.push_back(
                {item[0].toString().toStdString(), timeIn(item[1]), decision});
    return recorded;
}

} // namespace terrastage
