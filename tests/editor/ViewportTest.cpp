#include "core/files/package/ScenarioFile.h"
#include "core/mesh/Navigation.h"
#include "tests/editor/Desk.h"

#include <QScreen>

#include <sys/resource.h>

namespace terrastage {

using namespace std::chrono_literals;

class ViewportTest : public QObject {
    Q_OBJECT

    /// Counts the pixels that a widget is asked to paint.
    class PaintMeter : public QObject {
    public:
        explicit PaintMeter(QWidget& widget) { widget.installEventFilter(this); }

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Paint)
                for (const QRect& part : static_cast<QPaintEvent*>(event)->region())
                    pixels += part.width() * part.height();
            return false;
        }

        int pixels = 0;
    };

private Q_SLOTS:
    void aPictureAtRestIsRefinedAndThenLeftAlone() {
        Desk desk(withCast(plain(), {truck("a", {500, 500})}));
        const QImage refined = desk.refinedPicture();
        const PaintMeter meter(desk.window.viewport().live());
        QTest::qWait(500);
        QCOMPARE(meter.pixels, 0);

        desk.trigger("adapt");
        const Camera camera = desk.editor.navigator.camera();
        desk.editor.display.clearFrames();
        for (int step = 10; step >= 0; --step) {
            desk.editor.navigator.setCamera(orbited(camera, {500, 500, 100}, step, 0));
            desk.settle();
        }
        QVERIFY(desk.refinedPicture() != refined);
        QCOMPARE(std::ranges::min(desk.editor.display.frames(), {}, &FrameRecord::scale).scale, 1);
    }

    void theScreenShowsThePicture() {
        Desk desk;
        const QWidget& viewport = desk.window.viewport();
        const QPoint centre = viewport.rect().center();
        const auto onScreen = [&] {
            return viewport.screen()->grabWindow(0).toImage().pixelColor(
                viewport.mapToGlobal(centre));
        };
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("Only X11 lets a program read the screen.");
        const QColor drawn = desk.refinedPicture().pixelColor(centre);
        QVERIFY(drawn.lightness() > 30);
        QTRY_COMPARE(onScreen(), drawn);
    }

    void aSeekRepaintsOnlyWhatMoved() {
        Desk desk(withCast(with(plain(), {crater("a", 60, {900, 900})}),
                           {truck("a", {500, 500}, {{500, 700}})}));
        desk.raise("map");
        desk.editor.transport.seek(4s);
        desk.settle();
        for (const char* name : {"viewport", "map", "timeline"}) {
            QWidget& widget = desk.find(name);
            const PaintMeter meter(widget);
            desk.editor.transport.seek(desk.editor.transport.time() + 500ms);
            desk.settle();
            QVERIFY2(meter.pixels < widget.width() * widget.height() / 5, name);
            QVERIFY2((meter.pixels == 0) == (&widget == &desk.window.viewport()), name);
        }
    }

    void aNoticeShowsOverThePictureAndGoes() {
        Desk desk;
        const QImage bare = desk.refinedPicture();
        desk.editor.notices.warn("Mind the gap");
        desk.settle();
        QVERIFY(desk.refinedPicture() != bare);
        desk.find("notice").hide();
        desk.settle();
        QCOMPARE(desk.refinedPicture(), bare);

        QWidget& viewport = desk.window.viewport();
        QCOMPARE(
            desk.window.grab().toImage().pixelColor(viewport.mapTo(&desk.window, QPoint(50, 50))),
            bare.pixelColor(50, 50));
    }

    void aScenarioReopensAsItWasLeft() {
        const Scratch folder;
        for (const char* name : {"a.gpkg", "b.gpkg"})
            must(createScenarioFile(folder / name, plain()));
        Desk desk;
        Workbench& editor = desk.editor;
        const auto open = [&](const char* name) {
            editor.storage.open(folder / name);
            desk.settle();
        };
        open("a.gpkg");
        const Camera camera = Camera::lookingAt({300, 310, 170}, {500, 500, 100});
        editor.navigator.setCamera(camera);
        editor.transport.seek(75s);
        editor.display.change([](DisplaySettings& settings) {
            settings.overlays.contours = true;
            settings.drawing.quality = Quality::Low;
        });
        open("b.gpkg");
        QVERIFY(editor.navigator.camera() != camera && editor.transport.time() == 0s);
        editor.display.change([](DisplaySettings& settings) { settings = {}; });
        open("a.gpkg");
        QVERIFY(editor.navigator.camera() == camera && editor.transport.time() == 75s);
        QVERIFY(editor.display.settings().overlays == Overlays{.contours = true});
        QVERIFY(editor.display.settings().drawing.quality == Quality::Low);
    }

    void aFeedLeavesTheEditorsPriorityAlone() {
        const int before = getpriority(PRIO_PROCESS, 0);
        Desk desk(plain(), "instructor");
        desk.editor.feed.start();
        QTRY_VERIFY_WITH_TIMEOUT(desk.editor.feed.counters().frames() > 3, patienceMs);
        QVERIFY(desk.editor.feed.spareTime() < 1);
        desk.editor.feed.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!desk.editor.feed.isRunning(), patienceMs);
        QCOMPARE(getpriority(PRIO_PROCESS, 0), before);
        QCOMPARE(desk.editor.feed.spareTime(), 1);
    }
};

TERRASTAGE_SUITE(ViewportTest);

} // namespace terrastage

#include "ViewportTest.moc"
