#pragma once

#include "core/scenario/Scenario.h"
#include "core/scenario/tables/Records.h"

namespace terrastage {

constexpr int formatVersion = 2;

/// The table `terrastage`, which makes a GeoPackage a scenario.
struct Header {
    BaseFacts base;
    CoordinateSystem system;
    ScenarioSettings settings;
};

Result<Header> readHeader(Tables& package);

} // namespace terrastage
