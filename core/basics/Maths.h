#pragma once

#include <Eigen/Geometry>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>

namespace terrastage {

using Vec2 = Eigen::Vector2d;
using Vec3 = Eigen::Vector3d;
using Box2 = Eigen::AlignedBox2d;

constexpr double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

constexpr double degrees(double radians) {
    return radians * 180 / std::numbers::pi;
}

template <class T>
constexpr T square(T value) {
    return value * value;
}

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
template <class T>
constexpr T smoothstep(T from, T to, T value) {
    const T share = std::clamp((value - from) / (to - from), T(0), T(1));
    return share * share * (3 - 2 * share);
}

template <class T, class Share>
constexpr T mix(const T& from, const T& to, Share share) {
    return from + (to - from) * share;
}

/// Faster than std::floor where the processor is not known to round in one instruction.
constexpr std::int64_t floorToInt(double value) {
    const auto whole = static_cast<std::int64_t>(value);
    return value < static_cast<double>(whole) ? whole - 1 : whole;
}

constexpr std::int64_t ceilToInt(double value) {
    return -floorToInt(-value);
}

/// Two to a power, without a call to the C library.
constexpr double powerOfTwo(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(1023 + exponent) << 52U);
}

/// A share from 0 to 1 as the nearest of 256 levels.
constexpr std::uint8_t toByte(float share) {
    return static_cast<std::uint8_t>(static_cast<int>(std::clamp(share, 0.0F, 1.0F) * 510 + 1) / 2);
}

inline Vec3 withHeight(const Vec2& place, double heightM) {
    return {place.x(), place.y(), heightM};
}

/// So that places picked with the mouse read well in tables.
inline Vec2 toCentimetres(const Vec2& place) {
    return (place * 100).array().round() / 100;
}

inline Box2 boxAround(const Vec2& centre, double reach) {
    return {centre - Vec2::Constant(reach), centre + Vec2::Constant(reach)};
}

inline Box2 grown(const Box2& box, double margin) {
    return {box.min() - Vec2::Constant(margin), box.max() + Vec2::Constant(margin)};
}

} // namespace terrastage
