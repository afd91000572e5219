#include "editor/window/MainWindow.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QApplication>

using namespace terrastage;

int main(int argc, char** argv) {
    // The user's own settings and unsaved work stay out of it.
    const Scratch home;
    qputenv("XDG_CONFIG_HOME", qUtf8Printable(home / "config"));
    qputenv("XDG_DATA_HOME", qUtf8Printable(home / "data"));
    QLocale::setDefault(QLocale::English);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    MainWindow::prepareApplication();
    const QApplication application(argc, argv);
    MainWindow::dressApplication();
    return runSuite(QCoreApplication::arguments());
}
