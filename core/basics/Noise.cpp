#include "core/basics/Noise.h"

namespace terrastage {

double noise(Hash seed, const Vec2& place, int period) {
    const std::int64_t column = floorToInt(place.x());
    const std::int64_t row = floorToInt(place.y());
    const double x = place.x() - static_cast<double>(column);
    const double y = place.y() - static_cast<double>(row);
    const auto wrapped = [period](std::int64_t index) {
        return static_cast<Hash>(period > 0 ? (index % period + period) % period : index);
    };
    const auto corner = [&](int east, int north) {
        const Hash hash = scramble(seed + wrapped(column + east) * 0x9e3779b97f4a7c15ULL +
                                   wrapped(row + north) * 0xc2b2ae3d27d4eb4fULL);
        const auto slopeX = static_cast<std::int16_t>(hash);
        const auto slopeY = static_cast<std::int16_t>(hash >> 16U);
        return slopeX * (x - east) + slopeY * (y - north);
    };
    const auto ease = [](double t) { return t * t * t * (t * (6 * t - 15) + 10); };
    const double across = ease(x);
    return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
               ease(y)) /
           16384;
}

double fractalNoise(Hash seed, const Vec2& place, int octaves, double gain, int period) {
    double sum = 0;
    double power = 0;
    double amplitude = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        // The shift keeps the octaves' zeros from lining up.
        const Vec2 scaled = place * powerOfTwo(octave) + Vec2(0.37, 0.61) * octave;
        sum += amplitude * noise(scramble(seed + octave), scaled, period << octave);
        power += square(amplitude);
        amplitude *= gain;
    }
    return sum / std::sqrt(power);
}

} // namespace terrastage
