#pragma once

#include "core/terrain/shading/Field.h"

namespace terrastage {

/// A page samples residuals this many levels finer than itself; finer craters are under a pixel.
constexpr int finerLevelsShown = 3;

/// Synthetic detail is lit from pages down to this level, and from the grain texture below it.
constexpr int finestDetailLevel = 2;

/// The slope to the east and north, then spoil and scorch.
Field bakeForm(const PageKey& key, const Ground& ground, const BaseSamples& base);

} // namespace terrastage
