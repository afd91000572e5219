#pragma once

#include "core/world/World.h"

namespace terrastage {

// How one station gives another its ground itself, and not the events that dig it.

QByteArray packPatch(const Patch& patch);
/// Null for one that is damaged, or of other ground.
std::shared_ptr<const Patch> unpackPatch(const QByteArray& bytes, const Lattice& lattice);

/// Each change's id, with a hash of its samples.
QByteArray indexOfPatches(const World& world);
/// The ids of our changes whose samples differ from those in another's index.
QStringList patchesThatDiffer(const World& world, const QByteArray& index);
QByteArray packPatches(const World& world, const QStringList& ids);
/// With those that the world already has on loan.
PatchLoans loansFrom(const QByteArray& patches, const World& world);

} // namespace terrastage
