#pragma once

#include "core/scenario/Entity.h"

#include <QImage>

namespace terrastage {

constexpr int symbolPx = 20;

/// An actor's or a prop's map symbol. All are cut from one indexed atlas, and a side's colour is
/// only another palette for it.
QImage symbolOf(const Entity& entity, bool isDestroyed = false);

} // namespace terrastage
