#include "core/files/FeatureFiles.h"
#include "core/files/osm/OsmImport.h"
#include "core/files/osm/OsmTagging.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/FeatureTables.h"
#include "core/scenario/Provenance.h"
#include "core/world/Probe.h"
#include "tests/support/Suite.h"
#include "tests/support/Town.h"

#include <QProcess>

namespace terrastage {

/// OpenStreetMap extracts, and lines and buildings from other files.
class OsmTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    Scenario m_bare = placedOnEarth(plain());

    Vec2 at(double eastM, double northM) const {
        return m_bare.lattice().origin + Vec2(eastM, northM);
    }

    Result<OsmImport> read(const QByteArray& xml, const Scenario& into,
                           const std::map<QString, QString>& uses = {}) const {
        return importOsm(m_folder.write("a.osm", xml), into, {must(landUsesWith(into, uses))});
    }
    Scenario imported(const Extract& extract, const Scenario& into,
                      const std::map<QString, QString>& uses = {}) const {
        return with(into, must(read(extract.xml(), into, uses)).edit);
    }

private Q_SLOTS:
    void tagsGiveKindsWidthsAndHeights() {
        Extract extract(m_bare);
        extract.path({at(100, 100), at(900, 100)}, "highway=primary;name=Hauptstraße");
        extract.path({at(100, 200), at(900, 200)},
                     "highway=residential;width=6,5 m;surface=gravel");
        extract.path({at(100, 300), at(900, 300)}, "railway=rail;tunnel=yes");
        extract.path({at(100, 400), at(900, 400)}, "highway=proposed");
        extract.box(boxAround(at(500, 600), 10), "building=yes;height=100 ft");
        extract.box(boxAround(at(600, 600), 10), "building=no");
        extract.node(at(500, 700), "place=village;name=Theta");
        const Scenario scenario = imported(extract, m_bare);
        QCOMPARE(scenario.lines.size(), 3);
        QCOMPARE(scenario.lines.at(1).name, "Hauptstraße");
        QCOMPARE(scenario.lines.at(1).widthM, 8);
        QCOMPARE(scenario.lines.at(2).kind, LineKind::Track);
        QCOMPARE(scenario.lines.at(2).widthM, 6.5);
        QCOMPARE(scenario.placeNames.at(1).name, "Theta");
        Probe probe(worldOf(scenario), {});
        QCOMPARE(probe.at(at(500, 300))->material->name, "soil");
        VERIFY_NEAR(probe.at(at(500, 600))->coverM, 30.48, 0.1);
        QCOMPARE(probe.at(at(600, 600))->coverM, 0);
        QCOMPARE(creditOf(scenario), "© OpenStreetMap contributors");
        QVERIFY(creditOf(m_bare).isEmpty());
        QVERIFY(!parseMetres("wide"));
        QCOMPARE(parseMetres("6'6\"").value(), 1.9812);
    }

    void ringsAreJoinedAndBrokenOnesCounted() {
        Extract extract(m_bare);
        const std::array corners{extract.node(at(100, 100)), extract.node(at(400, 100)),
                                 extract.node(at(400, 400)), extract.node(at(100, 400))};
        extract.multipolygon({extract.box(boxAround(at(250, 250), 40)),
                              extract.way({corners[0], corners[1], corners[2]}, {}),
                              extract.way({corners[0], corners[3], corners[2]}, {})},
                             "landuse=forest");
        extract.multipolygon({extract.path({at(600, 600), at(800, 600)}, {})}, "natural=water");
        extract.way({corners[0], corners[1], 9999, corners[0]}, "building=yes");
        const OsmImport import = must(read(extract.xml(), m_bare));
        QCOMPARE(import.buildings, 0);
        QCOMPARE(import.broken, 2);
        const auto world = worldOf(with(m_bare, import.edit));
        QCOMPARE(world->materials().at(at(120, 380)).name, "forest");
        QCOMPARE(world->materials().at(at(250, 250)).name, "soil");
    }

    void waysAreCutAtTheEdgeAndAtMissingNodes() {
        Extract extract(m_bare);
        extract.path({at(-90'000, 500), at(500, 500)}, "highway=primary");
        extract.way({extract.node(at(100, 100)), extract.node(at(200, 100)), 9999,
                     extract.node(at(700, 100)), extract.node(at(800, 100))},
                    "highway=primary");
        const OsmImport import = must(read(extract.xml(), m_bare));
        QCOMPARE(import.edit.lines.size(), 3);
        VERIFY_NEAR(import.lengthsM[0], 700, 0.5);
    }

    void whatCannotBeUsedIsRefusedByItsCause() {
        Extract elsewhere(m_bare);
        elsewhere.box(boxAround(at(50'000, 0), 10), "building=yes");
        VERIFY_REFUSED(read(elsewhere.xml(), m_bare), "another place");
        const QByteArray town = townOn(m_bare, 2);
        VERIFY_REFUSED(read(town.left(town.size() - 300), m_bare), "a.osm");
        VERIFY_REFUSED(read(town, plain()), "nowhere on Earth");
        VERIFY_REFUSED(landUsesWith(m_bare, {{"landuse=forest", "jelly"}}), "not a material");
    }

    void moreBuildingsThanTheLimitAreRefused() {
        Extract extract(m_bare);
        const std::vector<int> nodes{extract.node(at(5, 5)), extract.node(at(9, 9))};
        for (std::size_t count = 0; count <= buildingFeatures.maxCount; ++count)
            extract.way(nodes, "building=yes");
        VERIFY_REFUSED(read(extract.xml(), m_bare), "1,000,000");
    }

    void whatJosmHasDeletedIsLeftOut() {
        Extract extract(m_bare);
        extract.box({at(5, 5), at(15, 15)}, "building=yes");
        extract.box({at(25, 5), at(35, 15)}, "building=yes");
        QByteArray xml = extract.xml().replace("<osm ", "<osm generator='JOSM' ");
        xml.insert(xml.indexOf("<way ") + 5, "action='delete' ");
        const Scenario scenario = with(m_bare, must(read(xml, m_bare)).edit);
        QCOMPARE(scenario.buildings.size(), 1U);
        QVERIFY(scenario.buildings.begin()->second.shape.contains(at(30, 10)));
    }

    void aCompressedExtractIsTheSame() {
        const QByteArray town = townOn(m_bare, 3);
        const Scenario expected = with(m_bare, must(read(town, m_bare)).edit);
        QCOMPARE(QProcess::execute("gzip", {m_folder / "a.osm"}), 0);
        const OsmImport import = must(importOsm(m_folder / "a.osm.gz", m_bare, {landUseTable({})}));
        QCOMPARE(worldOf(with(m_bare, import.edit))->digestAt({}), worldOf(expected)->digestAt({}));
    }

    void aSecondImportReplacesTheFirstButKeepsTheAuthorsChanges() {
        const auto street = [this](int houses, double sizeM) {
            Extract extract(m_bare);
            const std::array places{100, 900, 300, 500};
            for (const int eastM : std::span(places).first(houses))
                extract.box(boxAround(at(eastM, eastM), sizeM), "building=yes");
            return extract;
        };
        must(createScenarioFile(m_folder / "s.gpkg", imported(street(4, 5), m_bare)));
        Scenario scenario = must(openScenario(m_folder / "s.gpkg"));
        QVERIFY(must(read(street(4, 5).xml(), scenario)).edit.isEmpty());

        scenario.buildings.change(3, [](Building& building) { building.storeys = 7; });
        QCOMPARE(imported(street(3, 6), scenario).buildings.size(), 4); // it states no bounds
        scenario =
            with(scenario, must(read(street(3, 6).xml(m_bare.lattice().extent()), scenario)).edit);
        QCOMPARE(scenario.buildings.size(), 3);
        VERIFY_NEAR(scenario.buildings.at(1).shape.areaM2(), 144, 1);
        QCOMPARE(scenario.buildings.at(3).storeys, 7);
    }

    void whatTheAuthorHasDeletedStaysOutUntilItIsRestored() {
        Extract extract(m_bare);
        extract.box(boxAround(at(100, 100), 5), "building=yes");
        extract.box(boxAround(at(200, 100), 5), "building=yes");
        extract.box(boxAround(at(700, 700), 90), "landuse=farmland");
        extract.path({at(500, 100), at(500, -100), at(600, -100), at(600, 100)}, "highway=primary");
        const auto countsOf = [](const Scenario& one) {
            return std::array{one.buildings.size(), one.regions.size(), one.lines.size()};
        };
        Scenario scenario = imported(extract, m_bare);
        const auto whole = countsOf(scenario);
        QCOMPARE(scenario.lines.size(), 2); // the edge cuts the road
        scenario.buildings.erase(1);
        scenario.regions.erase(1);
        scenario.lines.erase(2);
        must(createScenarioFile(m_folder / "thinned.gpkg", scenario));
        scenario = must(openScenario(m_folder / "thinned.gpkg"));

        const OsmImport again = must(read(extract.xml(m_bare.lattice().extent()), scenario));
        QVERIFY(again.edit.isEmpty());
        QVERIFY(again.report().contains("you have deleted them: 3"));

        scenario = with(
            scenario, must(importOsm(m_folder / "a.osm", scenario, {landUseTable({}), true})).edit);
        QCOMPARE(countsOf(scenario), whole);
        const OsmImport last = must(read(extract.xml(), scenario));
        QVERIFY(last.edit.isEmpty());
        QCOMPARE(last.deleted, 0);
    }

    void whatAnImportHasRemovedComesBackWithTheNext() {
        Extract extract(m_bare);
        extract.box(boxAround(at(300, 300), 90), "landuse=farmland");
        Scenario scenario =
            imported(extract, imported(extract, m_bare), {{"landuse=farmland", "none"}});
        QCOMPARE(scenario.regions.size(), 0);
        QCOMPARE(imported(extract, scenario, {{"landuse=farmland", "grass"}}).regions.size(), 1);
    }

    void anExtractOfTheNextSheetOrOfOtherThingsRemovesNothing() {
        Extract first(m_bare);
        first.box(boxAround(at(100, 100), 5), "building=yes");
        first.path({at(500, 100), at(600, 100)}, "highway=primary");
        Extract next(m_bare);
        next.path({at(0, 300), at(0, 900)}, {}); // so that its ids differ
        next.box(boxAround(at(900, 900), 5), "building=yes");
        const Scenario scenario = imported(next, imported(first, m_bare));
        QCOMPARE(scenario.buildings.size(), 2);
        QCOMPARE(scenario.lines.size(), 1);
    }

    void aRoadAcrossTwoSheetsIsKeptWhole() {
        const auto sheet = [this](int first, int last) {
            Extract extract(m_bare);
            for (int node = 1; node <= 6; ++node)
                extract.node(at(100 * node, 500));
            extract.way({1, 2, 3, 4, 5, 6}, "highway=primary");
            QByteArray xml = extract.xml();
            for (int node = 1; node <= 6; ++node)
                if (node < first || node > last)
                    xml.replace("<node id='" + QByteArray::number(node),
                                "<node id='9" + QByteArray::number(node));
            return xml;
        };
        Scenario scenario = m_bare;
        for (const auto& [first, last] : {std::pair(1, 4), {4, 6}, {1, 4}, {2, 3}})
            scenario = with(scenario, must(read(sheet(first, last), scenario)).edit);
        QCOMPARE(scenario.lines.size(), 2);
        VERIFY_NEAR(lengthOf(scenario.lines.at(1).points) + lengthOf(scenario.lines.at(2).points),
                    500, 0.1);
    }

    void theTableOfLandUsesIsKeptWithTheScenario() {
        Extract extract(m_bare);
        extract.box(boxAround(at(300, 300), 90), "landuse=farmland");
        extract.box(boxAround(at(700, 700), 90), "landuse=military");
        Scenario scenario = imported(extract, m_bare);
        QCOMPARE(scenario.regions.size(), 1);
        scenario = imported(extract, scenario,
                            {{"landuse=military", "sand"}, {"landuse=farmland", "none"}});
        for (const Scenario& one : {scenario, imported(extract, scenario)}) {
            QCOMPARE(worldOf(one)->materials().at(at(300, 300)).name, "soil");
            QCOMPARE(worldOf(one)->materials().at(at(700, 700)).name, "sand");
        }
    }

    /// Stored scenarios hold it, to tell what their authors have changed.
    void theFingerprintOfAnImportedThingStaysAsItIs() {
        QCOMPARE(toText(osmSourceOf("way/1", MapLine{{"A"}, LineKind::Road, {{1, 2}, {3, 4}}})),
                 "osm/way/1 2fd6cb422a69ff1b");
        QCOMPARE(toText(osmSourceOf("way/2", Building{{"B"}, Shape::box(boxAround({5, 5}, 4)), 2})),
                 "osm/way/2 240783310a1dffa7");
    }

    void anyLayerGivesLinesOrBuildings() {
        const QString path = m_folder.write(
            "a.csv", "WKT,name,width_m,levels\n"
                     "\"LINESTRING (100 100,400 100)\",Lane,4,\n"
                     "\"POLYGON ((500 500,520 500,520 510,500 510,500 500))\",Barn,,3\n");
        const Scenario scenario =
            with(with(plain(), must(importLines(path, plain(), {}, LineKind::Track))),
                 must(importBuildings(path, plain(), {})));
        QCOMPARE(scenario.lines.size(), 1);
        QCOMPARE(scenario.lines.at(1).points.size(), 2);
        QCOMPARE(scenario.lines.at(1).widthM, 4);
        QCOMPARE(scenario.buildings.size(), 1);
        QCOMPARE(scenario.buildings.at(1).storeys, 3);
    }
};

TERRASTAGE_SUITE(OsmTest);

} // namespace terrastage

#include "OsmTest.moc"
