#pragma once

#include "core/basics/Time.h"

#include <cstdint>
#include <map>

namespace terrastage {

/// A bit for each key that is down, so that any chord can be held.
using Keys = std::uint8_t;

namespace driveKey {
constexpr Keys forward = 1;
constexpr Keys back = 2;
constexpr Keys left = 4;
constexpr Keys right = 8;
constexpr Keys strike = 16;
constexpr Keys inControl = 128; ///< Without it the actor follows its own orders.
} // namespace driveKey

/// A person's input to one actor: the keys from each time on.
using Drive = std::map<Time, Keys>;

/// Keys count as released this long after the last entry, so that a drive that was cut off ends.
constexpr Time keysLapse = std::chrono::seconds(20);

/// All keys that were down at any moment after `from` and up to `to`, so that no tap is lost. A
/// strike counts only at the time of its entry.
Keys keysDuring(const Drive& drive, Time from, Time to);

/// Records over whatever was driven from then on.
void recordKeys(Drive& drive, Time time, Keys keys);

} // namespace terrastage
