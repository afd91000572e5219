#pragma once

#include "core/basics/Maths.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

// The protocol data units of IEEE 1278.1, versions 5 to 7. Vectors are Earth-centred, in metres.
namespace terrastage::dis {

using Bytes = std::vector<std::uint8_t>;
using Id = std::array<std::uint16_t, 3>; ///< Site, application and number.
/// Kind, domain, country, category, subcategory, specific and extra.
using Type = std::array<int, 7>;

struct EntityState {
    static constexpr unsigned damageShift = 3;
    static constexpr std::uint32_t frozen = 1U << 21U;
    static constexpr std::uint32_t deactivated = 1U << 23U;

    Id id{};
    std::uint8_t force = 0;
    Type type{};
    Vec3 velocity = Vec3::Zero();
    Vec3 position = Vec3::Zero();
    Vec3 orientation = Vec3::Zero(); ///< Psi, theta and phi.
    std::uint32_t appearance = 0;
    /// 1 stands still. 2 to 5 give vectors on the Earth's axes, and 6 to 9 on the body's.
    std::uint8_t reckoning = 2;
    Vec3 acceleration = Vec3::Zero();
    Vec3 spin = Vec3::Zero(); ///< Radians a second, about the body's axes.
    std::string marking = {};
    /// An Entity State Update has only the id, the velocity, the pose and the appearance.
    bool isUpdate = false;

    bool operator==(const EntityState&) const = default;
};

struct Detonation {
    static constexpr std::uint8_t groundImpact = 3;
    static constexpr std::uint8_t unspecified = 5; ///< It may be on the ground, or not.
    static constexpr std::uint8_t airBurst = 25;
    static constexpr std::uint16_t highExplosive = 1000;

    Id firer{};
    Id event{};
    Vec3 position = Vec3::Zero();
    Type munition{};
    std::optional<double> explosiveKg = {}; ///< Of TNT, from version 7's explosion descriptor.
    std::uint8_t result = groundImpact;

    std::uint16_t warhead = highExplosive; ///< Of a munition descriptor.
    bool isExpendable = false;             ///< A flare or chaff, by version 7's descriptor.

    /// Not for bullets, solid shot, flares, smoke, light, practice rounds or gas.
    bool explodes() const;
    bool hitsGround() const { return result == 3 || result == 4 || (result >= 11 && result <= 13); }
    bool operator==(const Detonation&) const = default;
};

/// A Point Object of type 1.1.3.
struct Crater {
    Id id{};
    Vec3 position = Vec3::Zero();
    std::uint8_t diameterM = 0;
    std::uint8_t depthCm = 0;

    bool operator==(const Crater&) const = default;
};

/// Start/Resume, or Stop/Freeze.
struct ClockOrder {
    Id from{};
    bool runs = true;

    bool operator==(const ClockOrder&) const = default;
};

struct Pdu {
    std::variant<EntityState, Detonation, Crater, ClockOrder> body;
    std::uint8_t version = 7;
    std::uint8_t exercise = 1;
    std::uint32_t timestamp = 0;

    bool operator==(const Pdu&) const = default;
};

struct Datagram {
    std::vector<Pdu> pdus;
    int others = 0; ///< Of types that we have no use for.
    /// Some of it was cut short, was no DIS, or held numbers that are not finite.
    bool isMalformed = false;
};

Datagram decode(std::span<const std::uint8_t> bytes);
Bytes encode(const Pdu& pdu);

/// Relative, and so free of the sender's clock's error.
std::uint32_t timestampOf(double seconds);

} // namespace terrastage::dis
