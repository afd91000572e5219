#include "core/scenery/models/BuiltInModels.h"
#include "core/scenery/models/ModelBuilder.h"

namespace terrastage {

namespace {

constexpr Rgb canopyGlass{38, 52, 64};

/// Blades that turn round an upright axis.
void addRotor(ModelBuilder& model, const ModelBuilder::Point& hub, float radiusM, int blades,
              float radiansPerS) {
    model.trim({44, 46, 48}).jointed({.pivot = hub.head<2>(), .radiansPerS = radiansPerS}, [&] {
        for (int blade = 0; blade < blades; ++blade) {
            const float turn = 6.283F * static_cast<float>(blade) / static_cast<float>(blades);
            model.rod(hub, hub + radiusM * ModelBuilder::Point(std::cos(turn), std::sin(turn), 0),
                      0.02F * radiusM, 0.025F * radiusM, 3);
        }
    });
}

} // namespace

Model makeAircraft(Fineness fineness) {
    const int sides = fineness == Fineness::Near ? 8 : 4;
    ModelBuilder model;
    model.paint({138, 146, 152})
        .rod({0, 3, 1.4F}, {0, -5.6F, 1.5F}, 0.9F, 0.65F, sides)
        .rod({0, 3, 1.4F}, {0, 7, 1.2F}, 0.9F, 0, sides);
    const auto addWing = [&](float halfSpanM, float backM, float frontM) {
        const auto plan = [&](float z) {
            return ModelBuilder::Outline{
                {-halfSpanM, backM, z}, {halfSpanM, backM, z}, {0, frontM, z}};
        };
        model.loft(plan(1.3F), plan(1.5F));
    };
    addWing(5.5F, -3, 3);
    addWing(2.6F, -6.2F, -3.4F);
    model.paint({70, 66, 62}).rod({0, -5.6F, 1.5F}, {0, -7, 1.5F}, 0.65F, 0.5F, sides);
    model.paint({}).livery().taperedBox({-0.1F, -5.9F, 1.8F}, {0.1F, -3, 4}, {0.03F, 0, 2});
    return model.paint(canopyGlass)
        .taperedBox({-0.45F, 1.5F, 2}, {0.45F, 4.2F, 2.7F}, {0.2F, 0.7F, 1.2F})
        .finish();
}

Model makeHelicopter(Fineness fineness) {
    const int sides = fineness == Fineness::Near ? 8 : 5;
    ModelBuilder model;
    model.paint({84, 94, 68}, Coat::Camouflage)
        .rod({0, 0, 1.6F}, {0, 4, 1.6F}, 1.15F, 1.15F, sides)
        .rod({0, 0, 1.6F}, {0, -1.6F, 2}, 1.15F, 0.45F, sides)
        .rod({0, -1.6F, 2}, {0, -6.2F, 2.2F}, 0.45F, 0.2F, sides)
        .taperedBox({-0.65F, -0.8F, 2.4F}, {0.65F, 2.8F, 3.2F}, {0.15F, 0.2F, 0.7F});
    model.paint(canopyGlass).rod({0, 4, 1.6F}, {0, 6.2F, 1.2F}, 1.15F, 0.4F, sides);
    model.paint({}).livery().taperedBox({-0.08F, -6.5F, 2}, {0.08F, -5.3F, 3.7F}, {0.02F, 0, 0.7F});
    model.trim({52, 54, 52}).rod({0, 1.5F, 3.1F}, {0, 1.5F, 3.7F}, 0.15F, 0.15F, 4);
    model.onBothSides([&](float side) {
        model.rod({1.2F * side, 0, 0.08F}, {1.2F * side, 4.2F, 0.08F}, 0.08F, 0.08F, 3);
        for (const float aheadM : {0.9F, 3.2F})
            if (fineness != Fineness::Far)
                model.rod({1.2F * side, aheadM, 0.08F}, {0.7F * side, aheadM, 0.9F}, 0.06F, 0.06F,
                          3);
    });
    addRotor(model, {0, 1.5F, 3.7F}, 6, 4, 31);
    return model.finish();
}

Model makeDrone(Fineness /*fineness*/) {
    ModelBuilder model;
    model.paint({}).livery().taperedBox({-0.12F, -0.2F, 0.1F}, {0.12F, 0.2F, 0.24F},
                                        {0.03F, 0.03F, 0.08F});
    for (const float aheadM : {-0.34F, 0.34F}) {
        model.onBothSides([&](float side) {
            const ModelBuilder::Point motor(0.34F * side, aheadM, 0.2F);
            model.paint({66, 68, 70})
                .rod({0, 0, 0.17F}, motor, 0.03F, 0.025F, 3)
                .rod({motor.x(), aheadM, 0}, {motor.x(), aheadM, 0.28F}, 0.015F, 0.045F, 4);
            addRotor(model, {motor.x(), aheadM, 0.29F}, 0.24F, 2, 410 * side);
        });
    }
    return model.finish();
}

} // namespace terrastage
