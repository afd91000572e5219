#include "core/files/SafeWrite.h"
#include "editor/timeline/TimelineView.h"
#include "tests/editor/Desk.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPushButton>

namespace terrastage {

using namespace std::chrono_literals;

class InstructorTest : public QObject {
    Q_OBJECT

    static Scenario exercise() {
        Event held = crater("bridge", 50, {540, 500});
        held.held = true;
        return with(plain(), {crater("a", 10, {500, 500}, 20, 8), held});
    }

private Q_SLOTS:
    void nothingCanBeEditedByAccident() {
        Desk desk(exercise(), "instructor");
        desk.press(Qt::Key_B);
        desk.drag({{500, 500}, {520, 500}});
        desk.press(Qt::Key_Delete);
        auto& timeline = desk.find<TimelineView>("timeline");
        desk.drag(timeline, {timeline.pixelOf("a"), timeline.pixelOf("a") + QPointF(90, 0)});
        QVERIFY(!desk.editor.document.isModified());
        desk.press(Qt::Key_1, Qt::ControlModifier);
        desk.press(Qt::Key_Delete);
        desk.press(Qt::Key_2, Qt::ControlModifier);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.editor.scenario().events.size(), 1);
    }

    void aTakeHoldsWhatHappenedAndResetLeavesItBehind() {
        Desk desk(exercise(), "instructor");
        desk.push("New take");
        desk.fill("Name", "Monday");
        desk.fill("clock", "33");
        desk.push("Fire now");
        desk.press(Qt::Key_M);
        VERIFY_NEAR(desk.heightAt({540, 500}), 98.2, 0.3);
        const Take& take = desk.editor.scenario().takes.at(0);
        QCOMPARE(take.name, "Monday");
        QCOMPARE(take.firings.at("bridge"), 33s);
        QCOMPARE(take.bookmarks.at(0).time, 33s);

        desk.editor.debrief.ask([](Debrief::Questions& asked) { asked.showsCutAndFill = true; });
        desk.push("Reset");
        QCOMPARE(desk.editor.transport.time(), 0s);
        QVERIFY(!desk.editor.debrief.questions().showsCutAndFill);
        QCOMPARE(desk.editor.document.world()->eventsAppliedBy(latestTime), 1);
        desk.clickRow("Takes", 1);
        desk.raise("bookmarks");
        desk.clickRow("Bookmarks", 0);
        QCOMPARE(desk.editor.document.world()->eventsAppliedBy(desk.editor.transport.time()), 2);
    }

    void aNoteBeingTypedGoesOnNoOtherBookmark_data() {
        QTest::addColumn<int>("row");
        QTest::addColumn<QString>("left");
        QTest::addColumn<QString>("expected");
        QTest::newRow("its row goes") << 1 << "a"
                                      << "a";
        QTest::newRow("another moves up") << 0 << "b"
                                          << "b";
        QTest::newRow("it stays") << 0 << "a"
                                  << "typed";
    }

    void aNoteBeingTypedGoesOnNoOtherBookmark() {
        QFETCH(const int, row);
        QFETCH(const QString, left);
        QFETCH(const QString, expected);
        Desk desk;
        const auto keep = [&](const QStringList& notes) {
            std::vector<Bookmark> bookmarks;
            for (const QString& note : notes)
                bookmarks.push_back({1s, desk.editor.navigator.camera(), note});
            desk.editor.document.apply("Bookmarks", Edit{.bookmarks = bookmarks});
        };
        keep({"a", "b"});
        desk.raise("bookmarks");
        desk.clickRow("Bookmarks", row);
        desk.push("Note");
        auto* field = desk.find<QAbstractItemView>("Bookmarks").findChild<QLineEdit*>();
        QTest::keyClicks(field, "typed");
        QTest::keyClick(field, Qt::Key_Return); // which Qt takes up later
        keep({left});
        desk.settle();
        QCOMPARE(desk.editor.scenario().bookmarks.size(), 1U);
        QCOMPARE(desk.editor.scenario().bookmarks.front().note, expected);
    }

    void aDockThatIsYetToBeRedrawnUndoesNoOtherEdit() {
        Desk desk;
        desk.raise("cameras");
        const NamedCamera other{"Other", {{0s, desk.editor.navigator.camera()}}};
        desk.editor.document.apply("Cameras", Edit{.cameras = std::vector{other}});
        desk.find<QPushButton>("Add").click();
        QCOMPARE(desk.editor.scenario().cameras.size(), 2U);
    }

    void theFeedFollowsTheViewportUnlessItIsHeld() {
        Desk desk(exercise(), "instructor");
        const LiveFeed& feed = desk.editor.feed;
        const auto shown = [&] {
            const auto sent = feed.counters().sent;
            static_cast<void>(
                QTest::qWaitFor([&] { return feed.counters().sent > sent + 30; }, patienceMs));
            return feed.monitor();
        };
        const Picture pattern = feed.monitor();
        desk.push("Start the feed");
        QTRY_VERIFY_WITH_TIMEOUT(feed.monitor() != pattern, patienceMs);
        const Picture before = shown();
        desk.press(Qt::Key_1);
        QVERIFY(shown() == before);

        desk.choose("Picture", "Is held");
        desk.press(Qt::Key_Period);
        QVERIFY(shown() == before);
        desk.choose("Picture", "Follows the viewport");
        QTRY_VERIFY_WITH_TIMEOUT(feed.monitor() != before, patienceMs);
        desk.push("Stop");
        QTRY_VERIFY_WITH_TIMEOUT(!feed.isRunning() && feed.monitor() == pattern, patienceMs);
    }

    void theFeedKeepsItsOwnClockWhileTheWindowIsBlocked() {
        Desk desk(exercise(), "instructor");
        const LiveFeed& feed = desk.editor.feed;
        desk.push("Start the feed");
        desk.choose("Picture", "Is held");
        desk.choose("Picture", "Keeps its own clock");
        desk.fill("clock", "500");
        QTRY_VERIFY_WITH_TIMEOUT(feed.counters().sent > 0, patienceMs);
        const auto sent = feed.counters().sent;
        for (int waits = 0; waits < 600 && feed.counters().sent < sent + 20; ++waits)
            std::this_thread::sleep_for(100ms); // with no events handled
        QVERIFY(feed.counters().sent >= sent + 20);
        desk.push("Fire now");
        const Time fired = desk.editor.scenario().takes.at(0).firings.at("bridge");
        QVERIFY(fired > 0s && fired < 200s);
    }

    void aHangingCardRaisesTheAlarmAndNeverBlocksTheWindow() {
        Desk desk(exercise(), "instructor");
        const LiveFeed& feed = desk.editor.feed;
        desk.push("Start the feed");
        QTRY_VERIFY_WITH_TIMEOUT(feed.counters().sent > 0, patienceMs);
        desk.choose("Fault", "Timeout");
        QVERIFY(desk.find<QLabel>("alarm").text().contains("Nothing has got through"));
        desk.push("Stop");
        QVERIFY(feed.isRunning());
        QTRY_VERIFY_WITH_TIMEOUT(desk.lastNotice.contains("timed out"), patienceMs);
        const auto& alarm = desk.find<QLabel>("alarm");
        QTRY_VERIFY(alarm.text().contains("timed out") &&
                    alarm.height() >= alarm.heightForWidth(alarm.width()));
    }

    void aCameraPathIsKeyedAndRidden() {
        Desk desk(exercise());
        desk.raise("cameras");
        const Vec3 first = desk.editor.navigator.camera().eye;
        desk.push("Add");
        desk.fill("clock", "20");
        desk.fill("goTo", "200, 800");
        const Vec3 last = desk.editor.navigator.camera().eye;
        desk.push("Set key");
        desk.clickRow("Cameras", 0);
        desk.fill("clock", "10");
        VERIFY_NEAR((desk.editor.navigator.camera().eye - (first + last) / 2).norm(), 0, 1e-6);
    }

    void theDebriefShowsCutAndFillAndWritesAReport() {
        const Scratch folder;
        Desk desk(exercise(), "instructor");
        desk.raise("debrief");
        desk.press(Qt::Key_Period);
        desk.push("Show cut and fill");
        QTRY_VERIFY(desk.colourAt({500, 500}).red() > 2 * desk.colourAt({500, 500}).blue());
        const QLabel& cut = desk.find<QLabel>("Cut (red)");
        QTRY_VERIFY(std::abs(cut.text().section(' ', -2, -2).toDouble() - 8) < 0.15);
        desk.willAnswer(folder / "debrief");
        desk.push("Report…");
        QVERIFY(must(readFile(folder / "debrief.html")).contains("data:image/png"));
    }
};

TERRASTAGE_SUITE(InstructorTest);

} // namespace terrastage

#include "InstructorTest.moc"
