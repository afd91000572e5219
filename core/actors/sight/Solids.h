#pragma once

#include "core/actors/ActorResults.h"
#include "core/terrain/features/AreaIndex.h"

namespace terrastage {

/// A prop that cannot be seen through, such as a hut.
struct Solid {
    static constexpr bool addsUp = false;

    /// Of its height, since few things are as wide at the top.
    static constexpr double hidingShare = 0.85;

    const ActorRecord* record;
    Box2 bounds;
    AreaSummary summary = {};

    bool standsAt(Time time) const {
        return record->isPresentAt(time) && record->damageAt(time) < 1;
    }
    /// Its four corners, closed.
    Ring outlineAt(Time time) const;

    bool touches(const Box2& /*box*/) const { return true; }
    double grainM() const { return 64; }
};

using Solids = AreaIndex<Solid>;

/// It refers to the records.
Solids solidsAmong(std::span<const ActorRecord> records, const Lattice& lattice);

} // namespace terrastage
