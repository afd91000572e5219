#include "app/Application.h"

#include "core/basics/Language.h"
#include "editor/window/MainWindow.h"

#include <QApplication>

#include <clocale>

namespace terrastage {
namespace {

std::unique_ptr<QCoreApplication> makeApplication(Screen screen) {
    // Qt keeps these. It gets none of ours, some of which it would take for its own.
    static std::string programName = "terrastage";
    static std::array argv{programName.data()};
    static int argc = 1;
    if (screen == Screen::None)
        return std::make_unique<QCoreApplication>(argc, argv.data());
    if (screen == Screen::Unseen) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false");
    } else {
        MainWindow::prepareApplication();
    }
    auto application = std::make_unique<QApplication>(argc, argv.data());
    MainWindow::dressApplication();
    return application;
}

} // namespace

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

std::unique_ptr<QCoreApplication> startApplication(Screen screen) {
    auto application = makeApplication(screen);
    std::setlocale(LC_NUMERIC, "C"); // Qt has set the user's, and C libraries would read "1,5"
    const QString chosen = screen == Screen::Window ? chosenLanguage() : QString();
    speak(chosen.isEmpty() ? languageOf(QLocale::system()) : chosen);
    return application;
}

} // namespace terrastage
