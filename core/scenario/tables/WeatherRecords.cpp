#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

namespace {

const TableSpec weatherSpec{"weather",
                            wkbNone,
                            {{"time", OFTReal},
                             {"visibility_m", OFTReal},
                             {"cloud", OFTReal},
                             {"rain_mm_h", OFTReal},
                             {"fog_depth_m", OFTReal},
                             {"fog_visibility_m", OFTReal},
                             {"air_c", OFTReal},
                             {"humidity", OFTReal}},
                            {"time"}};

const std::array weatherColumns{std::pair("visibility_m", &Weather::visibilityM),
                                std::pair("cloud", &Weather::cloud),
                                std::pair("rain_mm_h", &Weather::rainMmH),
                                std::pair("fog_depth_m", &Weather::fogDepthM),
                                std::pair("fog_visibility_m", &Weather::fogVisibilityM),
                                std::pair("air_c", &Weather::airC),
                                std::pair("humidity", &Weather::humidity)};

Result<> checkWeatherKey(const WeatherKey& key) {
    if (key.time < Time::zero() || key.time > latestTime)
        return fail(Text::tr("the weather changes within 30 days of the start."));
    if (!key.weather.isValid())
        return fail(
            Text::tr("visibility is 10 m to 300 km, cloud 0 to 1, rain 0 to 100 mm an "
                     "hour, fog at most 5,000 m deep, the air -60 to 60 °C, and humidity 0 to 1."));
    return {};
}

Result<> readWeather(Tables& package, Scenario& scenario) {
    std::map<Time, WeatherKey> keys;
    RETURN_IF_FAILED(package.read(weatherSpec, [&](const Record& record) {
        WeatherKey key{timeIn(record, "time"), {}};
        for (const auto& [column, value] : weatherColumns)
            key.weather.*value = record.number(column).value_or(key.weather.*value);
        return checkWeatherKey(key).map([&] { keys[key.time] = key; });
    }));
    scenario.weather.clear();
    for (const auto& [time, key] : keys)
        scenario.weather.push_back(key);
    return {};
}

void writeWeather(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const WeatherKey& key : scenario.weather) {
        appendRecord(writers, [&key](Record& record) {
            record.setNumber("time", toSeconds(key.time));
            for (const auto& [column, value] : weatherColumns)
                record.setNumber(column, key.weather.*value);
        });
    }
    package.write(weatherSpec, {}, writers);
}

Result<> checkWeather(const Scenario& /*scenario*/, const Edit& edit) {
    for (const WeatherKey& key : edit.weather.value_or(WeatherKeys()))
        RETURN_IF_FAILED(checkWeatherKey(key));
    return {};
}

const part::Whole<&Edit::weather, &Scenario::weather> weatherPart;

} // namespace

const ScenarioTable weatherTable{weatherSpec, {&weatherPart}, true,
                                 readWeather, writeWeather,   checkWeather};

} // namespace terrastage
