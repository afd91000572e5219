#include "core/files/SafeWrite.h"
#include "tests/editor/Desk.h"

namespace terrastage {

using namespace std::chrono_literals;

class SensorDockTest : public QObject {
    Q_OBJECT

    static Scenario range() {
        Scenario scenario = withCast(plain(), {truck("t", {500, 500})});
        scenario.cameras = {{"Post", {{0s, Camera::lookingAt({500, 400, 120}, {500, 500, 101})}}}};
        return scenario;
    }

private Q_SLOTS:
    void aSensorIsStoredWithItsSettingsAndChosenByName() {
        Desk desk(range(), "instructor");
        desk.raise("injection");
        desk.choose("Camera", "Post");
        desk.fill("Blur", "1.5");
        desk.fill("Lens", "-0.2, 0.05");
        desk.fill("Stored as", "Seeker");
        desk.push("Store");
        const SensorSpec stored = desk.editor.scenario().sensors.at(0);
        QVERIFY(stored.camera == "Post" && stored.blurPx == 1.5 && stored.lens[1] == 0.05);
        desk.fill("Stored as", "Other");
        desk.fill("Blur", "0");
        desk.fill("Stored as", "Seeker");
        QVERIFY(desk.editor.feed.director.sensor().spec == stored);
    }

    void aimAndZoomChangeWhileItFeedsAndEachRunKeepsItsTruth() {
        const Scratch folder;
        Desk desk(range(), "instructor");
        LiveFeed& feed = desk.editor.feed;
        const auto boxOf = [&] {
            const Truth* truth = feed.monitoredTruth();
            return truth && !truth->targets.empty() ? truth->targets[0].box : Eigen::AlignedBox2i();
        };
        desk.raise("injection");
        desk.choose("Camera", "Post");
        desk.push("Show the truth on the monitor");
        feed.setup.truthPath = folder / "truth";
        for (const char* name : {"truth/coco.json", "truth-2/coco.json"}) {
            desk.fill("Pan", "0");
            desk.fill("Field of view", "40");
            desk.push("Start the feed");
            QTRY_VERIFY_WITH_TIMEOUT(!boxOf().isEmpty() && boxOf().sizes().x() < 15, patienceMs);
            desk.fill("Field of view", "10");
            desk.fill("Pan", "2");
            QTRY_VERIFY_WITH_TIMEOUT(boxOf().sizes().x() > 25 && boxOf().center().x() < 90,
                                     patienceMs);
            desk.push("Stop");
            QTRY_VERIFY_WITH_TIMEOUT(!feed.isRunning(), patienceMs);
            QVERIFY(must(readFile(folder / name)).contains("truck"));
        }
    }

    void aRouteInTheAirHasAHeightAtEachWaypoint() {
        Entity helicopter = truck("h", {500, 500}, {{540, 500}, {540, 540}});
        helicopter.kind = "helicopter";
        Desk desk(withCast(plain(), {helicopter}));
        desk.editor.selection.set({.entities = {"h"}});
        desk.choose("At", "Waypoint 1");
        desk.fill("Height", "150");
        QCOMPARE(desk.editor.scenario().entities.at("h").heightsM,
                 (std::vector<double>{60, 150, 60}));
    }
};

TERRASTAGE_SUITE(SensorDockTest);

} // namespace terrastage

#include "SensorDockTest.moc"
