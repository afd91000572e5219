#include "editor/window/MainWindow.h"
#include "tests/benchmarks/Measuring.h"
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
    const std::size_t ran = benchmark::RunSpecifiedBenchmarks();
    for (const QString& target : Scorecard::missed())
        qWarning("Missed: %s", qPrintable(target));
    return ran > 0 && Scorecard::missed().isEmpty() ? 0 : 1;
}
