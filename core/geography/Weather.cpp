#include "core/geography/Weather.h"

#include <algorithm>

namespace terrastage {

bool Weather::isValid() const {
    const auto isWithin = [](double value, double least, double most) {
        return value >= least && value <= most;
    };
    return isWithin(visibilityM, minVisibilityM, maxVisibilityM) && isWithin(cloud, 0, 1) &&
           isWithin(rainMmH, 0, heaviestRainMmH) && isWithin(fogDepthM, 0, deepestFogM) &&
           isWithin(fogVisibilityM, minVisibilityM, maxVisibilityM) &&
           isWithin(airC, coldestC, hottestC) && isWithin(humidity, 0, 1);
}

Weather weatherAt(const WeatherKeys& keys, Time time) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &WeatherKey::time);
    if (next == keys.begin())
        return keys.empty() ? Weather() : next->weather;
    const WeatherKey& last = *std::prev(next);
    if (next == keys.end() || last.time == time || last.weather == next->weather)
        return last.weather;

    const double share = toSeconds(time - last.time) / toSeconds(next->time - last.time);
    const auto between = [&](double Weather::*value) {
        return mix(last.weather.*value, next->weather.*value, share);
    };
    // It is the amount of haze that changes evenly.
    const auto rangeBetween = [&](double Weather::*range) {
        return 1 / mix(1 / (last.weather.*range), 1 / (next->weather.*range), share);
    };
    return {rangeBetween(&Weather::visibilityM),
            between(&Weather::cloud),
            between(&Weather::rainMmH),
            between(&Weather::fogDepthM),
            rangeBetween(&Weather::fogVisibilityM),
            between(&Weather::airC),
            between(&Weather::humidity)};
}

WeatherKeys withKey(WeatherKeys keys, const WeatherKey& key) {
    std::erase_if(keys, [&](const WeatherKey& other) { return other.time == key.time; });
    keys.insert(std::ranges::upper_bound(keys, key.time, {}, &WeatherKey::time), key);
    return keys;
}

std::optional<Time> nextWeatherChange(const WeatherKeys& keys, Time time) {
    for (auto next = std::ranges::upper_bound(keys, time, {}, &WeatherKey::time);
         next != keys.end(); ++next)
        if (next != keys.begin() && std::prev(next)->weather != next->weather)
            return std::max(time, std::prev(next)->time);
    return std::nullopt;
}

WeatherKeys spliced(const WeatherKeys& before, const WeatherKeys& after, Time time) {
    const Time joined = std::min<Time>(time + std::chrono::seconds(5), latestTime);
    if (joined <= time)
        return before;
    WeatherKeys keys(before.begin(), std::ranges::lower_bound(before, time, {}, &WeatherKey::time));
    keys.push_back({time, weatherAt(before, time)});
    keys.push_back({joined, weatherAt(after, joined)});
    keys.insert(keys.end(), std::ranges::upper_bound(after, joined, {}, &WeatherKey::time),
                after.end());
    return keys;
}

double Air::hazePerM() const {
    // Rain's extinction grows about as the two-thirds power of its rate: 10 km at 2 mm an hour, and
    // 2 km at 25.
    const double rainPerM =
        2.5e-4 * std::sqrt(weather.rainMmH * std::sqrt(std::sqrt(weather.rainMmH)));
    return hidingDepth / weather.visibilityM + rainPerM;
}

double Air::opticalDepth(const Vec3& from, const Vec3& to) const {
    const double lowM = std::max(0.0, std::min(from.z(), to.z()) - floorM);
    const double highM = std::max(lowM + 0.01, std::max(from.z(), to.z()) - floorM);
    double perM = hazePerM() / ((1 + lowM / hazeHeightM) * (1 + highM / hazeHeightM));
    if (weather.fogDepthM > 0) {
        const auto fogBelowM = [scaleM = fogScaleShare * weather.fogDepthM](double heightM) {
            return heightM / std::sqrt(1 + square(heightM / scaleM));
        };
        perM += fogPerM() * (fogBelowM(highM) - fogBelowM(lowM)) / (highM - lowM);
    }
    return perM * (to - from).norm();
}

std::optional<double> Air::limitOn(const Vec3& from, const Vec3& to) const {
    if (opticalDepth(from, to) <= hidingDepth)
        return std::nullopt;
    double seen = 0;
    double hidden = 1;
    for (int step = 0; step < 24; ++step) {
        const double share = (seen + hidden) / 2;
        (opticalDepth(from, mix(from, to, share)) <= hidingDepth ? seen : hidden) = share;
    }
    return hidden;
}

} // namespace terrastage
