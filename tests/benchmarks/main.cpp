#include "editor/window/MainWindow.h"
#include "tests/support/Fixtures.h"

#include <QApplication>
#include <benchmark/benchmark.h>

using namespace terrastage;

int main(int argc, char** argv) {
    const Scratch home;
    qputenv("XDG_CONFIG_HOME", qUtf8Printable(home / "config"));
    qputenv("XDG_DATA_HOME", qUtf8Printable(home / "data"));
    MainWindow::prepareApplication();
    const QApplication application(argc, argv);
    MainWindow::dressApplication();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
