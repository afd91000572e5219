#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <span>

namespace terrastage {

/// Names content, and is the only source of randomness. The same on every machine, so that stored
/// scenarios keep their ground: changing these functions changes the file format.
using Hash = std::uint64_t;

/// SplitMix64's finaliser.
constexpr Hash scramble(Hash value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

constexpr Hash bitsOf(std::integral auto value) {
    return static_cast<Hash>(value);
}

constexpr Hash bitsOf(double value) {
    return std::bit_cast<Hash>(value + 0.0); // the sum turns -0 into 0
}

/// Hashes numbers, in order.
constexpr Hash hashOf(auto... values) {
    Hash hash = 0;
    ((hash = scramble(hash + 0x9e3779b97f4a7c15ULL) ^ bitsOf(values)), ...);
    return scramble(hash);
}

Hash hashBytes(std::span<const std::byte> bytes, Hash seed);

/// Hashes a contiguous run of plain values.
Hash hashRange(const auto& range, Hash seed = 0) {
    return hashBytes(std::as_bytes(std::span(range)), seed);
}

/// Uniform in [0, 1).
constexpr double unitRandom(Hash hash) {
    return static_cast<double>(hash >> 11U) * 0x1p-53;
}

/// Uniform in [-1, 1).
constexpr double signedRandom(Hash hash) {
    return 2 * unitRandom(hash) - 1;
}

} // namespace terrastage
