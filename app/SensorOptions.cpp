#include "app/SensorOptions.h"

namespace terrastage {

namespace {

using SensorChanges = std::vector<std::function<void(SensorSpec&)>>;

Arguments::Option declareNumber(const Arguments& arguments, SensorChanges& changes,
                                const SensorNumber& number) {
    const QByteArray unit =
        QByteArray(number.column).split('_').back().toUpper().replace("SEED", "N");
    return arguments.add(
        number.option, unit.constData(), number.help, [&changes, number](const QString& text) {
            return parseWithin(text, number.least, number.most, false).map([&](double value) {
                changes.emplace_back([member = number.member, value](SensorSpec& sensor) {
                    sensor.*member = value;
                });
            });
        });
}

void declareWord(const Arguments& arguments, SensorChanges& changes, const char* name,
                 const QStringList& words, const QString& help, void (*set)(SensorSpec&, int)) {
    arguments.add(name, qPrintable(words.join('|')), help,
                  [&changes, words, set](const QString& word) -> Result<> {
                      if (!words.contains(word))
                          return fail(
                              Text::tr("\"%1\" is not one of: %2.").arg(word, words.join(", ")));
                      changes.emplace_back([set, index = static_cast<int>(words.indexOf(word))](
                                               SensorSpec& sensor) { set(sensor, index); });
                      return {};
                  });
}

} // namespace

Arguments::Option SensorOptions::declare(const Arguments& arguments, const SensorSpec& usual) {
    m_usual = usual;
    view.width = usual.shape.width;
    view.height = usual.shape.height;
    SensorChanges& changes = view.sensorChanges;
    arguments
        .add("--sensor", "NAME",
             Text::tr("One of the scenario's. Other options change its settings"),
             [this](const QString& name) {
                 names.append(name);
                 return Result<>();
             })
        .repeated();
    arguments.text("--truth", "DIR", truthPath,
                   Text::tr("Write each frame's ranges, masks and boxes there"));
    const auto pose = arguments.text(
        "--pose", "FILE", posePath,
        Text::tr(
            "Rows of time,x,y,z,yaw,pitch,roll,fov, or with lat,lon,alt_m; - is standard input"));
    arguments.flag("--interpolate", interpolates, Text::tr("Move smoothly between the poses"))
        .needs(pose);
    declareTableOptions(arguments, poseTable);
    declareWord(arguments, changes, "--format", pixelFormatNames,
                '(' + pixelFormatNames[static_cast<int>(usual.shape.format)] + ')',
                [](SensorSpec& sensor, int index) {
                    sensor.shape.format = static_cast<PixelFormat>(index);
                });
    declareWord(arguments, changes, "--gain", gainNames,
                Text::tr("Usually infrared is 0.01 K a count in gray16, and otherwise automatic"),
                [](SensorSpec& sensor, int index) { sensor.gain = static_cast<Gain>(index); });
    arguments.add(
        "--lens", "K1,K2,P1,P2,K3", Text::tr("OpenCV's distortion"),
        [&changes](const QString& text) {
            return Arguments::parseList(text, ',', 5).map([&](const std::vector<double>& values) {
                changes.emplace_back([values](SensorSpec& sensor) {
                    std::ranges::copy(values, sensor.lens.begin());
                });
            });
        });
    for (const SensorNumber& number : sensorNumbers())
        declareNumber(arguments, changes, number);
    const QString inPlace = Text::tr("In place of the scenario's, for the picture");
    arguments.number("--visibility", "KM", air.visibilityKm, Weather::minVisibilityM / 1000,
                     Weather::maxVisibilityM / 1000, inPlace);
    arguments.number("--air-c", "CELSIUS", air.airC, Weather::coldestC, Weather::hottestC, inPlace);
    arguments.add("--humidity", "PERCENT", inPlace, [this](const QString& text) {
        return parseWithin(text, 0, 100, false).and_then([this](double percent) -> Result<> {
            if (percent > 0 && percent < 1)
                return fail(Text::tr("Humidity is in percent: for %L1 %, write %2.")
                                .arg(100 * percent)
                                .arg(100 * percent));
            air.humidityPercent = percent;
            return {};
        });
    });
    view.declare(arguments);
    return declareNumber(arguments, changes,
                         {&SensorSpec::rateHz,
                          "rate_hz",
                          "--rate",
                          0.1,
                          1000,
                          1,
                          {},
                          {},
                          Text::tr("Frames a second (%1)").arg(usual.rateHz)});
}

SensorSpec SensorOptions::changed(SensorSpec sensor) const {
    for (const auto& change : view.sensorChanges)
        change(sensor);
    sensor.fov = view.fov.value_or(sensor.fov);
    return sensor;
}

Result<SensorShot> SensorOptions::shotOf(const Moment& moment, const QString& name) const {
    const Scenario& scenario = moment.world->scenario();
    const auto stored = name.isEmpty() ? m_usual : findSensor(scenario.sensors, name);
    RETURN_IF_FAILED(stored);
    const SensorSpec sensor = changed(*stored);
    RETURN_IF_FAILED(checkSensor(sensor));
    ViewOptions mount = view;
    mount.width = sensor.shape.width;
    mount.height = sensor.shape.height;
    if (!view.namesCamera() && posePath.isEmpty())
        mount.cameraName = sensor.camera;
    return mount.camera(moment).map([&](const NamedCamera& camera) {
        return SensorShot{moment.world,
                          moment.time,
                          aimedPath(moment.world, camera, sensor),
                          sensor,
                          view.settings,
                          air,
                          false,
                          posePath.isEmpty() ? carrierOf(camera) : EntityId()};
    });
}

Result<> checkDepth(const SensorSpec& sensor, const QString& destination) {
    if (isInfrared(sensor.look) && sensor.gain == Gain::Usual &&
        sensor.shape.format == PixelFormat::Gray16 &&
        (destination.endsWith(".mp4", Qt::CaseInsensitive) || destination.startsWith("rtp:")))
        return fail(Text::tr("%1 keeps only 8 bits, and would lose the temperatures. Use .mkv or "
                             ".png, or add --gain auto.")
                        .arg(destination));
    return {};
}

} // namespace terrastage
