#pragma once

#include "core/basics/Hash.h"

#include <string>

namespace terrastage {

/// A thing's permanent key. It survives a rename, and never affects a result. A session gives each
/// new thing a random one, but for staged events and a shared exercise's takes, which go by their
/// names. It has 52 bits, so that a double holds it exactly.
using Uid = std::uint64_t;

constexpr Uid uidFrom(Hash hash) {
    return (hash >> 12U) | 1U;
}

/// A `stored` uid of 0 stands for the one that follows from the name. Things of format 1, and those
/// added in a GIS, start with that one.
inline Uid uidOf(const std::string& name, Uid stored = 0) {
    return stored != 0 ? stored : uidFrom(hashRange(name));
}

} // namespace terrastage
