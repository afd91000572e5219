#include "viewport/renderer/sweeps/RoamExperiments.h"

#include "core/statistics/FrameSummary.h"
#include "core/statistics/MeshSurvey.h"
#include "core/terrain/synthetic/Fractal.h"
#include "viewport/renderer/sweeps/Sweep.h"

namespace terrastage {

namespace {

constexpr int tourFrames = 1400;
constexpr int shortFlightFrames = 140;

/// The first frames of the tour, at Lmax 25.
Result<FlightPlan> papersPlan(const FlightPlan& given, int frames) {
    const auto world = makeFractalGround({}).and_then([](const auto& ground) {
        return World::build({ground, {}});
    });
    RETURN_IF_FAILED(world);
    FlightPlan plan{.world = *world,
                    .frames = frames,
                    .part = 1.0 * frames / tourFrames,
                    .width = given.width,
                    .height = given.height,
                    .settings = given.settings};
    plan.settings.mesh = {.deepest = 25, .rawLoop = true};
    return plan;
}

FlightPlan withoutLoop(FlightPlan plan) {
    plan.settings.mesh.mode = MeshMode::Roam;
    return plan;
}

/// Near is where the paper's threshold has Loop smooth level ground, whose evenness is 0.75.
MeshSurvey survey(const FlightPlan& plan) {
    constexpr int views = 5;
    const MeshSettings usual;
    MeshSurvey found((usual.xi / 0.75 - usual.kc) / usual.kbFor(plan.world->scenario().lattice()));
    const auto shotOf = shotsOf(plan);
    for (int view = 0; view < views; ++view) {
        const Shot shot = shotOf(plan.frames * view / views);
        found.add(shot.snapshot.ground, shot.view, plan.settings.mesh);
    }
    return found;
}

/// A level of Loop is worth two depths. Where the pixel error stops ROAM before those, it is
/// lowered too.
FlightPlan roamAsFineAs(const FlightPlan& smoothed) {
    const double wanted = 0.95 * survey(smoothed).nearTriangles();
    FlightPlan plan = withoutLoop(smoothed);
    MeshSettings& mesh = plan.settings.mesh;
    mesh.deepest = std::min(mesh.deepest + 2, deepestSyntheticDepth);
    while (mesh.errorPx > 0.1 && survey(plan).nearTriangles() < wanted)
        mesh.errorPx = std::round(90 * mesh.errorPx - 0.5) / 100;
    return plan;
}

/// Keeps the run, and gives the figures of `measuredColumns`.
Result<std::vector<double>> measure(const FlightPlan& plan, const QString& name, Findings& findings,
                                    const Progress& progress) {
    auto run = fly(plan, progress);
    RETURN_IF_FAILED(run);
    run->name = name;
    const FrameSummary summary = summariseFrames(run->frames);
    const MeshSurvey found = survey(plan);
    findings.runs.push_back(std::make_shared<Run>(std::move(*run)));
    return std::vector{summary.averageFps, std::round(summary.triangles),
                       std::round(found.nearTriangles()), found.errorPx(), found.worstErrorPx()};
}

QStringList measuredColumns(const QString& prefix) {
    return {prefix + "fps", prefix + "triangles", prefix + "near_triangles", prefix + "rms_px",
            prefix + "worst_px"};
}

} // namespace

Result<Findings> compareOnTheTour(const FlightPlan& given, const Progress& progress) {
    constexpr std::size_t groupFrames = 100;
    const auto plan = papersPlan(given, tourFrames);
    RETURN_IF_FAILED(plan);
    Findings findings{
        {"frame", "loop_fps", "roam_fps"},
        {},
        {Text::tr("The tour, averaged by hundreds"), Text::tr("Frame"), Text::tr("Frames/s")}};
    const QString smoothed = Text::tr("ROAM + Loop");
    const QString plain = Text::tr("ROAM");
    const auto withLoop = measure(*plan, smoothed, findings, progress.part(0, 0.5));
    RETURN_IF_FAILED(withLoop);
    const auto without = measure(withoutLoop(*plan), plain, findings, progress.part(0.5, 1));
    RETURN_IF_FAILED(without);

    const QList<QPointF> plainRates = groupRates(findings.runs[1]->frames, groupFrames);
    for (int group = 0; const QPointF& rate : groupRates(findings.runs[0]->frames, groupFrames))
        findings.addRow(QString::number(rate.x()), {rate.y(), plainRates[group++].y()});
    findings.plotColumn("loop_fps", smoothed);
    findings.plotColumn("roam_fps", plain);
    findings.plotLevel(45.13, Text::tr("The paper's ROAM + Loop"), 0);
    findings.plotLevel(36.19, Text::tr("The paper's ROAM"), 1);
    findings.notes
        << Text::tr("ROAM + Loop: %L1 frames/s. ROAM: %L2. The ratio is %L3, and the paper's 1.25.")
               .arg(withLoop->front(), 0, 'f', 1)
               .arg(without->front(), 0, 'f', 1)
               .arg(withLoop->front() / without->front(), 0, 'f', 2)
        << describeDrawing(*findings.runs.front());
    return findings;
}

Result<Findings> compareOverDepths(const FlightPlan& given, const Progress& progress) {
    constexpr double flights = 21;
    auto plan = papersPlan(given, shortFlightFrames);
    RETURN_IF_FAILED(plan);
    const QStringList names{Text::tr("ROAM + Loop"), Text::tr("ROAM at equal Lmax"),
                            Text::tr("ROAM as fine near the eye")};
    Findings findings{
        QStringList("lmax") + measuredColumns("loop_") + measuredColumns("roam_") +
            measuredColumns("fine_"),
        {},
        {Text::tr("ROAM + Loop against ROAM"), Text::tr("Lmax"), Text::tr("Frames/s")}};
    for (int depth = 15; depth <= 45; depth += 5) {
        plan->settings.mesh.deepest = depth;
        std::vector<double> row;
        for (int kind = 0;
             const FlightPlan& flown : {*plan, withoutLoop(*plan), roamAsFineAs(*plan)}) {
            const auto done = static_cast<double>(findings.runs.size());
            const auto figures =
                measure(flown, Text::tr("%1, %2").arg(names[kind++]).arg(depth), findings,
                        progress.part(done / flights, (done + 1) / flights));
            RETURN_IF_FAILED(figures);
            row.insert(row.end(), figures->begin(), figures->end());
        }
        findings.addRow(QString::number(depth), row);
    }
    for (int kind = 0; const char* column : {"loop_fps", "roam_fps", "fine_fps"})
        findings.plotColumn(column, names[kind++]);
    const double smoothedFps = findings.meanOf("loop_fps");
    findings.notes << Text::tr("ROAM + Loop has %L1 times ROAM's rate at equal Lmax, and %L2 times "
                               "at equally fine triangles near the eye. The paper's ratio is 1.25.")
                          .arg(smoothedFps / findings.meanOf("roam_fps"), 0, 'f', 2)
                          .arg(smoothedFps / findings.meanOf("fine_fps"), 0, 'f', 2)
                   << describeDrawing(*findings.runs.front());
    return findings;
}

Result<Findings> compareThresholds(const FlightPlan& given, const Progress& progress) {
    constexpr int thresholds = 39;
    auto plan = papersPlan(given, shortFlightFrames);
    RETURN_IF_FAILED(plan);
    Findings findings{QStringList("xi") + measuredColumns({}),
                      {},
                      {Text::tr("Frame rate against Loop's threshold, at Lmax 25"), Text::tr("xi"),
                       Text::tr("Frames/s")}};
    for (int step = 0; step < thresholds; ++step) {
        const QString xi = QString::number(plan->settings.mesh.xi = 10 * (step + 1));
        const auto figures =
            measure(*plan, "xi " + xi, findings,
                    progress.part(1.0 * step / thresholds, (step + 1.0) / thresholds));
        RETURN_IF_FAILED(figures);
        findings.addRow(xi, *figures);
    }
    findings.plotColumn("fps", Text::tr("ROAM + Loop"));
    findings.plot.selection = Span{175, 210};
    findings.notes << Text::tr("The paper's best thresholds, 175 to 210, are shaded.")
                   << describeDrawing(*findings.runs.front());
    return findings;
}

} // namespace terrastage
