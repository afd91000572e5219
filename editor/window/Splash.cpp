#include "editor/window/Splash.h"

#include <QCoreApplication>

#include <future>

namespace terrastage {

// The first steps cannot tell their share, and a bar with no range keeps moving.
Splash::Splash() : QProgressDialog(Text::tr("Opening the scenario…"), Text::tr("Cancel"), 0, 0) {
    setWindowTitle("TerraStage");
    setMinimumWidth(360);
    setMinimumDuration(std::numeric_limits<int>::max());
    reset(); // or it would show itself after four seconds
}

Result<WorldPointer>
Splash::load(const std::function<Result<WorldPointer>(const Progress&)>& make) {
    using namespace std::chrono_literals;
    std::atomic<int> percent = 0;
    std::atomic<bool> goesOn = true;
    const Progress progress([&](double share) {
        percent = static_cast<int>(99 * share);
        return goesOn.load();
    });
    auto world = std::async(std::launch::async,
                            [&] { return withinMemory([&] { return make(progress); }); });
    if (world.wait_for(700ms) == std::future_status::ready)
        return world.get();

    show();
    while (world.wait_for(25ms) != std::future_status::ready) {
        if (const int done = percent; done > 0) {
            setMaximum(100);
            setValue(done);
        }
        QCoreApplication::processEvents();
        goesOn = !wasCanceled();
    }
    return world.get();
}

} // namespace terrastage
