#include "app/SharedOptions.h"

#include "app/Console.h"
#include "core/files/package/ScenarioFile.h"
#include "core/files/tables/Encodings.h"
#include "core/files/tables/TimeText.h"
#include "core/mesh/Viewpoints.h"
#include "core/scenario/Problems.h"
#include "core/world/Following.h"

#include <QFileInfo>

namespace terrastage {
namespace {

Arguments::Option declarePoint(const Arguments& arguments, const char* name,
                               std::optional<Vec3>& point, const QString& help) {
    return arguments.add(name, "X,Y,Z", help, [&point](const QString& text) {
        return Arguments::parseList(text, ',', 3).map([&](const std::vector<double>& values) {
            point = Vec3(values.data());
        });
    });
}

void warnOfProblems(const World& world) {
    constexpr std::size_t maxShown = 5;
    std::vector<Problem> problems = world.problems();
    std::erase_if(problems, [](const Problem& problem) { return !problem.isFault; });
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), maxShown)))
        printWarning(problem.message);
    if (problems.size() > maxShown)
        printWarning(Text::tr("More problems: %L1. The editor lists them all.")
                         .arg(problems.size() - maxShown));
}

} // namespace

Arguments::Option declareTime(const Arguments& arguments, QString& time) {
    return arguments.add(
        "--time", "T",
        Text::tr("Seconds from the start, or 1m30s, 00:01:30, or a date with a time"),
        [&time](const QString& text) {
            time = text;
            return checkTimeForm(text);
        });
}

Result<Time> resolveTime(const QString& time, const Scenario& scenario) {
    return parseTime(time, {.start = scenario.settings.start})
        .or_else([](const Error& error) -> Result<Time> { return failAt("--time", error); });
}

void MomentOptions::declare(const Arguments& arguments) {
    arguments.text("scenario", "FILE", path, Text::tr("A scenario, such as exercise.gpkg"))
        .required();
    declareTime(arguments, time);
    declareTake(arguments, take);
}

void declareTake(const Arguments& arguments, QString& take) {
    arguments.text("--take", "NAME", take,
                   Text::tr("A take, or none for the plan. By default the latest take, unless the "
                            "plan has been edited since"));
}

Result<WorldPointer> wholeWorldOf(const Scenario& stored, const QString& take,
                                  const WorldPointer& lender) {
    auto world = World::build(stored, take, lender, consoleProgress(Text::tr("Simulating")));
    if (world)
        warnOfProblems(**world);
    return world;
}

void declareTimeReading(const Arguments& arguments, TimeReading& times) {
    arguments.choice<TwoPartTime>(
        "--time-format", times.twoParts,
        {{"mm:ss", TwoPartTime::MinutesSeconds}, {"hh:mm", TwoPartTime::HoursMinutes}},
        Text::tr("What 05:30 means"));
    arguments.choice<bool>(
        "--time-origin", times.isClock, {{"elapsed", false}, {"clock", true}},
        Text::tr("Whether times count from the start, or are times of day (elapsed)"));
}

Result<Moment> MomentOptions::open(bool stopsAtTime) const {
    auto scenario = openScenario(path);
    RETURN_IF_FAILED(scenario);
    const auto resolved = resolveTime(time, *scenario);
    RETURN_IF_FAILED(resolved);
    const auto world =
        World::build(*scenario, take, nullptr, consoleProgress(Text::tr("Simulating")),
                     stopsAtTime ? SimulationLimit::through(*resolved) : SimulationLimit());
    RETURN_IF_FAILED(world);
    warnOfProblems(**world);
    return Moment{*world, *resolved};
}

void declareForce(const Arguments& arguments, bool& force) {
    arguments.flag("--force", force,
                   Text::tr("Let an output replace a scenario, or a file of another kind"));
}

Arguments::Option declareTextEncoding(const Arguments& arguments, QString& encoding) {
    return arguments.add(
        "--text-encoding", "NAME",
        Text::tr("Of text that is not Unicode: gbk, windows-1252, shift_jis and so on"),
        [&encoding](const QString& name) { return checkEncoding(encoding = name); });
}

void declareTableOptions(const Arguments& arguments, TableOptions& options) {
    declareTextEncoding(arguments, options.encoding);
    arguments.text("--sheet", "NAME", options.sheet, Text::tr("Where a workbook has several"));
}

void ViewOptions::declare(const Arguments& arguments) {
    const auto eyeOption = declarePoint(
        arguments, "--eye", eye, Text::tr("Where the camera is, in the scenario's coordinates"));
    const auto targetOption =
        declarePoint(arguments, "--target", target, Text::tr("What it looks at"));
    eyeOption.needs(targetOption);
    targetOption.needs(eyeOption);
    arguments.text("--camera", "NAME", cameraName, Text::tr("One of the scenario's cameras"))
        .excludes(eyeOption);
    arguments.number("--fov", "DEG", fov, 0.1, 170.0, Text::tr("The vertical field of view (45)"));
    arguments.choice<ShownEffects>("--effects", settings.effects,
                                   {{"all", ShownEffects::All},
                                    {"no-cloud", ShownEffects::NoCloud},
                                    {"none", ShownEffects::None}},
                                   Text::tr("Which explosions and smoke are drawn (all)"));
    arguments.choice<bool>("--shadows", settings.shadows, {{"yes", true}, {"no", false}},
                           Text::tr("Of actors, props and cloth (yes)"));
    declarePicture(arguments);
    declareMesh(arguments);
}

void ViewOptions::declarePicture(const Arguments& arguments) {
    arguments.add("--size", "WxH", Text::tr("In pixels (%1x%2)").arg(width).arg(height),
                  [this](const QString& text) {
                      return parsePictureSize(text).map([this](const std::pair<int, int>& size) {
                          std::tie(width, height) = size;
                          sensorChanges.emplace_back([size](SensorSpec& sensor) {
                              std::tie(sensor.shape.width, sensor.shape.height) = size;
                          });
                      });
                  });
    arguments.choice<Quality>(
        "--quality", settings.quality,
        {{"low", Quality::Low}, {"medium", Quality::Medium}, {"high", Quality::High}},
        Text::tr("By default high with a graphics card, and medium without"));
    const QStringList looks = lookNames + QStringList("thermal");
    arguments.add(
        "--look", qPrintable(looks.join('|')),
        Text::tr("What kind of camera sees it (visible). thermal is lwir with a fixed gain"),
        [this, looks](const QString& name) -> Result<> {
            if (!looks.contains(name))
                return fail(Text::tr("\"%1\" is not one of: %2.").arg(name, looks.join(", ")));
            const bool isFixed = name == "thermal";
            settings.look = isFixed ? Look::Lwir : static_cast<Look>(looks.indexOf(name));
            sensorChanges.emplace_back([isFixed, look = settings.look](SensorSpec& sensor) {
                sensor.look = look;
                sensor.gain = isFixed ? Gain::Fixed : sensor.gain;
            });
            return {};
        });
}

void ViewOptions::declareMesh(const Arguments& arguments) {
    MeshSettings& mesh = settings.mesh;
    arguments.choice<MeshMode>(
        "--mode", mesh.mode,
        {{"roam-loop", MeshMode::RoamLoop}, {"roam", MeshMode::Roam}, {"full", MeshMode::Full}},
        Text::tr("How to mesh the ground (roam-loop)"));
    arguments.number("--error-px", "E", mesh.errorPx, 0.1, 100.0,
                     Text::tr("How far any sample may be drawn from its place (1)"));
    arguments.number("--budget", "N", mesh.triangleBudget, 2, 10'000'000,
                     Text::tr("The most ROAM triangles; it outranks the error"));
    arguments.number("--lmax", "N", mesh.deepest, 0, deepestSyntheticDepth,
                     Text::tr("The deepest that ROAM goes, craters aside (45)"));
    arguments.number("--xi", "X", mesh.xi, 0.0, 1e6,
                     Text::tr("Loop smooths where (kb d + kc) T is under this (200)"));
    arguments.number("--kb", "K", mesh.kb, 0.0, 1e3,
                     Text::tr("Per metre (1, or 10 a base cell where that is less)"));
    arguments.number("--kc", "K", mesh.kc, 0.0, 1e6, Text::tr("(1)"));
    arguments.number("--loop-levels", "N", mesh.loopLevels, 1, 3, Text::tr("(1)"));
    arguments.number("--crease-angle", "DEG", mesh.creaseAngle, 0.0, 180.0,
                     Text::tr("Sharper folds stay sharp (45)"));
    arguments.flag("--raw-loop", mesh.rawLoop,
                   Text::tr("Let Loop leave the data, as in the paper"));
}

Result<NamedCamera> ViewOptions::camera(const Moment& moment) const {
    const Scenario& scenario = moment.world->scenario();
    if (eye && eye == target)
        return fail(
            Text::tr("--eye and --target are the same point, so the camera has no direction."));
    if (const auto groundM = eye ? groundOver(*moment.world, *eye, moment.time) : std::nullopt)
        printWarning(Text::tr("--eye is under the ground, which is %L1 m above the sea there. "
                              "Heights are above the sea.")
                         .arg(*groundM, 0, 'f', 1));
    if (cameraName.isEmpty()) {
        const double angle = fov.value_or(45);
        return NamedCamera{
            {},
            {{{},
              eye ? Camera::lookingAt(*eye, *target, angle)
                  : overviewCamera(scenario.base->facts(), 1.0 * width / height, angle)}}};
    }
    return scenario.findCamera(cameraName).map([this](const NamedCamera* found) {
        NamedCamera camera = *found;
        for (CameraKey& key : camera.keys)
            key.camera.fov = fov.value_or(key.camera.fov);
        return camera;
    });
}

void FlightOptions::declare(const Arguments& arguments) {
    moment.declare(arguments);
    arguments.number("--frames", "N", frames, 1, 10'000'000,
                     Text::tr("For each whole flight (%1)").arg(frames));
    arguments.number("--repeat", "N", repeats, 1, maxRepeats,
                     Text::tr("How often to fly it, so that noise shows (%1)").arg(repeats));
    const auto play = arguments.flag(
        "--play", plays,
        Text::tr(
            "Play the exercise from --time in even steps. With no camera, look at its events"));
    arguments
        .add("--to", "T2", Text::tr("Where the playing ends (the exercise's end)"),
             [this](const QString& text) { return checkTimeForm(end = text); })
        .needs(play);
    view.declare(arguments);
}

Result<FlightPlan> FlightOptions::plan() const {
    const auto start = moment.openWhole();
    RETURN_IF_FAILED(start);
    const Scenario& scenario = start->world->scenario();
    const auto until = end.isEmpty() ? start->world->endTime() : resolveTime(end, scenario);
    RETURN_IF_FAILED(until);
    return view.camera(*start).map([&](const NamedCamera& path) {
        return FlightPlan{.world = start->world,
                          .time = start->time,
                          .path = view.namesCamera() ? std::optional(path) : std::nullopt,
                          .frames = frames,
                          .width = view.width,
                          .height = view.height,
                          .fov = view.fov,
                          .settings = view.settings,
                          .until = plays ? std::optional(*until) : std::nullopt,
                          .repeats = repeats};
    });
}

} // namespace terrastage
