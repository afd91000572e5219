#pragma once

#include "tests/support/Fixtures.h"

namespace terrastage {

/// With fighting, radio, zones and cloth, and a drive in a take named "Run".
inline Scenario randomExercise(int seed) {
    Dice dice(seed);
    const Box2 field = boxAround({500, 500}, 250);
    std::vector<Event> shells = shelling(40, field, seed);
    for (Event& shell : shells)
        shell.time /= 5;
    std::vector<Entity> cast{
        {.id = "zone", .role = Role::Zone, .position = {500, 500}, .radiusM = 90},
        prop("flag", "flag", dice.inside(field)),
        prop("hut", "hut", dice.inside(field))};
    for (int number = 0; number < 12; ++number) {
        // Apart, since compilers evaluate arguments in different orders.
        const std::vector<Vec2> route{dice.inside(field), dice.inside(field)};
        Entity& actor = cast.emplace_back(
            truck("a" + std::to_string(number), dice.inside(field), route, number < 6 ? "g" : ""));
        actor.kind = std::array{"truck", "tank", "soldier"}.at(dice.below(3));
        actor.side = number % 2 == 0 ? "red" : "blue";
    }
    Scenario scenario = withCast(
        with(hills(seed, 101, 101, 10), shells), cast,
        {{"report", {}, {Verb::SeesCrater}, {}, {{Verb::Radio, "cut"}}, Repeat::Always},
         {"fight",
          {},
          {Verb::SeesEnemy},
          {{Verb::IsAfter, {}, dice.between(5, 60)}},
          {{Verb::StrikeEnemy, {}, 20}}},
         {"hide", {}, {Verb::Enters, "zone"}, {}, {{Verb::LaySmoke, {}, 20}}, Repeat::Once},
         {"flee", {}, {Verb::IsHit}, {}, {{Verb::Scatter, {}, 50}}}});
    Drive drive;
    for (int second = 10; second < 40; second += 1 + dice.below(4))
        drive[std::chrono::seconds(second)] =
            static_cast<Keys>(driveKey::inControl | dice.below(32));
    scenario.takes = {{.name = "Run", .drives = {{"a1", drive}}}};
    return scenario;
}

} // namespace terrastage
