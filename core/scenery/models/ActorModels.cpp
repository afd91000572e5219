#include "core/scenery/models/BuiltInModels.h"
#include "core/scenery/models/ModelBuilder.h"

namespace terrastage {

namespace {

constexpr Rgb olive{92, 102, 66};
constexpr Rgb darkOlive{70, 78, 54};
constexpr Rgb canvas{150, 140, 104};
constexpr Rgb rubber{36, 36, 38};
constexpr Rgb glass{58, 80, 98};
constexpr Rgb lamp{236, 228, 190};

void addWheels(ModelBuilder& model, Fineness fineness, std::initializer_list<float> axlesM,
               float halfTrackM, float radiusM) {
    for (const float y : axlesM) {
        model.paint(rubber);
        if (fineness != Fineness::Near) {
            model.rod({-halfTrackM, y, 0.85F * radiusM}, {halfTrackM, y, 0.85F * radiusM}, radiusM,
                      radiusM, 5);
            continue;
        }
        model.onBothSides([&](float side) {
            const auto at = [&](float x) {
                return ModelBuilder::Point(side * x, y, 0.95F * radiusM);
            };
            model.paint(rubber).rod(at(halfTrackM - 0.4F), at(halfTrackM), radiusM, radiusM, 10);
            model.trim(darkOlive).rod(at(halfTrackM - 0.01F), at(halfTrackM + 0.06F),
                                      0.55F * radiusM, 0, 6);
        });
    }
}

} // namespace

Model makeTruck(Fineness fineness) {
    ModelBuilder model;
    model.paint(olive).taperedBox({-1.15F, 1.1F, 0.8F}, {1.15F, 3.5F, 2.65F}, {0.08F, 0, 0.45F});
    if (fineness == Fineness::Far)
        return model.paint(canvas)
            .taperedBox({-1.25F, -3.6F, 0.2F}, {1.25F, 0.95F, 3.1F}, {0.2F, 0, 0})
            .finish();

    model.box({-1.25F, -3.6F, 0.95F}, {1.25F, 0.95F, 1.8F});
    model.paint(canvas).taperedBox({-1.22F, -3.57F, 1.8F}, {1.22F, 0.92F, 3.1F},
                                   {0.22F, 0.03F, 0.03F});
    model.trim(glass).taperedBox({-1.13F, 2, 1.85F}, {1.13F, 3.28F, 2.45F}, {0.03F, 0, 0.145F});
    addWheels(model, fineness, {-2.6F, -1.35F, 2.3F}, 1.22F, 0.56F);
    model.trim({}, true).box({-1.17F, 1.5F, 1.25F}, {1.17F, 2.7F, 1.6F});
    if (fineness == Fineness::Middle)
        return model.finish();

    model.box({-0.5F, 1.6F, 2.6F}, {0.5F, 2.5F, 2.67F});
    model.trim(darkOlive).box({-0.6F, -3.4F, 0.55F}, {0.6F, 3.2F, 0.95F});
    model.box({-1.2F, 3.4F, 0.65F}, {1.2F, 3.62F, 0.9F});
    model.trim(rubber).box({-0.6F, 3.2F, 1.05F}, {0.6F, 3.46F, 1.5F});
    model.onBothSides([&](float side) {
        model.trim(lamp).box({side * 0.78F, 3.3F, 1.1F}, {side * 1.02F, 3.47F, 1.3F});
    });
    return model.finish();
}

Model makeCar(Fineness fineness) {
    ModelBuilder model;
    model.paint(olive).taperedBox({-0.9F, -2.2F, 0.45F}, {0.9F, 2.2F, 1.2F}, {0.02F, 0, 0.12F});
    model.paint(canvas).taperedBox({-0.87F, -2.15F, 1.2F}, {0.87F, 0.85F, 1.9F},
                                   {0.1F, 0.05F, 0.3F});
    if (fineness == Fineness::Far)
        return model.finish();
    model.trim(glass).taperedBox({-0.88F, -0.6F, 1.28F}, {0.88F, 0.85F, 1.74F}, {0.065F, 0, 0.2F});
    model.trim({}, true).box({-0.92F, -0.5F, 0.8F}, {0.92F, 0.5F, 1.05F});
    addWheels(model, fineness, {-1.35F, 1.4F}, 0.95F, 0.42F);
    if (fineness == Fineness::Near)
        model.trim({}, true)
            .box({-0.35F, 1.1F, 1.15F}, {0.35F, 1.8F, 1.22F})
            .onBothSides([&](float side) {
                model.trim(lamp).box({side * 0.55F, 2.1F, 0.85F}, {side * 0.78F, 2.18F, 1.03F});
            });
    return model.finish();
}

Model makeTank(Fineness fineness) {
    ModelBuilder model;
    const bool isFar = fineness == Fineness::Far;
    model.paint(olive).taperedBox({-1.75F, -3.5F, isFar ? 0 : 0.9F}, {1.75F, 3.5F, 1.55F},
                                  {0.15F, 0.2F, 1.2F});
    model.taperedBox({-1.3F, -1.9F, 1.55F}, {1.3F, 1.6F, 2.3F}, {0.3F, 0.15F, 0.8F});
    model.paint(darkOlive).rod({0, 1, 1.92F}, {0, 5.6F, 2.05F}, 0.15F, 0.09F, isFar ? 3 : 6);
    if (isFar)
        return model.finish();

    model.trim({}, true).box({-1.22F, -1.3F, 1.75F}, {1.22F, -0.2F, 2.05F});
    model.trim(darkOlive).box({-1.1F, -3.2F, 0.4F}, {1.1F, 3.1F, 0.9F});
    model.onBothSides([&](float side) {
        const auto track = [](float x) {
            return ModelBuilder::Outline{
                {x, -2.7F, 0}, {x, 2.6F, 0}, {x, 3.4F, 0.9F}, {x, -3.4F, 0.9F}};
        };
        model.paint(rubber).loft(track(1.4F * side - 0.3F), track(1.4F * side + 0.3F));
        for (int wheel = 0; wheel < 6 && fineness == Fineness::Near; ++wheel) {
            const float y = static_cast<float>(wheel) - 2.55F;
            model.trim(darkOlive).rod({1.69F * side, y, 0.46F}, {1.78F * side, y, 0.46F}, 0.4F, 0,
                                      8);
        }
    });
    if (fineness == Fineness::Near) {
        model.paint(darkOlive).rod({0.45F, -0.6F, 2.3F}, {0.45F, -0.6F, 2.5F}, 0.38F, 0.34F, 8);
        model.trim(darkOlive).box({-1.1F, -3.1F, 1.5F}, {1.1F, -2.2F, 1.62F});
        model.trim({}, true).box({-0.8F, -1.5F, 2.28F}, {-0.1F, 0.3F, 2.32F});
    }
    return model.finish();
}

Model makeAircraft(Fineness fineness) {
    const int sides = fineness == Fineness::Near ? 8 : 4;
    ModelBuilder model;
    model.paint({138, 146, 152})
        .rod({0, 3, 1.4F}, {0, -7, 1.5F}, 0.9F, 0.55F, sides)
        .rod({0, 3, 1.4F}, {0, 7, 1.2F}, 0.9F, 0, sides);
    const auto addWing = [&](float halfSpanM, float backM, float frontM) {
        const auto plan = [&](float z) {
            return ModelBuilder::Outline{
                {-halfSpanM, backM, z}, {halfSpanM, backM, z}, {0, frontM, z}};
        };
        model.loft(plan(1.3F), plan(1.5F));
    };
    addWing(5.5F, -3, 3);
    addWing(2.6F, -7, -4);
    model.paint({}, true).taperedBox({-0.1F, -6.9F, 1.8F}, {0.1F, -4, 4}, {0.03F, 0, 2});
    return model.paint(glass)
        .taperedBox({-0.45F, 1.5F, 2}, {0.45F, 4.2F, 2.7F}, {0.2F, 0.7F, 1.2F})
        .finish();
}

Model makeBoat(Fineness fineness) {
    const auto plan = [](float share, float z) {
        return ModelBuilder::Outline{{-3 * share, -12, z},
                                     {3 * share, -12, z},
                                     {3 * share, 4, z},
                                     {0, 12 * share, z},
                                     {-3 * share, 4, z}};
    };
    ModelBuilder model;
    model.paint({112, 120, 128}).loft(plan(0.75F, -1), plan(1, 1.8F));
    model.paint({176, 182, 186}).taperedBox({-2, -6, 1.8F}, {2, 2.5F, 4.2F}, {0.3F, 0.3F, 1.2F});
    if (fineness != Fineness::Far)
        model.paint({}, true).rod({0, -3, 4.2F}, {0, -3.3F, 6}, 0.8F, 0.6F, 6);
    return model.finish();
}

Model makeSoldier(Fineness fineness) {
    ModelBuilder model;
    if (fineness == Fineness::Far)
        return model.paint(olive).rod({0, 0, 0}, {0, 0, 1.8F}, 0.22F, 0.26F, 3).finish();

    model.paint(olive).taperedBox({-0.2F, -0.12F, 0.88F}, {0.2F, 0.12F, 1.48F},
                                  {-0.04F, -0.02F, -0.02F});
    model.paint({196, 156, 124}).box({-0.09F, -0.09F, 1.48F}, {0.09F, 0.11F, 1.68F});
    model.paint({}, true).taperedBox({-0.14F, -0.15F, 1.66F}, {0.14F, 0.15F, 1.8F},
                                     {0.05F, 0.05F, 0.05F});
    model.onBothSides([&](float side) {
        model.paint(darkOlive).box({side * 0.03F, -0.09F, 0}, {side * 0.19F, 0.1F, 0.88F});
        if (fineness == Fineness::Near)
            model.paint(olive).rod({side * 0.28F, 0, 1.42F}, {side * 0.2F, 0.22F, 1.05F}, 0.08F,
                                   0.06F, 4);
    });
    if (fineness == Fineness::Near) {
        model.paint(canvas).box({-0.16F, -0.3F, 1.02F}, {0.16F, -0.12F, 1.42F});
        model.paint(rubber).rod({0.3F, 0.2F, 1.15F}, {-0.42F, 0.34F, 0.95F}, 0.05F, 0.02F, 4);
    }
    return model.finish();
}

} // namespace terrastage
