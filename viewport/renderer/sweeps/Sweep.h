#pragma once

#include "core/statistics/Findings.h"
#include "viewport/renderer/sweeps/Settings.h"

namespace terrastage {

/// From `FROM:TO:STEP`, or a list with commas between. Each is checked. Where there are colons or
/// semicolons between, a comma is a decimal one.
Result<QStringList> parseSweptValues(const Setting& setting, const QString& text);

/// Flies a plan for each value. Its repeats take turns, forward and back, so that the machine's
/// drift falls on all values alike.
Result<Findings> sweep(const FlightPlan& plan, const Setting& setting, const QStringList& values,
                       const Progress& progress = {});

/// The frame rate of each group of so many frames, at the group's last.
QList<QPointF> groupRates(std::span<const FrameRecord> frames, std::size_t groupFrames);

/// The renderer and the size, for a note.
QString describeDrawing(const Run& run);

} // namespace terrastage
