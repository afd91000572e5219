#pragma once

#include "core/terrain/Relief.h"
#include "core/terrain/base/BaseGround.h"

#include <unordered_map>

namespace terrastage {

/// Another station's patches, by their changes' stamps. They stand in for our own digging.
using PatchLoans = std::unordered_map<Hash, std::shared_ptr<const Patch>>;

/// What is computed from changes, by content. One set serves all versions of a scenario.
struct ReliefCaches {
    explicit ReliefCaches(std::size_t patchBytes = 384 * mebibyte) : patches(patchBytes) {}

    PatchLoans loans;
    SharedCache<Patch> patches;
    SharedCache<Block> blocks{96 * mebibyte};
    SharedCache<ErrorTable> errors{32 * mebibyte};
};

/// The one surface, at one moment: the base plus a sparse residual for each level. Immutable, and
/// cheap to copy. A GroundReader answers questions about it.
struct Ground {
    explicit Ground(std::shared_ptr<const BaseGround> baseGround,
                    std::shared_ptr<ReliefCaches> reliefCaches = std::make_shared<ReliefCaches>())
        : base(std::move(baseGround)), caches(std::move(reliefCaches)), relief(base->lattice()) {}

    std::shared_ptr<const BaseGround> base;
    std::shared_ptr<ReliefCaches> caches;
    Relief relief;
    Cutoff cutoff;
    /// While evicted patches are made again: those that the cache must not lose meanwhile.
    const std::unordered_map<Hash, std::shared_ptr<const Patch>>* pinned = nullptr;

    const Lattice& lattice() const { return base->lattice(); }

    Ground at(const Cutoff& other) const {
        Ground ground = *this;
        ground.cutoff = other;
        return ground;
    }

    ChangeSummary summary() const {
        return relief.root() ? relief.root()->summaryAt(cutoff) : ChangeSummary();
    }

    /// From the cache, or else made again.
    std::shared_ptr<const Patch> patchOf(const Change& change) const;

    /// A square's own residual: its patches, each laid over the last. Null where there is none.
    std::shared_ptr<const Block> blockOf(const ReliefNode& node) const;
};

/// Copies the samples that a patch replaces.
void overlay(Block& block, const PatchBlock& patch);

} // namespace terrastage
