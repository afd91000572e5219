#pragma once

#include "core/basics/Progress.h"
#include "core/terrain/Relief.h"
#include "core/terrain/base/BaseGround.h"
#include "core/terrain/features/FirstGround.h"

#include <unordered_map>

namespace terrastage {

/// Another station's patches, by their changes' stamps. They stand in for our own digging.
using PatchLoans = std::unordered_map<Hash, std::shared_ptr<const Patch>>;

/// What is computed from changes, by content. One set serves all versions of a scenario.
struct ReliefCaches {
    explicit ReliefCaches(std::size_t bytes = 512 * mebibyte)
        : patches(bytes / 16 * 11), blocks(bytes / 16 * 3), checkpoints(bytes / 8) {}

    PatchLoans loans;
    SharedCache<Patch> patches;
    SharedCache<Block> blocks;
    SharedCache<Block> checkpoints; ///< Blocks as they were at the ends of epochs: see Relief.
    SharedCache<ErrorTable> errors{32 * mebibyte};
};

/// The one surface, at one moment: the base, the first ground, and a sparse residual for each
/// level. Immutable, and cheap to copy. A GroundReader answers questions about it. Changes are dug
/// when they are first needed, after their ancestors, and those that do not depend on each other in
/// parallel.
struct Ground {
    explicit Ground(std::shared_ptr<const BaseGround> baseGround,
                    std::shared_ptr<ReliefCaches> reliefCaches = std::make_shared<ReliefCaches>())
        : base(std::move(baseGround)), caches(std::move(reliefCaches)), relief(base->lattice()) {}

    std::shared_ptr<const BaseGround> base;
    std::shared_ptr<ReliefCaches> caches;
    FirstGroundPointer first; ///< May be null.
    Relief relief;
    Cutoff cutoff;
    /// During a dig: keeps its latest patches, whatever other threads do to the cache.
    SharedCache<Patch>* recentPatches = nullptr;

    const Lattice& lattice() const { return base->lattice(); }

    Ground at(const Cutoff& other) const {
        Ground ground = *this;
        ground.cutoff = other;
        return ground;
    }

    /// Before any event.
    Ground atStart() const { return at({-tick}); }

    /// Of all that differs from the base.
    ChangeSummary summary() const;

    std::shared_ptr<const Patch> patchOf(const Change& change) const;

    /// A square's own residual: its patches, each laid over the last. Null where there is none.
    std::shared_ptr<const Block> blockOf(const ReliefNode& node) const;

    // These dig ahead of many questions. That is faster than on demand, and can be cancelled.
    Result<> digFor(std::span<const ReliefNode* const> nodes, const Progress& progress = {}) const;
    /// The earliest changes, as many as the cache has room for.
    Result<> digAhead(std::size_t maxChanges, const Progress& progress = {}) const;
};

/// Copies the samples that a patch replaces.
void overlay(Block& block, const PatchBlock& patch);

} // namespace terrastage
