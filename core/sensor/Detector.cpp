#include "core/sensor/Detector.h"

#include <numeric>

namespace terrastage {

namespace {

using Levels = Eigen::Map<Eigen::ArrayXXf>;

/// A column here is a row of the picture.
Levels levelsOf(Grid<float>& plane) {
    return {plane.values().data(), plane.width(), plane.height()};
}

void blur(Grid<float>& plane, double sigmaPx) {
    const auto reach = static_cast<int>(std::ceil(3 * sigmaPx));
    Eigen::ArrayXf weights = (Eigen::ArrayXf::LinSpaced(2 * reach + 1, static_cast<float>(-reach),
                                                        static_cast<float>(reach))
                                  .square() /
                              static_cast<float>(-2 * square(sigmaPx)))
                                 .exp();
    weights /= weights.sum();
    const Eigen::ArrayXXf sharp = levelsOf(plane);
    Eigen::ArrayXf padded(plane.width() + 2 * reach);
    for (int y = 0; y < plane.height(); ++y) {
        auto row = levelsOf(plane).col(y);
        row.setZero();
        for (int tap = -reach; tap <= reach; ++tap)
            row += weights[tap + reach] * sharp.col(std::clamp(y + tap, 0, plane.height() - 1));
        padded << row.head(1).replicate(reach, 1), row, row.tail(1).replicate(reach, 1);
        row.setZero();
        for (Eigen::Index tap = 0; tap < weights.size(); ++tap)
            row += weights[tap] * padded.segment(tap, plane.width());
    }
}

/// The sum of four even draws is near enough to normal.
float normalOf(Hash key) {
    const auto draws = std::bit_cast<std::array<std::int16_t, 4>>(scramble(key));
    return static_cast<float>(std::accumulate(draws.begin(), draws.end(), 0)) *
           std::numbers::sqrt3_v<float> / 65'536;
}

void addNoise(Grid<float>& plane, double deviation, Hash seed) {
    if (deviation > 0)
        for (float& value : plane.values())
            value += static_cast<float>(deviation) * normalOf(seed++);
}

/// A detector is evened out at one level, and differs more the further it is from that.
void spreadGains(Grid<float>& plane, double percent, float evenAt, Hash seed) {
    if (percent > 0)
        for (float& value : plane.values())
            value += (value - evenAt) * static_cast<float>(percent / 100) * normalOf(seed++);
}

/// A fifth of its power is in whole columns.
void addFixedPattern(Grid<float>& plane, double deviation, Hash seed) {
    addNoise(plane, deviation * std::sqrt(0.8), seed);
    Grid<float> columns(plane.width(), 1);
    addNoise(columns, deviation * std::sqrt(0.2), scramble(seed));
    if (deviation > 0)
        levelsOf(plane).colwise() += levelsOf(columns).col(0);
}

void killPixels(Grid<float>& plane, double percent, Hash seed) {
    if (percent > 0)
        for (float& level : plane.values())
            if (const double chance = 100 * unitRandom(scramble(seed++)); chance < percent)
                level = chance < percent / 2 ? 0 : 1;
}

/// Plateau equalisation, so that neither a wide sky nor a fireball takes the range, with a linear
/// share that keeps hot things standing out.
void equalise(Grid<float>& kelvins) {
    constexpr float coldestK = 150;
    constexpr float binsPerK = 20;
    constexpr std::size_t bins = 8000;
    constexpr float leastSpanK = 4; // the most gain, which would otherwise show only noise
    levelsOf(kelvins) = ((levelsOf(kelvins) - coldestK) * binsPerK).max(0).min(bins - 1.001F);
    const std::span places = kelvins.values();
    std::vector<float> counts(bins);
    for (std::size_t pixel = 0; pixel<places.size(); pixel += places.size()> 50'000 ? 3 : 1)
        ++counts[static_cast<int>(places[pixel])];
    std::vector<float> below(bins + 1);
    std::partial_sum(counts.begin(), counts.end(), below.begin() + 1);
    const auto binAt = [&](float share) {
        return static_cast<float>(std::ranges::lower_bound(below, share * below.back()) -
                                  below.begin());
    };
    const float low = std::max(binAt(0.005F), binAt(0.5F) - 15 * binsPerK);
    const float high = std::min(binAt(0.9995F) + binsPerK, binAt(0.85F) + 25 * binsPerK);
    const float gain = std::min(1.0F, (high - low) / (leastSpanK * binsPerK));

    const float plateau = 0.01F * below.back();
    std::transform_inclusive_scan(counts.begin(), counts.end(), below.begin() + 1, std::plus(),
                                  [plateau](float count) { return std::min(count, plateau); });
    const Eigen::ArrayXf linear =
        ((Eigen::ArrayXf::LinSpaced(bins + 1, 0, bins) - low) / std::max(high - low, 1.0F))
            .max(0)
            .min(1);
    const Eigen::ArrayXf levels =
        0.5F + gain / 2 * (Eigen::ArrayXf::Map(below.data(), bins + 1) / below.back() + linear - 1);
    for (float& value : places) {
        const auto bin = static_cast<int>(value);
        value = mix(levels[bin], levels[bin + 1], value - static_cast<float>(bin));
    }
}

void detectInfrared(Grid<float>& plane, const SensorSpec& sensor, const InfraredLight& light,
                    Hash moment) {
    const double perMk = radiancePerKelvinAt(light.band, 300) / 1000;
    addFixedPattern(plane, sensor.patternMk * perMk, hashOf(sensor.seed, 1));
    addNoise(plane, sensor.netdMk * perMk, hashOf(sensor.seed, 2, moment));
    turnToApparentKelvins(light.band, plane.values());
    if (sensor.gain == Gain::Fixed)
        levelsOf(plane) = (levelsOf(plane) - light.airK - fixedWindowFromK) / fixedWindowK;
    else if (sensor.gain == Gain::Usual && sensor.shape.format == PixelFormat::Gray16)
        levelsOf(plane) /= 655.35F;
    else
        equalise(plane);
}

void store(Signal& signal, Picture& picture) {
    const bool isDeep = picture.shape.format == PixelFormat::Gray16;
    for (Grid<float>& plane : signal)
        levelsOf(plane) = levelsOf(plane).max(0).min(1) * (isDeep ? 65'535.0F : 255.0F) + 0.5F;
    const auto stride = static_cast<std::size_t>(bytesPerPixel(picture.shape.format));
    for (std::size_t byte = 0; byte < stride; ++byte) {
        const int shift = isDeep ? 8 * static_cast<int>(byte) : 0;
        std::uint8_t* target = &picture.pixels[byte];
        for (const float level : signal[std::min(byte, signal.size() - 1)].values()) {
            *target = static_cast<std::uint8_t>(static_cast<int>(level) >> shift);
            target += stride;
        }
    }
}

} // namespace

Signal signalOf(const Picture& picture) {
    const PictureShape& shape = picture.shape;
    const auto stride = static_cast<std::size_t>(bytesPerPixel(shape.format));
    Signal signal(shape.format == PixelFormat::Rgb24 ? 3 : 1, {shape.width, shape.height});
    for (std::size_t channel = 0; channel < signal.size(); ++channel) {
        const std::uint8_t* bytes = &picture.pixels[channel];
        for (float& level : signal[channel].values()) {
            level = static_cast<float>(stride == 2 ? bytes[0] + 256 * bytes[1] : 257 * bytes[0]) /
                    65'535;
            bytes += stride;
        }
    }
    return signal;
}

bool isFlawless(const SensorSpec& sensor) {
    return sensor.gain != Gain::Automatic &&
           sensor.blurPx + sensor.noisePercent + sensor.gainSpreadPercent + sensor.deadPercent == 0;
}

void detect(Signal signal, const SensorSpec& sensor, const InfraredLight* infrared, Hash moment,
            Picture& picture) {
    constexpr float wantedMean = 0.45F;
    const float meanLevel = infrared ? 0 : levelsOf(signal[signal.size() / 2]).mean();
    for (int channel = 0; Grid<float> & plane : signal) {
        if (sensor.blurPx > 0)
            blur(plane, sensor.blurPx);
        spreadGains(plane, sensor.gainSpreadPercent, infrared ? infrared->airRadiance : 0,
                    hashOf(sensor.seed, 3, channel));
        if (infrared)
            detectInfrared(plane, sensor, *infrared, moment);
        else if (sensor.gain == Gain::Automatic)
            levelsOf(plane) *= wantedMean / std::max(meanLevel, wantedMean / 8);
        addNoise(plane, sensor.noisePercent / 100, hashOf(sensor.seed, 4, moment, channel++));
        killPixels(plane, sensor.deadPercent, hashOf(sensor.seed, 5));
    }
    store(signal, picture);
}

// Equal shares of the response: even over the exposure, and dying away with the lag.
std::vector<Time> momentsOfExposure(const SensorSpec& sensor, double pixelsPerSecond) {
    const double spanS = (sensor.exposureMs + 2 * sensor.lagMs) / 1000;
    const int count =
        spanS > 0 ? static_cast<int>(std::clamp(std::ceil(spanS * pixelsPerSecond), 4.0, 16.0)) : 1;
    std::vector<Time> moments;
    for (int index = count; index-- > 0;) {
        const double share = index == 0 ? 0 : (index + 0.5) / count;
        moments.push_back(
            -fromSeconds((sensor.exposureMs * share - sensor.lagMs * std::log1p(-share)) / 1000));
    }
    return moments;
}

} // namespace terrastage
