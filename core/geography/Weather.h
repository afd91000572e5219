#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Maths.h"
#include "core/basics/Time.h"

#include <optional>
#include <vector>

namespace terrastage {

struct Weather {
    static constexpr double minVisibilityM = 10;
    static constexpr double maxVisibilityM = 300'000;
    static constexpr double deepestFogM = 5000;
    static constexpr double heaviestRainMmH = 100;
    static constexpr double coldestC = -60;
    static constexpr double hottestC = 60;

    double visibilityM = 100'000; ///< At the lowest ground, and without rain or fog.
    double cloud = 0.3;           ///< The share of the sky that it covers.
    double rainMmH = 0;
    double fogDepthM = 0; ///< Above the lowest ground.
    double fogVisibilityM = 200;
    double airC = 15;
    double humidity = 0.5; ///< Relative, from 0 to 1.

    bool isValid() const;
    /// Rain brings its own.
    double cloudCover() const { return std::max(cloud, std::min(1.0, rainMmH)); }
    Hash hash() const {
        return hashOf(visibilityM, cloud, rainMmH, fogDepthM, fogVisibilityM, airC, humidity);
    }
    bool operator==(const Weather&) const = default;
};

struct WeatherKey {
    Time time{};
    Weather weather;

    bool operator==(const WeatherKey&) const = default;
};

/// In time order. The weather changes evenly from each to the next.
using WeatherKeys = std::vector<WeatherKey>;

Weather weatherAt(const WeatherKeys& keys, Time time);

/// With this key, in place of any at its time.
WeatherKeys withKey(WeatherKeys keys, const WeatherKey& key);

/// The first moment from `time` on at which the weather is changing.
std::optional<Time> nextWeatherChange(const WeatherKeys& keys, Time time);

/// One forecast up to a time, and then, after a few seconds of change, another.
WeatherKeys spliced(const WeatherKeys& before, const WeatherKeys& after, Time time);

/// How much the weather hides, for sight and pictures alike: air.glsl has the same sums. It uses
/// only arithmetic that every processor rounds alike.
struct Air {
    /// At this optical depth a black target keeps 2 % of its contrast, which defines visibility.
    static constexpr double hidingDepth = 3.912;
    /// Haze is a quarter as dense this far above the lowest ground.
    static constexpr double hazeHeightM = 4000;
    /// Fog thins as (1 + h²)^-1.5, with the height h in this share of its depth: to a quarter at
    /// the top.
    static constexpr double fogScaleShare = 0.8;

    Weather weather = {};
    double floorM = 0; ///< The lowest ground, or the sea.

    /// Of haze and rain, at the floor.
    double hazePerM() const;
    double fogPerM() const {
        return weather.fogDepthM > 0 ? hidingDepth / weather.fogVisibilityM : 0;
    }

    double opticalDepth(const Vec3& from, const Vec3& to) const;
    /// The share of a line of sight past which nothing can be seen.
    std::optional<double> limitOn(const Vec3& from, const Vec3& to) const;
};

} // namespace terrastage
