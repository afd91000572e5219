#include "core/basics/Numbers.h"
#include "editor/feed/InjectionForms.h"
#include "editor/framework/CommonFields.h"
#include "editor/framework/FileQuestions.h"

namespace terrastage {

namespace {

QStringList namesOfStored(const auto& things) {
    QStringList names;
    for (const auto& thing : things)
        names.append(thing.name);
    return names;
}

/// Choosing a stored sensor's name takes its settings. Any other name is for a new one.
void addStoringFields(Form& form, Editor& editor, const Binding<SensorSpec>& sensor,
                      const Form::Test& isIdle) {
    const auto stored = [&editor, sensor] {
        return findSensor(editor.scenario().sensors, sensor.get().name);
    };
    const auto choose = [&editor](SensorSpec& own, const QString& name) {
        if (name != own.name)
            own = findSensor(editor.scenario().sensors, name.trimmed()).value_or(own);
        own.name = name.trimmed();
    };
    form.name(
            Text::tr("Stored as"),
            [&editor] { return QStringList("") + namesOfStored(editor.scenario().sensors); },
            sensor.as([](const SensorSpec& own) { return own.name; }, choose))
        .tip(Text::tr("Choose a stored sensor, or type a name to store these settings under"))
        .enabledIf(isIdle);
    const auto store = [&editor, sensor] {
        editor.document.apply(Text::tr("Store sensor"),
                              Edit{.sensors = withSensor(editor.scenario().sensors, sensor.get())});
    };
    const auto remove = [&editor, stored] {
        std::vector<SensorSpec> sensors = editor.scenario().sensors;
        std::erase(sensors, *stored());
        editor.document.apply(Text::tr("Delete sensor"), Edit{.sensors = sensors});
    };
    form.buttons({{Text::tr("Store"), store,
                   [sensor, stored] {
                       return !sensor.get().name.isEmpty() &&
                              stored().value_or(SensorSpec()) != sensor.get();
                   }},
                  {Text::tr("Delete"), remove, [stored] { return stored().has_value(); }}});
}

void addNumbers(Form& form, const Binding<SensorSpec>& sensor,
                std::span<const SensorNumber> numbers) {
    for (const SensorNumber& number : numbers) {
        const Form::Row row =
            form.number(number.title, {number.least, number.most, number.decimals, number.unit},
                        sensor[number.member])
                .tip(number.help);
        if (number.member == &SensorSpec::netdMk || number.member == &SensorSpec::patternMk)
            row.shownIf([sensor] { return isInfrared(sensor.get().look); });
    }
}

void addLensField(Form& form, Editor& editor, const Binding<SensorSpec>& sensor) {
    const auto show = [sensor] {
        QStringList parts;
        for (const double coefficient : sensor.get().lens)
            parts.append(formatNumber(coefficient));
        return sensor.get().lens == noDistortion ? QString() : parts.join(", ");
    };
    const auto take = [&editor, sensor](const QString& text) {
        const QStringList parts =
            QString(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts);
        SensorSpec own = sensor.get();
        for (int index = 0; double& coefficient : own.lens)
            coefficient = parseNumber(parts.value(index++, "0")).value_or(qQNaN());
        if (parts.size() > std::ssize(own.lens) || !checkSensor(own))
            return editor.notices.warn(
                Text::tr("A lens is up to five numbers: k1, k2, p1, p2, k3."));
        const View view{{.fov = own.fov > 0 ? own.fov : editor.navigator.camera().fov},
                        own.shape.width,
                        own.shape.height};
        if (editor.notices.succeeded(Lens::make(own.lens, view)))
            sensor.set(own);
    };
    form.text(Text::tr("Lens"), Binding<QString>::through(show, take), "k1, k2, p1, p2, k3")
        .tip(Text::tr("OpenCV's distortion"));
}

void addShapeFields(Form& form, const Binding<SensorSpec>& sensor, const Form::Test& isIdle) {
    const Binding<PictureShape> shape = sensor[&SensorSpec::shape];
    const Form::Range sides{16, longestPictureSide, 0, Text::tr("px")};
    form.whole(Text::tr("Width"), sides, shape[&PictureShape::width]).enabledIf(isIdle);
    form.whole(Text::tr("Height"), sides, shape[&PictureShape::height]).enabledIf(isIdle);
    form.choice<PixelFormat>(Text::tr("Pixels"),
                             {{Text::tr("8-bit grey"), PixelFormat::Gray8},
                              {Text::tr("16-bit grey"), PixelFormat::Gray16},
                              {Text::tr("24-bit colour"), PixelFormat::Rgb24}},
                             shape[&PictureShape::format])
        .enabledIf(isIdle);
    form.number(Text::tr("Rate"), {1, 240, 1, Text::tr("Hz")}, sensor[&SensorSpec::rateHz])
        .enabledIf(isIdle);
}

} // namespace

void addSensorFields(Form& form, Editor& editor, LiveFeed& feed) {
    const auto isIdle = [&feed] { return !feed.isRunning(); };
    const auto isUnsteered = [&feed] { return feed.setup.posePath.isEmpty(); };
    const Binding<SensorSettings> settings(
        [&feed] { return feed.director.sensor(); },
        [&feed](const auto& change) { feed.director.changeSensor(change); });
    const Binding<SensorSpec> sensor = settings[&SensorSettings::spec];
    const std::vector<SensorNumber> numbers = sensorNumbers();
    constexpr std::size_t aims = 2; // pan and tilt come first

    form.heading(Text::tr("Sensor"));
    addStoringFields(form, editor, sensor, isIdle);
    addNameChoice(
        form, Text::tr("Camera"), Text::tr("The viewport's"),
        [&editor] { return namesOfStored(editor.scenario().cameras); }, sensor[&SensorSpec::camera])
        .enabledIf(isUnsteered);
    addLookChoice(form, sensor[&SensorSpec::look]);
    form.number(Text::tr("Field of view"), {0, 170, 1, "°", Text::tr("The camera's")},
                sensor[&SensorSpec::fov])
        .tip(Text::tr("Poses that have a column fov take its place"));
    addNumbers(form, sensor, std::span(numbers).first(aims));
    form.check(Text::tr("Show the truth on the monitor"), settings[&SensorSettings::showsTruth])
        .tip(Text::tr("Boxes and masks. They never reach the card"));
    addShapeFields(form, sensor, isIdle);
    form.choice<Gain>(Text::tr("Gain"),
                      {{Text::tr("Usual"), Gain::Usual},
                       {Text::tr("Automatic"), Gain::Automatic},
                       {Text::tr("Fixed"), Gain::Fixed}},
                      sensor[&SensorSpec::gain])
        .tip(Text::tr("Usually infrared is 0.01 K a count in gray16, and otherwise automatic"));
    addLensField(form, editor, sensor);
    addNumbers(form, sensor, std::span(numbers).subspan(aims));

    form.check(Text::tr("Keep the pixel error"), settings[&SensorSettings::keepsError])
        .tip(Text::tr("Otherwise the mesh gets coarser while frames are close to being late"));
    const Binding<Lettering> lettering = settings[&SensorSettings::lettering];
    form.check(Text::tr("Time code"), lettering[&Lettering::timeCode]);
    form.check(Text::tr("Frame counter"), lettering[&Lettering::frameCounter]);
    form.choice<std::optional<TestPattern>>(Text::tr("Pattern"),
                                            {{Text::tr("None"), {}},
                                             {Text::tr("Bars"), TestPattern::Bars},
                                             {Text::tr("Ramp"), TestPattern::Ramp},
                                             {Text::tr("Chequers"), TestPattern::Chequers},
                                             {Text::tr("Sweep"), TestPattern::Sweep}},
                                            settings[&SensorSettings::pattern]);
    addPathField(form, Text::tr("Poses"), Text::tr("A table or a pipe"), feed.setup.posePath,
                 [&form] {
                     return askForFile(&form, Text::tr("Poses"),
                                       Text::tr("Tables (*.csv *.tsv *.xlsx *.ods)"));
                 })
        .tip(Text::tr("Rows of time,x,y,z,yaw,pitch,roll,fov, by which the equipment under test "
                      "steers the camera"))
        .enabledIf(isIdle);
    form.check(Text::tr("Move smoothly between the poses"), feed.setup.interpolatesPoses)
        .shownIf(std::not_fn(isUnsteered))
        .enabledIf(isIdle);
}

void addOtherSensorFields(Form& form, Editor& editor, LiveFeed& feed) {
    const auto isIdle = [&feed] { return !feed.isRunning(); };
    const auto names = [&editor] { return namesOfStored(editor.scenario().sensors); };
    form.heading(Text::tr("Other sensors")).shownIf([names] { return !names().isEmpty(); });
    const OtherFeed* before = nullptr;
    for (int number = 2; OtherFeed & other : feed.setup.others) {
        const auto isUsed = [&other] { return !other.sensor.isEmpty(); };
        addNameChoice(form, Text::tr("Sensor %1").arg(number), Text::tr("None"), names,
                      other.sensor)
            .tip(Text::tr("A stored sensor that is fed as well, on the same clock"))
            .shownIf([=] {
                return isUsed() || (before ? !before->sensor.isEmpty() : !names().isEmpty());
            })
            .enabledIf(isIdle);
        form.text(Text::tr("Address %1").arg(number++), other.address)
            .shownIf(isUsed)
            .enabledIf(isIdle);
        before = &other;
    }
}

} // namespace terrastage
