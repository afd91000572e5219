#include "viewport/renderer/sweeps/Settings.h"

#include "core/basics/Numbers.h"

namespace terrastage {

namespace {

MeshSettings& meshOf(FlightPlan& plan) {
    return plan.settings.mesh;
}

struct Limits {
    double least;
    double most;
};

/// `valueIn` gives a reference to an int, a double or an optional double.
Setting number(const char* name, const QString& title, const char* example, Limits limits,
               auto valueIn) {
    using Value = std::remove_reference_t<decltype(valueIn(std::declval<FlightPlan&>()))>;
    using Number = std::conditional_t<std::is_integral_v<Value>, int, double>;
    return {name,
            title,
            example,
            true,
            [=](FlightPlan& plan, const QString& text) {
                return parseWithin(text, limits.least, limits.most, std::is_integral_v<Value>)
                    .map([&](double value) { valueIn(plan) = static_cast<Number>(value); });
            },
            [=](FlightPlan plan) {
                const std::optional<double> value = valueIn(plan);
                return value ? formatNumber(*value) : QString();
            }};
}

template <class Value>
Setting meshNumber(const char* name, const QString& title, const char* example, Limits limits,
                   Value MeshSettings::*member) {
    return number(name, title, example, limits,
                  [member](FlightPlan& plan) -> Value& { return meshOf(plan).*member; });
}

/// The words are in the order of the values, which count from 0.
template <class Value>
Setting choice(const char* name, const QString& title, const QString& words, auto valueIn) {
    const QStringList list = words.split(',');
    return {name,
            title,
            words,
            false,
            [=](FlightPlan& plan, const QString& text) -> Result<> {
                if (!list.contains(text))
                    return fail(Text::tr("\"%1\" is not one of: %2.").arg(text, list.join(", ")));
                valueIn(plan) = static_cast<Value>(list.indexOf(text));
                return {};
            },
            [=](FlightPlan plan) {
                const std::optional<Value> value = valueIn(plan);
                return value ? list.at(static_cast<int>(*value)) : QString();
            }};
}

Setting kindOfCamera() {
    Setting setting = choice<Look>(
        "look", Text::tr("Look"), lookNames.join(','),
        [](FlightPlan & plan) -> auto& { return plan.settings.look; });
    setting.set = [set = setting.set](FlightPlan& plan, const QString& text) {
        return set(plan, text == "thermal" ? "lwir" : text);
    };
    return setting;
}

Setting pictureSize() {
    return {
        "size",
        Text::tr("Size"),
        "256x256,640x480,1024x768",
        false,
        [](FlightPlan& plan, const QString& text) {
            return parsePictureSize(text).map(
                [&](const std::pair<int, int>& size) { std::tie(plan.width, plan.height) = size; });
        },
        [](const FlightPlan& plan) { return QString("%1x%2").arg(plan.width).arg(plan.height); }};
}

} // namespace

std::vector<Setting> sweptSettings() {
    return {meshNumber("error-px", Text::tr("Pixel error"), "0.5,1,2,4,8", {0.1, 100},
                       &MeshSettings::errorPx),
            choice<MeshMode>(
                "mode", Text::tr("Mesh"), "roam-loop,roam,full",
                [](FlightPlan & plan) -> auto& { return meshOf(plan).mode; }),
            meshNumber("lmax", Text::tr("Lmax"), "10:22:2", {0, deepestSyntheticDepth},
                       &MeshSettings::deepest),
            meshNumber("budget", Text::tr("Budget"), "5000:25000:5000", {0, 1e7},
                       &MeshSettings::triangleBudget),
            meshNumber("xi", Text::tr("xi"), "0:800:200", {0, 1e6}, &MeshSettings::xi),
            meshNumber("kb", Text::tr("kb"), "0.25,0.5,1,2", {0, 1e3}, &MeshSettings::kb),
            meshNumber("kc", Text::tr("kc"), "0:200:50", {0, 1e6}, &MeshSettings::kc),
            meshNumber("loop-levels", Text::tr("Loop levels"), "1:3:1", {1, 3},
                       &MeshSettings::loopLevels),
            meshNumber("crease-angle", Text::tr("Crease angle"), "0:90:30", {0, 180},
                       &MeshSettings::creaseAngle),
            choice<bool>(
                "raw-loop", Text::tr("The paper's raw rule"), "no,yes",
                [](FlightPlan & plan) -> auto& { return meshOf(plan).rawLoop; }),
            choice<Quality>(
                "quality", Text::tr("Quality"), "low,medium,high",
                [](FlightPlan & plan) -> auto& { return plan.settings.quality; }),
            kindOfCamera(),
            choice<bool>(
                "shadows", Text::tr("Shadows"), "no,yes",
                [](FlightPlan & plan) -> auto& { return plan.settings.shadows; }),
            choice<ShownEffects>(
                "effects", Text::tr("Effects"), "all,no-cloud,none",
                [](FlightPlan & plan) -> auto& { return plan.settings.effects; }),
            number(
                "fov", Text::tr("Field of view"), "15:90:15", {0.1, 170},
                [](FlightPlan & plan) -> auto& { return plan.fov; }),
            pictureSize()};
}

Result<Setting> findSetting(const QString& name) {
    QStringList names;
    for (const Setting& setting : sweptSettings()) {
        if (setting.name == name)
            return setting;
        names << setting.name;
    }
    return fail(Text::tr("\"%1\" is not one of: %2.").arg(name, names.join(", ")));
}

Run describeRun(const QString& name, const Renderer& renderer, const Shot& shot,
                DrawSettings settings) {
    settings.quality = settings.quality.value_or(renderer.defaultQuality());
    const FlightPlan plan{.world = {}, .settings = settings};
    QStringList options; // those that a command would need in order to repeat it
    for (const Setting& setting : sweptSettings())
        if (const QString value = setting.get(plan); value != setting.get({}))
            options << setting.name + ' ' + value;
    return {name, renderer.deviceName(),
            QString("%1x%2").arg(shot.view.width).arg(shot.view.height), options.join(", "),
            shot.snapshot.ground.base->facts().hash};
}

} // namespace terrastage
