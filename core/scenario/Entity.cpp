#include "core/scenario/Entity.h"

#include "core/scenario/Limits.h"

namespace terrastage {

namespace {

std::optional<EventFault> findLimitFault(const Entity& entity, bool flies) {
    const Senses& senses = entity.senses;
    const double latestS = toSeconds(latestTime);
    std::vector<Limit> limits{{"heading_deg", entity.headingDegrees.value_or(0), -360, 360},
                              {"scale", entity.scale, minScale, maxScale},
                              {"radius_m", entity.radiusM, 1, largestZoneM},
                              {"speed_mps", entity.speedMps.value_or(1), minSpeedMps,
                               flies ? maxAirspeedMps : maxSpeedMps},
                              {"temperature_c", entity.temperatureC.value_or(0), -100, 1500},
                              {"start", toSeconds(entity.start), 0, latestS},
                              {"sight_m", senses.sightM, 0, maxSightM},
                              {"field_deg", senses.fieldDegrees, 1, 360},
                              {"radio_m", senses.radioM, 0, maxRadioM},
                              {"radio_delay", toSeconds(senses.radioDelay), 0, latestS}};
    for (const double heightM : entity.heightsM)
        limits.push_back({"height_m", heightM, 0, maxHeightM});
    return findBrokenLimit(limits);
}

std::optional<EventFault> findTrackFault(const Entity& entity, const Lattice& lattice) {
    if (entity.track.size() > maxTrackPoints)
        return EventFault{"time", Text::tr("a track has at most %L1 points.").arg(maxTrackPoints)};
    Time last = -tick;
    for (const TrackPoint& point : entity.track) {
        if (point.time <= std::exchange(last, point.time) || point.time > latestTime)
            return EventFault{"time", Text::tr("a track's times rise, within 30 days.")};
        if (!point.offsetM.allFinite() ||
            lattice.extent().exteriorDistance(entity.position + point.offsetM) >
                farthestOffTerrainM ||
            !(std::abs(point.heightM.value_or(0)) <= maxHeightM))
            return EventFault{"x, y", Text::tr("a track keeps within 200 km of the terrain, and "
                                               "30 km of sea level.")};
    }
    return std::nullopt;
}

} // namespace

std::optional<EventFault> findFault(const Entity& entity, const Lattice& lattice,
                                    const std::vector<EntityKind>& kinds) {
    if (auto fault = findIdFault(entity.id))
        return fault;
    bool flies = false;
    if (entity.role != Role::Zone) {
        const auto kind = findKind(kinds, toText(entity.kind));
        if (!kind)
            return EventFault{"kind", kind.error().message};
        if (entity.role == Role::Actor && !kind->canMove())
            return EventFault{"kind", Text::tr("a %1 cannot move. Make it a prop, with no goal.")
                                          .arg(toText(kind->name))};
        flies = kind->flies();
    }
    if (auto fault = findPlaceFault(entity.position, "x, y", lattice))
        return fault;
    for (const Vec2& waypoint : entity.route)
        if (auto fault = findPlaceFault(waypoint, "goal_x, goal_y", lattice))
            return fault;
    if (auto fault = findTrackFault(entity, lattice))
        return fault;
    return findLimitFault(entity, flies);
}

QString titleOf(const Entity& entity) {
    return entity.label.isEmpty() ? toText(entity.id) : entity.label.simplified();
}

QStringList usualSides() {
    return {"blue", "red", "green", "yellow", "neutral"};
}

bool isNeutral(const QString& side) {
    return side.isEmpty() || side.compare("neutral", Qt::CaseInsensitive) == 0;
}

Rgb colourOfSide(const QString& side) {
    constexpr std::array<Rgb, 5> usual{
        {{58, 122, 224}, {214, 58, 48}, {62, 168, 84}, {232, 196, 52}, {214, 214, 208}}};
    constexpr std::array<Rgb, 4> others{
        {{232, 128, 40}, {156, 92, 204}, {44, 180, 184}, {220, 96, 160}}};
    const QString name = side.toLower();
    if (const auto index = usualSides().indexOf(isNeutral(name) ? "neutral" : name); index >= 0)
        return usual.at(index);
    return others.at(hashRange(name.toStdString()) % others.size());
}

} // namespace terrastage
