#pragma once

#include "core/basics/Grid.h"

/// The sample's ground, in metres from its south-west corner: an island with a valley that runs
/// south to a bay, between eroded hills. Sea level is 0.
namespace terrastage::coastalValley {

constexpr int samples = 513;
constexpr double cellM = 12;

/// The middle of the valley's floor.
Vec2 axisAt(double northM);

Grid<float> makeHeights();

} // namespace terrastage::coastalValley
