#include "core/scenario/tables/Choices.h"

namespace terrastage {

namespace {

constexpr std::array lensColumns{"k1", "k2", "p1", "p2", "k3"};

TableSpec makeSensorSpec() {
    std::vector<ColumnSpec> columns{
        {"name", OFTString},    {"camera", OFTString}, {"look", OFTString},
        {"format", OFTString},  {"gain", OFTString},   {"width", OFTInteger},
        {"height", OFTInteger}, {"rate_hz", OFTReal},  {"fov", OFTReal}};
    for (const char* column : lensColumns)
        columns.push_back({column, OFTReal});
    for (const SensorNumber& number : sensorNumbers())
        columns.push_back({number.column, OFTReal});
    return {"sensors", wkbNone, columns, {"name"}, true};
}

const TableSpec sensorSpec = makeSensorSpec();

Result<> checkStoredSensor(const SensorSpec& sensor) {
    return sensor.name.trimmed().isEmpty() ? fail(Text::tr("a sensor needs a name."))
                                           : checkSensor(sensor);
}

Result<> readSensor(const Record& record, Scenario& scenario) {
    SensorSpec sensor{record.text("name"), record.text("camera")};
    RETURN_IF_FAILED(readChoice(record, "look", lookNames, sensor.look));
    RETURN_IF_FAILED(readChoice(record, "format", pixelFormatNames, sensor.shape.format));
    RETURN_IF_FAILED(readChoice(record, "gain", gainNames, sensor.gain));
    const auto read = [&](const char* column, double& value) {
        value = record.number(column).value_or(value);
    };
    for (const auto& [column, side] :
         {std::pair("width", &sensor.shape.width), {"height", &sensor.shape.height}})
        *side =
            static_cast<int>(std::fmin(std::fmax(record.number(column).value_or(*side), 0), 1e9));
    read("rate_hz", sensor.rateHz);
    read("fov", sensor.fov);
    for (std::size_t index = 0; index < lensColumns.size(); ++index)
        read(lensColumns.at(index), sensor.lens.at(index));
    for (const SensorNumber& number : sensorNumbers())
        read(number.column, sensor.*number.member);
    return checkStoredSensor(sensor).map([&] { scenario.sensors.push_back(sensor); });
}

Result<> readSensors(Tables& package, Scenario& scenario) {
    scenario.sensors.clear();
    return package.read(sensorSpec,
                        [&](const Record& record) { return readSensor(record, scenario); });
}

void writeSensors(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const SensorSpec& sensor : scenario.sensors) {
        appendRecord(writers, [&sensor](Record& record) {
            record.setText("name", sensor.name);
            record.setText("camera", sensor.camera);
            writeChoice(record, "look", lookNames, sensor.look);
            writeChoice(record, "format", pixelFormatNames, sensor.shape.format);
            writeChoice(record, "gain", gainNames, sensor.gain);
            record.setNumber("width", sensor.shape.width);
            record.setNumber("height", sensor.shape.height);
            record.setNumber("rate_hz", sensor.rateHz);
            record.setNumber("fov", sensor.fov);
            for (std::size_t index = 0; index < lensColumns.size(); ++index)
                record.setNumber(lensColumns.at(index), sensor.lens.at(index));
            for (const SensorNumber& number : sensorNumbers())
                record.setNumber(number.column, sensor.*number.member);
        });
    }
    package.write(sensorSpec, {}, writers);
}

Result<> checkSensors(const Scenario& /*scenario*/, const Edit& edit) {
    for (const SensorSpec& sensor : edit.sensors.value_or(std::vector<SensorSpec>()))
        if (const Result<> sound = checkStoredSensor(sensor); !sound)
            return failAt(Text::tr("Sensor"), sound.error());
    return {};
}

const part::Whole<&Edit::sensors, &Scenario::sensors> sensorsPart;

} // namespace

const ScenarioTable sensorTable{sensorSpec,  {&sensorsPart}, false,
                                readSensors, writeSensors,   checkSensors};

} // namespace terrastage
