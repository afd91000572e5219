#include "editor/window/Splash.h"

#include <QProgressDialog>

#include <future>

namespace terrastage {

Result<WorldPointer>
loadBehindSplash(const std::function<Result<WorldPointer>(const Progress&)>& load) {
    using namespace std::chrono_literals;
    std::atomic<int> percent = 0;
    std::atomic<bool> goesOn = true;
    const Progress progress([&](double share) {
        percent = static_cast<int>(99 * share);
        return goesOn.load();
    });
    auto world = std::async(std::launch::async,
                            [&] { return withinMemory([&] { return load(progress); }); });
    if (world.wait_for(700ms) == std::future_status::ready)
        return world.get();

    // The first steps cannot tell their share, and a bar with no range keeps moving.
    QProgressDialog splash(Text::tr("Opening the scenario…"), Text::tr("Cancel"), 0, 0);
    splash.setWindowTitle("TerraStage");
    splash.setMinimumWidth(360);
    splash.show();
    while (world.wait_for(25ms) != std::future_status::ready) {
        if (const int done = percent; done > 0) {
            splash.setMaximum(100);
            splash.setValue(done);
        }
        QCoreApplication::processEvents();
        goesOn = !splash.wasCanceled();
    }
    return world.get();
}

} // namespace terrastage
