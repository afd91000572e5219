#pragma once

#include "core/scenario/Entity.h"

#include <QImage>

namespace terrastage {

constexpr int symbolPx = 24;

/// An actor's or a prop's map symbol, in APP-6's frame and colour for its side as blue sees it. All
/// are cut from one indexed atlas, and a colour is only another palette for it.
QImage symbolOf(const Entity& entity, bool isDestroyed = false);

} // namespace terrastage
