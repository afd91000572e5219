#include "core/world/Contacts.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

struct Present {
    const ActorRecord* record;
    ActorPose pose;
    Hash side;
};

/// From west to east.
std::vector<Present> combatantsAt(const World& world, Time time) {
    std::vector<Present> all;
    for (const ActorRecord& record : world.actors().records)
        if (record.entity.role == Role::Actor && !isNeutral(record.entity.side) &&
            record.isPresentAt(time) && record.damageAt(time) < 1)
            all.push_back({&record, record.track.at(time), qHash(record.entity.side.toLower())});
    if (std::ranges::all_of(all, [&](const Present& one) { return one.side == all.front().side; }))
        return {};
    std::ranges::sort(all, {},
                      [](const Present& one) { return std::pair(one.pose.place.x(), one.record); });
    return all;
}

/// Calls `visit(observer, target)` for each pair that needs a line of sight.
void forEachPairInField(const std::vector<Present>& all, const auto& visit) {
    constexpr std::size_t maxTried = 16;
    std::vector<std::pair<double, const Present*>> near;
    for (const Present& observer : all) {
        const Senses& senses = observer.record->entity.senses;
        const double fieldCosine = directionOfBearing(senses.fieldDegrees / 2).y();
        const Vec2& place = observer.pose.place;
        near.clear();
        for (auto other =
                 std::ranges::lower_bound(all, place.x() - senses.sightM, {},
                                          [](const Present& one) { return one.pose.place.x(); });
             !observer.record->isVisitor() && other != all.end() &&
             other->pose.place.x() <= place.x() + senses.sightM;
             ++other)
            if (other->side != observer.side &&
                isInField(observer.pose, fieldCosine, other->pose.place, senses.sightM))
                near.emplace_back((other->pose.place - place).squaredNorm(), &*other);
        std::ranges::sort(near);
        for (const auto& entry : std::span(near).first(std::min(near.size(), maxTried)))
            visit(observer, *entry.second);
    }
}

void addBusySpans(const ActorRecord& record, std::vector<std::pair<Time, Time>>& spans) {
    const std::vector<Track::Sample> samples = record.track.samples();
    for (std::size_t index = 0; index < samples.size(); ++index)
        spans.emplace_back(samples[index].time,
                           samples[index].pose.speedMps != 0 && index + 1 < samples.size()
                               ? samples[index + 1].time
                               : samples[index].time);
    for (const ShockHit& hit : record.hits)
        spans.emplace_back(hit.time, hit.time);
    for (const Sighting& sighting : record.sightings)
        spans.emplace_back(sighting.time, sighting.end);
    for (const auto& [time, isPresent] : record.presence)
        spans.emplace_back(time, time);
}

/// The stretches in which anything moves or happens, each from its start to its end.
std::map<Time, Time> busyTimesOf(const World& world, Time until) {
    std::vector<std::pair<Time, Time>> spans{{0s, 0s}};
    for (const Scheduled& entry : world.schedule())
        if (entry.happens() &&
            (spans.back().second < entry.time + 1s || entry.event->type == EventType::Smoke))
            spans.emplace_back(entry.time, entry.time + 2s +
                                               (entry.event->type == EventType::Smoke
                                                    ? entry.event->style.duration + 20s
                                                    : 0s));
    const WeatherKeys& keys = world.scenario().weather;
    for (std::size_t key = 1; key < keys.size(); ++key)
        if (keys[key - 1].weather != keys[key].weather)
            spans.emplace_back(keys[key - 1].time, keys[key].time);
    for (const ActorRecord& record : world.actors().records)
        addBusySpans(record, spans);
    std::ranges::sort(spans);
    std::map<Time, Time> busy;
    for (const auto& [start, end] : spans) {
        if (start > until)
            break;
        if (busy.empty() || busy.rbegin()->second < start)
            busy[std::chrono::floor<std::chrono::seconds>(std::max(start, Time::zero()))] = start;
        busy.rbegin()->second = std::min(until, std::max(busy.rbegin()->second, end + 1s));
    }
    return busy;
}

/// So that the whole takes a few seconds at most.
Time stepFor(const World& world, const std::map<Time, Time>& busy) {
    constexpr double maxLines = 200'000;
    constexpr int probes = 16;
    double lines = 0;
    for (int probe = 0; probe < probes; ++probe) {
        const auto all =
            combatantsAt(world, busy.rbegin()->second * (2 * probe + 1) / (2 * probes));
        lines +=
            static_cast<double>(world.actors().records.size()) / 50; // a look at each costs too
        forEachPairInField(all, [&](const Present&, const Present&) { ++lines; });
    }
    double seconds = 0;
    for (const auto& [start, end] : busy)
        seconds += toSeconds(end - start);
    return std::chrono::seconds(
        std::max<std::int64_t>(1, ceilToInt(lines / probes * seconds / maxLines)));
}

} // namespace

std::vector<Contact> contactsAt(const World& world, Time time) {
    std::vector<Contact> contacts;
    std::optional<Lookout> lookout;
    forEachPairInField(
        combatantsAt(world, time), [&](const Present& observer, const Present& target) {
            GroundReader& ground = (lookout ? *lookout : lookout.emplace(world, time)).ground();
            if (lookout->isClear(observer.record->topAt(observer.pose, time, ground),
                                 target.record->topAt(target.pose, time, ground)))
                contacts.push_back({observer.record, target.record, time, time,
                                    (target.pose.place - observer.pose.place).norm()});
        });
    return contacts;
}

Result<ContactLog> traceContacts(const World& world, Time until, const Progress& progress) {
    const std::map<Time, Time> busy = busyTimesOf(world, until);
    ContactLog log{{}, stepFor(world, busy)};
    std::map<std::pair<const ActorRecord*, const ActorRecord*>, std::size_t> open;
    const auto look = [&](Time time) {
        for (const auto& [pair, index] : open)
            log.contacts[index].until = time;
        auto before = std::exchange(open, {});
        for (const Contact& contact : contactsAt(world, time)) {
            const auto [entry, isNew] =
                before.try_emplace({contact.observer, contact.target}, log.contacts.size());
            Contact& logged =
                isNew ? log.contacts.emplace_back(contact) : log.contacts[entry->second];
            logged.nearestM = std::min(logged.nearestM, contact.nearestM);
            open.insert(*entry);
        }
    };
    Time next{};
    for (const auto& [start, end] : busy) {
        for (next = std::max(next, start); next < std::min(end + log.step, until);
             next += log.step) {
            RETURN_IF_FAILED(progress.report(toSeconds(next) / toSeconds(until)));
            look(next);
        }
    }
    look(until);
    return log;
}

} // namespace terrastage
