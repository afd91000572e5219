#include "core/scenario/Vocabulary.h"

#include "core/scenario/Entity.h"

namespace terrastage {

namespace {

std::vector<VerbInfo> makeVocabulary() {
    using enum Verb;
    using enum RulePart;
    const Quantity time{0, toSeconds(latestTime), 30, Text::tr("s")};
    const Quantity range{1, maxSightM, 300, Text::tr("m")};
    const Quantity spread{10, 2000, 60, Text::tr("m")};
    const Quantity speed{minSpeedMps, maxSpeedMps, 5, Text::tr("m/s")};
    const Quantity charge{1, 100'000, 50, Text::tr("kg")};
    const Quantity burning{1, 3600, 60, Text::tr("s")};
    const Noun none = Noun::None;
    return {
        {TimeComes, When, "time", Text::tr("the clock reaches %2"), none, time},
        {EventHappens, When, "event", Text::tr("the event %1 happens"), Noun::Event},
        {SeesCrater, When, "sees_crater", Text::tr("it finds a crater in its way")},
        {SeesEnemy, When, "sees_enemy", Text::tr("it sees an enemy")},
        {Hears, When, "hears", Text::tr("it hears %1"), Noun::Message},
        {Enters, When, "enters", Text::tr("it enters %1"), Noun::Zone},
        {Leaves, When, "leaves", Text::tr("it leaves %1"), Noun::Zone},
        {Arrives, When, "arrives", Text::tr("it arrives")},
        {IsBlocked, When, "blocked", Text::tr("it finds no way")},
        {IsHit, When, "hit", Text::tr("a blast damages it")},

        {IsIn, If, "in", Text::tr("it is in %1"), Noun::Zone},
        {IsOutside, If, "outside", Text::tr("it is outside %1"), Noun::Zone},
        {IsAfter, If, "after", Text::tr("the clock is past %2"), none, time},
        {IsBefore, If, "before", Text::tr("the clock is short of %2"), none, time},
        {HasEnemyWithin, If, "enemy_within", Text::tr("it knows of an enemy within %2"), none,
         range},
        {HasNoEnemyWithin, If, "no_enemy_within", Text::tr("it knows of no enemy within %2"), none,
         range},
        {HasHeard, If, "heard", Text::tr("it has heard %1"), Noun::Message},
        {IsDamaged, If, "damaged", Text::tr("it is damaged")},
        {Leads, If, "leads", Text::tr("it leads its group")},

        {Radio, Do, "radio", Text::tr("radio %1"), Noun::Message},
        {Halt, Do, "halt", Text::tr("halt")},
        {Wait, Do, "wait", Text::tr("wait for %2"), none, time},
        {GoOn, Do, "go_on", Text::tr("go on with the route")},
        {GoTo, Do, "go_to", Text::tr("go to %1"), Noun::Place},
        {Restart, Do, "restart", Text::tr("start the route again")},
        {SetSpeed, Do, "speed", Text::tr("keep to %2"), none, speed},
        {HaltGroup, Do, "halt_group", Text::tr("halt the group")},
        {Scatter, Do, "scatter", Text::tr("scatter the group by %2"), none, spread},
        {FormConvoy, Do, "convoy", Text::tr("go on in convoy")},
        {StrikeEnemy, Do, "strike_enemy", Text::tr("strike the nearest enemy with %2"), none,
         charge},
        {StrikeAt, Do, "strike", Text::tr("strike %1 with %2"), Noun::Place, charge},
        {LaySmoke, Do, "smoke", Text::tr("lay smoke for %2"), none, burning},
        {Fire, Do, "fire", Text::tr("set off the held event %1"), Noun::HeldEvent},
    };
}

} // namespace

const std::vector<VerbInfo>& vocabulary() {
    static const std::vector<VerbInfo> verbs = makeVocabulary();
    return verbs;
}

} // namespace terrastage
