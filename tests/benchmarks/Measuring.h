#pragma once

#include <QStringList>
#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>

namespace terrastage {

/// Registers a function that measures a ratio, and runs it once.
#define TERRASTAGE_BENCHMARK(function) BENCHMARK(function)->Iterations(1)->Unit(benchmark::kSecond)

/// Shows figures beside a benchmark's name, and whether they meet their targets.
class Scorecard {
public:
    explicit Scorecard(benchmark::State& state) : m_state(state) { m_state.KeepRunning(); }
    ~Scorecard();
    Scorecard(const Scorecard&) = delete;
    Scorecard& operator=(const Scorecard&) = delete;

    /// By all benchmarks so far.
    static QStringList& missed();

    void note(const char* name, double value);
    void quote(const QString& text) { m_text += QString('\n' + text).replace('\n', "\n    "); }
    void atLeast(const char* name, double value, double target) {
        judge(name, value, ">=", target, value >= target);
    }
    void atMost(const char* name, double value, double target) {
        judge(name, value, "<=", target, value <= target);
    }

private:
    void judge(const char* name, double value, const char* relation, double target, bool isMet);

    benchmark::State& m_state;
    QString m_text;
};

/// Handles events, as the editor's own loop does.
void runFor(std::chrono::milliseconds duration);

double medianMs(int runs, const std::function<void()>& work);

struct ProgramRun {
    double seconds = 0;
    double peakMiB = 0;
    std::vector<double> residentMiB; ///< Every 5 ms.
    QByteArray output;
};

/// Runs the `terrastage` beside this program, to its end.
ProgramRun runProgram(const QStringList& arguments, const QString& inputFile = {});

} // namespace terrastage
