#include "editor/window/Splash.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <thread>

namespace terrastage {

class SplashTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void barIsBusyUntilAShareIsKnown() {
        std::atomic<double> share = 0;
        QList<int> maximums;
        int shownPercent = 0;
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, this, [&] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                auto* splash = qobject_cast<QProgressDialog*>(window);
                if (!splash || !splash->isVisible())
                    continue;
                maximums.append(splash->maximum());
                share = 0.5;
                if (shownPercent = splash->value(); shownPercent > 0)
                    splash->cancel();
            }
        });
        watcher.start(10);

        const auto world = Splash().load([&](const Progress& progress) -> Result<WorldPointer> {
            for (;;) {
                RETURN_IF_FAILED(progress.report(share));
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
        });
        QVERIFY(!world);
        QCOMPARE(maximums.first(), 0);
        QCOMPARE(maximums.last(), 100);
        QCOMPARE(shownPercent, 49);
    }
};

TERRASTAGE_SUITE(SplashTest);

} // namespace terrastage

#include "SplashTest.moc"
