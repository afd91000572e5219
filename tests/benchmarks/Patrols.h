#pragma once

#include "core/scenario/takes/Takes.h"
#include "tests/support/Fixtures.h"

namespace terrastage {

/// 300 trucks drive to and fro for an hour, under 300 shells, in a take named "Run".
inline Scenario patrols() {
    const Box2 area = boxAround({3000, 3000}, 2500);
    Dice dice(1);
    std::vector<Entity> cast(300);
    for (int number = 0; Entity & actor : cast) {
        const Vec2 start = dice.inside(area);
        actor = truck("a" + std::to_string(number++), start,
                      {dice.inside(boxAround(start, 450)), start});
    }
    std::vector<Event> shells = shelling(300, area);
    for (Event& shell : shells)
        shell.time *= 6;
    shells.push_back(crater("late", 55 * 60, area.center()));
    Scenario scenario =
        withCast(with(terrainOf(201, 201, 30, [](const Vec2&) { return 100; }), shells), cast,
                 {{"again",
                   {},
                   {Verb::Arrives},
                   {{Verb::IsBefore, {}, 3500}},
                   {{Verb::Restart}},
                   Repeat::Always}});
    return with(scenario, changeTake(scenario, "Run", [](Take&) {}));
}

} // namespace terrastage
