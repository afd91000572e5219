#pragma once

#include "core/terrain/Ground.h"
#include "core/terrain/materials/MaterialMap.h"

#include <map>

namespace terrastage {

// The algebra of Chen and Zhao's time model: see docs/methods.md.

/// A set of lattice samples with their residuals. It stands for the triangles that they span.
using Complex = std::map<BlockKey, PatchBlock>;

/// A (x) B: the part of A that B overlaps.
Complex overlapOf(const Complex& a, const Complex& b);
/// A (+) B, in place: A with that part replaced by B.
void replaceIn(Complex& a, const Complex& b);

/// A complex for each attribute region that has any. A region is named by its material.
using RegionalComplex = std::map<std::string, Complex>;

RegionalComplex overlapOf(const RegionalComplex& a, const RegionalComplex& b);
void replaceIn(RegionalComplex& a, const RegionalComplex& b);

/// Gives each block to the region at its centre, so that the regions partition the lattice.
RegionalComplex splitByRegion(const Patch& patch, const Lattice& lattice,
                              const MaterialMap& regions);

/// Equal to digestOf a Ground with these residuals.
Hash digestOf(const RegionalComplex& terrain, const BaseGround& base);

} // namespace terrastage
