#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

// A blast is sized by its dimensions, by a yield, or by a munition whose yield it keeps.

enum class SizeSource { Dimensions, Yield, Munition };

SizeSource sizeSourceOf(const Event& event);
/// Keeps its crater as near to what it was as the new source allows.
void switchSizeSource(Event& event, SizeSource source, const std::vector<Munition>& table,
                      const MaterialMap& materials);

/// The table, and then the built-in calibres that it does not name.
std::vector<Munition> withCalibres(std::vector<Munition> table);
/// Those that dig, the calibres first, from the smallest.
QStringList munitionNames(const std::vector<Munition>& table);
/// Finds it by name, ignoring case and spaces.
Result<> setMunition(Event& event, const QString& name, const std::vector<Munition>& table);

/// Replaces the table, and gives the plan's events their munitions' new yields. One whose munition
/// is gone keeps its yield, and loses the name.
Edit changeMunitions(const Scenario& scenario, std::vector<Munition> table);
/// After a file is read, since another program may have changed either side.
void applyMunitions(Scenario& scenario);

} // namespace terrastage
