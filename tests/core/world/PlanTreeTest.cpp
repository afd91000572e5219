#include "core/scenario/Search.h"
#include "core/world/GraphLayout.h"
#include "core/world/LayeredLayout.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

/// The plan as the graph and the search see it.
class PlanTreeTest : public QObject {
    Q_OBJECT

    static GraphLayout layOut(const Scenario& scenario, const EventIds& open = {}) {
        return {std::make_shared<const PlanTree>(TakeView{scenario, scenario}, nullptr), open,
                scenario.graphItems};
    }
    static Box2 areaOf(const GraphLayout& layout, const EventId& id) {
        return layout.boxes[layout.boxOf(id).value()].area;
    }

private Q_SLOTS:
    void looseEventsAreFoldedSoThatTriggersShow() {
        const Scenario scenario = with(twoPhases(), shelling(250, boxAround({500, 500}, 150)));
        const GraphLayout layout = layOut(scenario);
        QCOMPARE(layout.boxes.size(), 3);
        QCOMPARE(layout.arrows.size(), 1);
        QCOMPARE(layout.boxOf("prep.3"), layout.boxOf("one"));
        const GraphLayout opened = layOut(scenario, {"one"});
        QVERIFY(areaOf(opened, "one").contains(areaOf(opened, "prep")));
    }

    void boxesRunLeftToRightInTimeAndNoneCollide() {
        Dice dice(1);
        std::vector<Event> events = shelling(120, boxAround({500, 500}, 150));
        for (int index = 1; index < 120; ++index)
            events[index] =
                following(events[index], events[dice.below(index)].id, dice.between(1, 30));
        const GraphLayout layout = layOut(with(plain(), events));
        for (const GraphLayout::Arrow& arrow : layout.arrows)
            QVERIFY(layout.boxes[arrow.from].area.max().x() <
                    layout.boxes[arrow.to].area.min().x());
        for (const GraphLayout::Box& one : layout.boxes)
            for (const GraphLayout::Box& later : layout.boxes)
                QVERIFY(one.node >= later.node || (!one.area.intersects(later.area) &&
                                                   one.area.min().x() <= later.area.min().x()));
    }

    void crossedEdgesAreUntangled() {
        const LayeredLayout layout(std::vector<LayeredLayout::Node>(6, {{100, 38}}),
                                   {{2, 3}, {1, 4}, {0, 5}});
        for (std::size_t node = 0; node < 3; ++node)
            QCOMPARE(layout.corners[node].y(), layout.corners[5 - node].y());
    }

    void aMovedBoxStaysWhenThePlanGrows() {
        Scenario scenario = with(twoPhases(), moveGraphNode(twoPhases(), "two", {40, 300}));
        scenario = with(scenario, {phase("zero", 0)});
        QCOMPARE(areaOf(layOut(scenario), "two").min(), Vec2(40, 300));
        QCOMPARE(areaOf(layOut(scenario), "two").sizes(),
                 areaOf(layOut(twoPhases()), "two").sizes());
    }

    void theChainThatSetsTheEndIsFound() {
        const Scenario scenario = with(twoPhases(), {crater("lone", 5, {9, 9})});
        const PlanTree plan({scenario, scenario}, nullptr);
        EventIds critical;
        for (PlanTree::Node node = 0; node < plan.entries().size(); ++node)
            if (plan.isCritical(node))
                critical.insert(plan[node].event->id);
        QCOMPARE(critical, EventIds({"one", "bridge", "two", "lift"}));
    }

    void searchGivesTheBestMatchFirst() {
        Scenario scenario = withCast(
            with(twoPhases(), {crater("old_bridge", 1, {9, 9}), crater("bridge10", 1, {9, 9}),
                               crater("bridge2", 1, {9, 9})}),
            {truck("bridgelayer", {9, 9})});
        const auto ids = [&](const QString& text) {
            std::vector<EventId> found;
            for (const Found& one : searchScenario(scenario, nullptr, text, 10))
                found.push_back(one.id);
            return joinIds(found);
        };
        QCOMPARE(ids("BRIDGE"), "bridge bridge2 bridge10 bridgelayer old_bridge");
        QCOMPARE(ids("barrage li"), "lift");
        QCOMPARE(ids("prep.7"), "prep");
        QCOMPARE(ids(" "), "");
    }
};

TERRASTAGE_SUITE(PlanTreeTest);

} // namespace terrastage

#include "PlanTreeTest.moc"
