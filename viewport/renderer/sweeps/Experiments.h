#pragma once

#include "core/statistics/Findings.h"
#include "viewport/renderer/Flight.h"

namespace terrastage {

/// One of the papers' experiments. It brings its own ground, and takes only the size, quality and
/// look from the plan.
struct Experiment {
    QString name; ///< On the command line.
    QString title;
    QString description;
    std::function<Result<Findings>(const FlightPlan&, const Progress&)> run;
};

std::vector<Experiment> experiments();

} // namespace terrastage
