#pragma once

#include "core/scenario/Model.h"

namespace terrastage {

enum class Fineness { Near, Middle, Far };

/// Of a built-in kind, or of a hut's "ruin". None for another name.
std::optional<Model> builtInModel(const std::string& kind, Fineness fineness = Fineness::Near);

Model makeTruck(Fineness fineness);
Model makeCar(Fineness fineness);
Model makeTank(Fineness fineness);
Model makeAircraft(Fineness fineness);
Model makeHelicopter(Fineness fineness);
Model makeDrone(Fineness fineness);
Model makeBoat(Fineness fineness);
Model makeSoldier(Fineness fineness);

} // namespace terrastage
