#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Time.h"
#include "core/geography/Polyline.h"
#include "core/terrain/Lattice.h"

#include <bitset>
#include <functional>
#include <string>

namespace terrastage {

struct Ground;

using BlockKey = Square<16>;
constexpr std::size_t samplesInBlock = square<std::size_t>(BlockKey::samples);

/// One level's residual over a square, row by row from the south: what it adds to the height, and
/// how burnt and how buried in loose earth it leaves the ground.
struct Block {
    std::array<float, samplesInBlock> heightsM{};
    std::array<std::uint8_t, samplesInBlock> scorch{};
    std::array<std::uint8_t, samplesInBlock> spoil{};

    static std::size_t indexOf(std::int64_t column, std::int64_t row) {
        return static_cast<std::size_t>(row * BlockKey::samples + column);
    }
    static std::size_t bytes() { return sizeof(Block); }
};

struct PatchBlock {
    BlockKey key;
    std::bitset<samplesInBlock> replaced;
    Block values; ///< Zero where nothing is replaced.
};

/// The samples that one event replaces.
struct Patch {
    std::vector<PatchBlock> blocks; ///< Sorted by key.

    /// Null where it replaces nothing in that block.
    const PatchBlock* find(const BlockKey& key) const;
    void sortBlocks();

    std::size_t bytes() const { return sizeof(Patch) + blocks.size() * sizeof(PatchBlock); }
};

/// The ground within `radiusM` of a line, which for a crater has no length.
struct Footprint {
    Vec2 from = Vec2::Zero();
    Vec2 to = Vec2::Zero();
    double radiusM = 0;
    PolylinePointer path = {}; ///< For a line that is not straight.

    static Footprint along(PolylinePointer path, double radiusM) {
        return {path->points().front(), path->points().back(), radiusM, std::move(path)};
    }

    bool isRound() const { return from == to && !path; }
    Vec2 nearestOnLine(const Vec2& place) const;
    bool contains(const Vec2& place) const {
        return (place - nearestOnLine(place)).squaredNorm() < square(radiusM);
    }

    /// The edges count.
    bool touches(const Box2& box) const;
    /// Negative where the two overlap.
    double gapM(const Footprint& other) const;
    Box2 bounds() const {
        return grown(path ? path->bounds() : Box2(from.cwiseMin(to), from.cwiseMax(to)), radiusM);
    }
    double lengthM() const { return path ? path->lengthM() : (to - from).norm(); }
    Footprint inCellsOf(const Lattice& lattice) const;
};

/// What a set of changes amounts to, without their samples.
struct ChangeSummary {
    Hash stamp = 0; ///< Equal stamps mean equal ground, and 0 means no change.
    float lowM = 0; ///< The residuals' sum stays within these.
    float highM = 0;
    std::int16_t coarsestLevel = 127;
    std::int16_t finestLevel = -127;

    ChangeSummary followedBy(const ChangeSummary& later) const {
        return {hashOf(stamp, later.stamp), std::min(lowM, later.lowM),
                std::max(highM, later.highM), std::min(coarsestLevel, later.coarsestLevel),
                std::max(finestLevel, later.finestLevel)};
    }
};

/// One step of the ground's history, as far as it is known without digging it. Its patch is dug
/// when a question reaches it, and lives in a cache.
struct Change {
    Time time{};
    std::string id = {};
    Footprint footprint = {};
    Footprint inCells = {};     ///< The same, on the lattice.
    double flattenCells = 0;    ///< Within this radius it also rewrites finer levels.
    int level = 0;              ///< That it writes.
    bool isCrowded = false;     ///< It meets many earlier ones, so it is dear to dig again.
    bool isBlast = false;       ///< It leaves the ground hot.
    bool isLine = false;        ///< Where two such meet, their depths do not add up.
    Hash recipe = 0;            ///< Of what it does, whatever the ground.
    Hash closureStamp = 0;      ///< Of what else `makePatch` has captured.
    ChangeSummary summary = {}; ///< The stamp also covers the ground that it meets.
    std::function<Patch(const Change& self, const Ground& before)> makePatch = {};

    /// Whether it may write in a square, or in any finer one inside it.
    bool reaches(const BlockKey& key) const {
        return key.level <= level
                   ? inCells.touches(key.box())
                   : key.box().squaredExteriorDistance(inCells.from) < square(flattenCells);
    }

    bool precedes(const Change& other) const {
        return std::tie(time, id) < std::tie(other.time, other.id);
    }
};

/// A place in the order of changes.
struct Cutoff {
    Time time = Time::max();
    const std::string* beforeId = nullptr; ///< Without one, all changes at `time` are in.

    static Cutoff before(const Change& change) { return {change.time, &change.id}; }

    bool includes(const Change& change) const {
        return change.time < time || (change.time == time && (!beforeId || change.id < *beforeId));
    }
};

} // namespace terrastage
