#include "core/scenario/tables/ScenarioRows.h"
#include "tests/editor/Desk.h"
#include "tests/support/Furnished.h"

#include <QSignalSpy>

namespace terrastage {

class SpoiltFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowShowsEverySpoiltFileThatOpens() {
        Desk desk(furnishedWithPhases());
        desk.editor.display.change([](DisplaySettings& settings) {
            settings.drawing.quality = Quality::Low;
            settings.overlays = {.regions = true, .footprints = true, .symbols = true};
        });
        const auto base = desk.editor.scenario().base;
        std::set<Rows> seen;
        int shown = 0;
        forEachSpoiltFile([&](const QString& path, const QString& spoiling) {
            const auto world = Storage::load(path);
            if (!world)
                return;
            // On the same base, it can borrow the clouds and cloth that have been simulated.
            Scenario stored = (*world)->stored();
            if (stored.base->facts().hash == base->facts().hash &&
                !spoiling.contains("elevation") && !spoiling.startsWith("UPDATE terrastage SET")) {
                stored.base = base;
                if (!seen.insert(rowsOf(stored)).second)
                    return;
            }
            qInfo("%s", qPrintable(spoiling));
            desk.editor.document.replace(must(World::build(stored, {}, desk.editor.document.world(),
                                                           {}, SimulationLimit::through({}, 500))),
                                         true);
            desk.editor.reveal(spoiling.contains("entities")
                                   ? Items{.entities = {shown % 2 == 0 ? "lorry" : "patrol"}}
                                   : Items{{"ditch", "bomb", "opening"}, {1}});
            desk.editor.transport.seek(std::chrono::seconds(9));
            if (spoiling.contains("cameras") && !desk.editor.scenario().cameras.empty())
                desk.editor.navigator.ride(desk.editor.scenario().cameras.front().name);
            const QSignalSpy frames(&desk.editor.display, &Display::frameShown);
            QVERIFY(QTest::qWaitFor([&] { return !frames.isEmpty(); }, patienceMs));
            ++shown;
        });
        QVERIFY(shown > 300);
    }
};

TERRASTAGE_SUITE(SpoiltFilesTest);

} // namespace terrastage

#include "SpoiltFilesTest.moc"
