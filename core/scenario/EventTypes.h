#pragma once

#include "core/basics/Maths.h"
#include "core/basics/Result.h"

#include <array>
#include <vector>

namespace terrastage {

using Rgb = std::array<std::uint8_t, 3>; ///< sRGB.

inline Eigen::Array3f linearOf(const Rgb& colour) {
    return (Eigen::Array3f(colour[0], colour[1], colour[2]) / 255).square();
}

struct Dig;
struct Earthwork;

/// A row of `eventTypes`. Only those that code must tell apart need a name here.
enum class EventType {
    Decision = -1, ///< An actor's, which leads to other events. It is never authored.
    Crater,
    Trench,
    Berm,
    Fill,
    Burst,
    Smoke,
    Barrage,
    Phase,
};

/// Which of an event's numbers give its size.
enum class Figure {
    Bowl,  ///< A radius and a depth.
    Disc,  ///< A radius alone.
    Cut,   ///< An end, a width and a depth.
    Ridge, ///< An end, a width and a height.
};

struct EventTypeInfo {
    const char* name; ///< In files.
    QString title;
    Rgb colour;
    Figure figure;
    Earthwork (*shape)(const Dig&) = nullptr; ///< Null where it leaves the ground alone.
    EventType type = EventType::Decision;

    bool isLine() const { return figure == Figure::Cut || figure == Figure::Ridge; }
};

/// Those that can be authored.
const std::vector<EventTypeInfo>& eventTypes();
const EventTypeInfo& infoOf(EventType type);
/// Ignores case.
Result<EventType> parseEventType(const QString& name);

/// Only these have a flash and a shock.
constexpr bool isBlast(EventType type) {
    return type == EventType::Crater || type == EventType::Burst;
}

/// These do nothing themselves, and stand for their rounds or members.
constexpr bool isGroup(EventType type) {
    return type == EventType::Barrage || type == EventType::Phase;
}

constexpr bool canHaveYield(EventType type) {
    return isBlast(type) || type == EventType::Barrage;
}

} // namespace terrastage
