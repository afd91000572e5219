#include "core/scenario/RegionEditing.h"
#include "core/terrain/materials/GroundFilter.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

class PaintTest : public QObject {
    Q_OBJECT

    static std::string materialAt(const Scenario& scenario, const Vec2& place) {
        return scenario.makeMaterialMap()->at(place).name;
    }

    /// Level in the west, and rising at 45 degrees from x = 500.
    static Scenario ramp() {
        return terrainOf(101, 101, 10,
                         [](const Vec2& place) { return std::max(0.0, place.x() - 500); });
    }

private Q_SLOTS:
    void theTopRegionShowsUnlessItIsHiddenOrLowered() {
        Scenario scenario = painted(painted(plain(), "sand", boxAround({50, 50}, 20)), "rock",
                                    boxAround({50, 50}, 3));
        QCOMPARE(materialAt(scenario, {52.9, 50}), "rock");
        QCOMPARE(materialAt(scenario, {53.1, 50}), "sand");
        QCOMPARE(materialAt(with(scenario, restackRegions(scenario, {2}, false)), {50, 50}),
                 "sand");
        QCOMPARE(materialAt(painted(scenario, "", boxAround({50, 50}, 1)), {50, 50}), "soil");
        scenario.regions.change(2, [](Region& region) { region.hidden = true; });
        QCOMPARE(materialAt(scenario, {50, 50}), "sand");
    }

    void filtersKeepOnlyTheirSlopesAndHeights() {
        const Ground ground(ramp().base);
        const Shape all = Shape::box({Vec2(100, 100), Vec2(900, 200)});
        VERIFY_NEAR(filterShape(all, ground, {.slopeDegrees = {true, 30, 90}}).areaM2(), 40'000,
                    600);
        VERIFY_NEAR(filterShape(all, ground, {.heightM = {true, 100, 200}}).areaM2(), 10'000, 200);
    }

    void aFloodStopsAtAnotherMaterialAndLeavesIslands() {
        const Scenario scenario = painted(painted(plain(), "sand", boxAround({500, 500}, 100)),
                                          "rock", boxAround({500, 500}, 20));
        const Shape flooded =
            floodFill({430, 500}, 300, Ground(scenario.base), *scenario.makeMaterialMap(), {});
        VERIFY_NEAR(flooded.areaM2(), 38'400, 500);
        QVERIFY(!flooded.contains({500, 500}));
    }

    void aFloodKeepsToItsHeights() {
        const Scenario scenario = ramp();
        const Ground ground(scenario.base);
        const Vec2 place(650, 500);
        const double heightM = GroundReader(ground).heightM(place);
        const Box2 bounds = floodFill(place, 60, ground, *scenario.makeMaterialMap(),
                                      {.heightM = {true, heightM - 10, heightM + 20}})
                                .bounds();
        VERIFY_NEAR(bounds.min().x(), 640, 0.2);
        VERIFY_NEAR(bounds.max().x(), 670, 0.2);
    }

    void anOutlineThatComesToCrossItselfIsRepaired() {
        const Shape box = Shape::box({Vec2(0, 0), Vec2(10, 10)});
        const Shape tie = withCornerMoved(box, cornerNear(box, {10, 10}, 1).value(), {-10, 5});
        QCOMPARE(tie.polygons().size(), 2);
        const Shape triangle = withoutCorner(box, {});
        QCOMPARE(triangle.areaM2(), 50);
        QCOMPARE(withoutCorner(triangle, {}).areaM2(), 50);
    }
};

TERRASTAGE_SUITE(PaintTest);

} // namespace terrastage

#include "PaintTest.moc"
