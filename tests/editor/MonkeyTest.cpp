#include "tests/editor/Monkey.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "core/scenario/takes/Archive.h"
#include "core/scenario/takes/Revision.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

namespace terrastage {

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// TERRASTAGE_SEED gives another monkey.
    void undoingTenThousandRandomStepsGivesTheFirstGround() {
        const Scratch folder;
        Desk desk(furnishedWithPhases());
        Document& document = desk.editor.document;
        const auto digest = [&] { return document.world()->digestAt(latestTime); };
        const QString firstDigest = digest();
        desk.editor.display.change(
            [](DisplaySettings& settings) { settings.drawing.quality = Quality::Low; });
        desk.editor.storage.save(folder / "a.gpkg");
        for (const char* dock : {"takes", "rules", "table", "graph", "compare"})
            desk.raise(dock);

        int edits = 0;
        connect(&document, &Document::edited, &desk.window, [&edits] { ++edits; });
        Monkey monkey(desk, qEnvironmentVariableIntValue("TERRASTAGE_SEED"));
        for (int step = 0; step < 10'000; ++step) {
            monkey.step();
            if (step % 50 == 0)
                QCoreApplication::processEvents();
        }
        for (const char* action : {"pause", "backOut", "backOut", "start", "save"})
            desk.trigger(action);
        QVERIFY2(edits > 3000, QByteArray::number(edits));
        const Scenario saved = must(openScenario(folder / "a.gpkg"));
        QVERIFY(planDifference(saved, document.stored()).isEmpty());
        QCOMPARE(saved.takes.size(), document.stored().takes.size());
        QCOMPARE(must(World::build(saved, document.take() ? document.take()->name : noTake))
                     ->digestAt(latestTime),
                 digest());

        while (document.canUndo())
            document.undo();
        document.showTake("Monday");
        desk.settle();
        Scenario undone = document.stored();
        undone.membership = {}; // or it would keep every revision
        pruneArchive(undone);
        for (const auto& [key, change] : changesBetween(furnishedWithPhases(), undone))
            QFAIL((key.table + ' ' + key.name).c_str());
        QCOMPARE(digest(), firstDigest);
    }
};

TERRASTAGE_SUITE(MonkeyTest);

} // namespace terrastage

#include "MonkeyTest.moc"
