#pragma once

#include "tests/benchmarks/Sitting.h"

namespace terrastage {

/// Of the waits from each move of the pointer until the screen has nine tenths of the pixels that
/// the move will have changed once the view is at rest.
double dragLatencyMs(Sitting& sitting, QWidget& widget, const std::function<QPointF(double)>& path);

} // namespace terrastage
