#include "core/actors/behaviour/Actor.h"

#include "core/actors/Bearings.h"

namespace terrastage {

bool Memory::learn(const Survey& survey) {
    const bool isNews = changes.insert(survey.change).second;
    if (isNews)
        surveys.push_back(survey);
    return isNews;
}

void Memory::hearOf(std::span<const Contact> contacts) {
    auto known = enemies.begin();
    for (const Contact& contact : contacts) {
        while (known != enemies.end() && known->enemy < contact.enemy)
            ++known;
        if (known == enemies.end() || known->enemy != contact.enemy)
            known = enemies.insert(known, {contact.enemy, contact.place, contact.time, false});
        else if (known->time < contact.time)
            *known = {contact.enemy, contact.place, contact.time, known->isOwn};
    }
}

Time Memory::knownAt(const Box2& area) const {
    Time latest{};
    for (const Survey& survey : surveys)
        if (survey.time > latest && survey.change->footprint.bounds().intersects(area))
            latest = survey.time;
    return latest;
}

const Memory::Contact* Memory::nearestEnemy(const Vec2& place, Time now) const {
    const Contact* nearest = nullptr;
    for (const Contact& contact : enemies)
        if (now - contact.time <= contactsLast &&
            (!nearest || (contact.place - place).norm() < (nearest->place - place).norm()))
            nearest = &contact;
    return nearest;
}

std::size_t ActorState::bytes() const {
    constexpr std::size_t perSurvey = 64; // with its node in the set
    return sizeof(ActorState) + std::span(unseen).size_bytes() + memory.surveys.size() * perSurvey +
           std::span(memory.enemies).size_bytes() + std::span(ruleStates).size_bytes() +
           std::span(traffic.neighbours).size_bytes() + std::span(orders.route).size_bytes() +
           std::span(orders.legs).size_bytes();
}

Actor::Actor(ActorRecord& own, ActorIndex place)
    : record(own), index(place), seed(hashRange(own.entity.id)),
      fieldCosine(directionOfBearing(own.entity.senses.fieldDegrees / 2).y()) {
    pose = own.track.at({});
    orders.route = own.entity.route;
    orders.speedMps = own.entity.speedMps.value_or(own.kind.speedMps);
    orders.haltedUntil = own.entity.start;
}

void Actor::setOff(const std::optional<Vec2>& diversion) {
    orders.diversion = diversion;
    orders.haltedUntil = {};
    orders.needsPlan = true;
}

} // namespace terrastage
