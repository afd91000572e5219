#pragma once

#include "core/basics/Hash.h"

#include <string>

namespace terrastage {

/// A thing's permanent key. It survives a rename, is never used again, and never affects a result.
/// It has 52 bits, so that a double holds it exactly.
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
