#pragma once

#include "core/files/package/Records.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

constexpr int formatVersion = 1;

/// The table `terrastage`, which makes a GeoPackage a scenario.
struct Header {
    BaseFacts base;
    CoordinateSystem system;
    ScenarioSettings settings;
};

Result<Header> readHeader(Tables& package);
void writeHeader(Tables& package, const Scenario& scenario);

} // namespace terrastage
