#pragma once

#include "viewport/renderer/Flight.h"

namespace terrastage {

/// Something about a flight that a sweep can vary. It has the name and the values of its
/// command-line option.
struct Setting {
    QString name;
    QString title;
    QString example; ///< Of values worth trying.
    bool isNumber;
    std::function<Result<>(FlightPlan&, const QString& value)> set;
    std::function<QString(const FlightPlan&)> get;
};

std::vector<Setting> sweptSettings();
Result<Setting> findSetting(const QString& name);

/// A run with no frames yet, which says how they are made.
Run describeRun(const QString& name, const Renderer& renderer, const Shot& shot,
                DrawSettings settings);

} // namespace terrastage
