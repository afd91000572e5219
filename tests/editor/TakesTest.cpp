#include "core/scenario/takes/Takes.h"
#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "editor/timeline/TimelineView.h"
#include "editor/views/ClipMarks.h"
#include "tests/editor/Desk.h"

namespace terrastage {

using namespace std::chrono_literals;

/// The instructor's day, in the real window.
class TakesTest : public QObject {
    Q_OBJECT

    static Scenario exercise() {
        Event held = crater("bridge", 50, {540, 500}, 12, 5);
        held.held = true;
        return withCast(with(plain(), {crater("a", 70, {450, 540}), held}),
                        {truck("lead", {100, 500}, {{900, 500}}, "supply"),
                         truck("second", {70, 500}, {}, "supply")});
    }

    /// In "Take 1", which has ended, the bridge goes at 20 s.
    static void runFirstClass(Desk& desk) {
        desk.push("New take");
        desk.fill("clock", "20");
        desk.push("Fire now");
        desk.push("End take");
    }

    static QString badge(Desk& desk) { return desk.find<QLabel>("takeBadge").text(); }

private Q_SLOTS:
    void aCraterIsStagedInTheTakeAndUndone() {
        Desk desk(exercise(), "instructor");
        QCOMPARE(badge(desk), "The plan");
        desk.fill("clock", "12");
        desk.press(Qt::Key_C);
        desk.click({480, 460});
        QCOMPARE(badge(desk), "Running: Take 1");
        QCOMPARE(desk.timeOf("staged1"), 12s);
        QVERIFY(desk.heightAt({480, 460}) < 99.5);
        QCOMPARE(desk.editor.document.stored().events.size(), 2U);

        desk.raise("properties");
        desk.fill("After a delay of", "30");
        desk.click({520, 460});
        QCOMPARE(desk.timeOf("staged2"), 42s);
        desk.trigger("undo");
        QCOMPARE(desk.editor.document.take()->staged.size(), 1U);
    }

    void anEndedTakeKeepsHowFarItWasPlayed() {
        const Scratch folder;
        Desk desk(exercise(), "instructor");
        const auto playFrom = [&](Time time) {
            desk.editor.transport.seek(time);
            desk.editor.transport.play(1);
            QTRY_VERIFY(desk.editor.transport.time() > time + 10ms);
            desk.editor.transport.play(0);
            desk.editor.transport.seek(0s);
        };
        desk.push("New take");
        playFrom(30s);
        desk.editor.selection.set({{"a"}});
        desk.trigger("delay");
        desk.push("End take");
        desk.trigger("end");
        QVERIFY(desk.editor.transport.time() > 30s && desk.editor.transport.time() < 60s);
        const Time end = desk.editor.transport.time();
        desk.push("What if");
        desk.trigger("cancel");
        desk.push("End take");
        desk.editor.storage.save(folder / "a.gpkg");
        desk.settle();
        const Scenario saved = must(openScenario(folder / "a.gpkg"));
        QCOMPARE(must(World::build(saved, "Take 1"))->endOfRecord(), end);
        QVERIFY(!saved.takes.at(1).end);

        desk.push("New take");
        desk.editor.transport.seek(25s);
        desk.editor.selection.set({{"a"}});
        desk.trigger("delay");
        playFrom(1s);
        desk.push("End take");
        QVERIFY(desk.editor.document.stored().takes.back().end >= 25s);
    }

    void aWhatIfTakesATypedTimeAndIsComparedWithItsOriginal() {
        Desk desk(exercise(), "instructor");
        runFirstClass(desk);
        desk.push("What if");
        QCOMPARE(badge(desk), "Running: Take 1, what if");
        desk.editor.selection.set({{"a"}});
        desk.raise("properties");
        auto* time = desk.find("inTakeForm").findChild<QLineEdit*>();
        time->setFocus();
        time->selectAll();
        QTest::keyClicks(time, "-20\r");
        desk.settle();
        QCOMPARE(desk.timeOf("a"), 50s);
        QCOMPARE(desk.timeOf("bridge"), 20s);
        QTRY_COMPARE(desk.editor.comparing.firstDifference().value_or(std::nullopt), 50s);
    }

    void spacePlaysAfterTypingInAField() {
        Desk desk(exercise(), "instructor");
        const auto playsOnSpace = [&] {
            desk.settle();
            QTest::keyClick(desk.window.windowHandle(), Qt::Key_Space);
            const bool plays = desk.editor.transport.isPlaying();
            desk.editor.transport.play(0);
            return plays;
        };
        desk.push("New take");
        desk.fill("Name", "Monday");
        QVERIFY(playsOnSpace());
        desk.find("Notes").setFocus();
        desk.push("End take");
        QVERIFY(playsOnSpace());
        desk.find("Stored as").setFocus();
        desk.editor.feed.start(); // which disables that field
        QTRY_VERIFY(!desk.find("Stored as").isEnabled());
        QVERIFY(playsOnSpace());
        QCOMPARE(badge(desk), "Record: Monday");
    }

    void aPlannedEventIsDelayedFiredOrCancelledInTheTakeAlone() {
        Desk desk(exercise(), "instructor");
        desk.editor.selection.set({{"a"}});
        desk.trigger("delay");
        QCOMPARE(desk.timeOf("a"), 100s);
        desk.fill("clock", "5");
        desk.trigger("fire");
        QCOMPARE(desk.timeOf("a"), 5s);
        desk.trigger("undo");
        desk.trigger("cancel");
        QCOMPARE(desk.editor.document.world()->eventsAppliedBy(latestTime), 0U);
        QCOMPARE(desk.editor.document.stored().events.at("a").time, 70s);
    }

    void draggingAFiredEventChangesTheTakeAndNotThePlan() {
        Desk desk(exercise(), "author");
        desk.fill("clock", "20");
        desk.editor.selection.set({{"bridge"}});
        desk.trigger("fire");
        auto& timeline = desk.find<TimelineView>("timeline");
        const QPointF from = timeline.pixelOf("bridge");
        desk.drag(timeline, {from, from + QPointF(60, 0)});
        QVERIFY(desk.timeOf("bridge") > 22s);
        QCOMPARE(desk.editor.document.stored().events.at("bridge").time, 50s);
    }

    void anEndedTakeOffersABranchWhichGoesOnDifferently() {
        Desk desk(exercise(), "instructor");
        runFirstClass(desk);
        QCOMPARE(badge(desk), "Record: Take 1");
        desk.fill("clock", "8");
        desk.push("Fire now");
        QVERIFY(desk.lastNotice.contains("has ended"));

        desk.trigger("branch");
        desk.fill("clock", "9");
        desk.push("Fire now");
        QCOMPARE(desk.timeOf("bridge"), 9s);
        const auto& takes = *desk.find<QAbstractItemView>("Takes").model();
        QVERIFY(takes.index(2, 0).data().toString().contains("└ Take 2"));
        desk.clickRow("Takes", 1);
        QCOMPARE(desk.timeOf("bridge"), 20s);
    }

    void twoTakesAreComparedInAWipeAndATable() {
        Desk desk(exercise(), "instructor");
        runFirstClass(desk);
        desk.fill("clock", "60");
        const QColor cratered = desk.colourAt({540, 500});
        desk.raise("compare");
        desk.choose("Compare with", "The plan");
        QTRY_COMPARE(desk.find<QAbstractItemView>("Outcomes").model()->rowCount(), 2);

        desk.choose("Show it", "In a wipe");
        QVERIFY(std::abs(desk.colourAt({540, 500}).red() - cratered.red()) > 10);
        QWidget& view = desk.find("viewport");
        desk.drag(view, {QPointF(view.width() / 2.0, 60), QPointF(view.width() - 20, 60)});
        QVERIFY(desk.editor.comparing.settings().wipeShare > 0.9);
        VERIFY_NEAR(desk.colourAt({540, 500}).red(), cratered.red(), 3);

        desk.push("Go to the first difference");
        QCOMPARE(desk.editor.transport.time(), 20s);
        desk.clickRow("Takes", 0);
        QTRY_COMPARE(desk.find<QComboBox>("Compare with").currentText(), "Take 1");
    }

    void aGroupsLaneOpensAndSelectsItsMembers() {
        Desk desk(exercise(), "instructor");
        auto& timeline = desk.find<TimelineView>("timeline");
        const auto row = [&](int index) {
            return QPointF(30, timeline.strip().topPx() + (index + 0.5) * ActorStrip::rowPx);
        };
        QCOMPARE(timeline.strip().laneAt(row(0))->title, "supply");
        desk.drag(timeline, {row(0)});
        desk.drag(timeline, {row(2)});
        QCOMPARE(desk.editor.selection.items().entities, std::set<EntityId>{"second"});
    }

    void aClipCarriesTheClockLabelsAndOverlaysThatAreAskedFor() {
        Desk desk(exercise());
        desk.editor.display.change(
            [](DisplaySettings& settings) { settings.overlays.footprints = true; });
        desk.settle();
        const WorldPointer world = desk.editor.document.world();
        const Clip clip{70s, 71s, 1, {"", {{0s, desk.editor.navigator.camera()}}}, {320, 240}};
        std::vector<Picture> pictures;
        for (const ClipMarks::Choice& choice :
             {ClipMarks::Choice{false}, {true}, {false, true}, {false, false, true}}) {
            const ClipMarks marks(desk.editor, choice);
            std::jthread([&] { // EGL cannot be current beside the window's GLX
                must(shootClip(*world, marks.addedTo(clip, *world),
                               [&](const Picture& picture) {
                                   pictures.push_back(picture);
                                   return Result<>();
                               },
                               {}));
            })
                .join();
            QCOMPARE(std::ranges::count(pictures, pictures.back()), 1);
        }
    }
};

TERRASTAGE_SUITE(TakesTest);

} // namespace terrastage

#include "TakesTest.moc"
