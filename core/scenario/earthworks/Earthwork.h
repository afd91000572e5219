#pragma once

#include "core/scenario/CraterScaling.h"
#include "core/scenario/Event.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

/// An event's own numbers, once materials have had their say.
struct Dig {
    Vec2 from = Vec2::Zero();
    Vec2 to = Vec2::Zero();
    CraterSize size;
    Hash seed = 0;
    PolylinePointer path = {}; ///< Of a line with bends.

    Footprint within(double radii) const { return {from, to, radii * size.radiusM, path}; }
};

/// What an earthwork does to one spot.
struct Touch {
    double flatten = 0; ///< How far the ground gives way to `levelM`, and loses its finer shape.
    double levelM = 0;
    double raiseM = 0; ///< After that.
    double spoil = 0;
    double scorch = 0;
    bool isParapet = false;
};

/// Shapes the ground, spot by spot. It uses only + - * / and sqrt, which every machine rounds
/// alike.
using Sculptor = std::function<Touch(const Vec2& place)>;

/// May read the ground inside the footprint only. The reader outlives the sculptor.
using SculptorMaker = Sculptor (*)(const Dig& dig, GroundReader& before);

/// A change of the ground, before it meets the ground.
struct Earthwork {
    Footprint footprint;
    double widthM = 0; ///< What must be at least 16 cells across.
    SculptorMaker prepare = nullptr;

    // These bound what it does, so that it can be indexed without being dug.
    double flattenM = 0; ///< The radius round `footprint.from` within which it flattens.
    double hollowM = 0;  ///< How far from its line it can lower the ground.
    double lowersInDepths = 0;
    double raisesInDepths = 0;

    // earthworkOf fills in these.
    Dig dig = {};
    bool isBlast = false;
    double depthM = 0; ///< How far it alone would dig or heap.
    Hash recipe = 0;   ///< Covers all that the sculptor depends on, the ground aside.
};

// One for each type of event that digs: see `eventTypes`.
Earthwork makeCrater(const Dig& dig);
Earthwork makeTrench(const Dig& dig);
Earthwork makeBerm(const Dig& dig);
Earthwork makeFill(const Dig& dig);

/// The size as given, or from the yield and the material. A high air burst has a radius of 0.
CraterSize sizeOf(const Event& event, const MaterialMap& materials);

/// None for an event that leaves the ground alone.
std::optional<Earthwork> earthworkOf(const Event& event, const MaterialMap& materials,
                                     Hash scenarioSeed);

} // namespace terrastage
