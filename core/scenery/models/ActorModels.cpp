#include "core/scenery/models/BuiltInModels.h"
#include "core/scenery/models/ModelBuilder.h"

namespace terrastage {

namespace {

constexpr Rgb olive{88, 95, 68};
constexpr Rgb darkOlive{70, 78, 54};
constexpr Rgb canvas{124, 120, 90};
constexpr Rgb rubber{36, 36, 38};
constexpr Rgb glass{58, 80, 98};
constexpr Rgb lamp{236, 228, 190};

using Point = ModelBuilder::Point;

/// On the side that `outerM` is on. Its hub has spokes, so that it is seen to turn.
void addWheel(ModelBuilder& model, float outerM, float widthM, float y, float z, float radiusM) {
    const float side = outerM < 0 ? -1 : 1;
    model.jointed({0, 0, {y, z}, 1 / radiusM}, [&] {
        model.paint(rubber).rod({outerM - side * widthM, y, z}, {outerM, y, z}, radiusM, radiusM,
                                12);
        model.trim(olive).rod({outerM - side * 0.01F, y, z}, {outerM + side * 0.05F, y, z},
                              0.6F * radiusM, 0, 8);
        model.trim(rubber).rod({outerM + side * 0.03F, y, z - 0.5F * radiusM},
                               {outerM + side * 0.03F, y, z + 0.5F * radiusM}, 0.09F * radiusM,
                               0.09F * radiusM, 3);
    });
}

void addWheels(ModelBuilder& model, Fineness fineness, std::initializer_list<float> axlesM,
               float halfTrackM, float radiusM) {
    for (const float y : axlesM) {
        if (fineness != Fineness::Near)
            model.paint(rubber).rod({-halfTrackM, y, 0.85F * radiusM},
                                    {halfTrackM, y, 0.85F * radiusM}, radiusM, radiusM, 5);
        else
            model.onBothSides([&](float side) {
                addWheel(model, side * halfTrackM, 0.75F * radiusM, y, 0.96F * radiusM, radiusM);
            });
    }
}

/// Over the wheels from one place along a vehicle's side to another.
void addMudguard(ModelBuilder& model, float side, float outerM, float backM, float frontM,
                 float z) {
    model.trim(darkOlive).taperedBox({side * outerM - 0.24F * (1 + side), backM, z - 0.1F},
                                     {side * outerM + 0.24F * (1 - side), frontM, z + 0.04F},
                                     {0, 0.15F, 0.15F});
}

void addAerial(ModelBuilder& model, const Point& foot, float lengthM) {
    model.trim(rubber).rod(foot, foot + Point(0, -0.12F, 1) * lengthM, 0.018F, 0.008F, 3);
}

/// A thigh and a shin, half a stride apart from the other leg's.
void addLeg(ModelBuilder& model, float side) {
    constexpr float strideRadiansPerM = 4.2F;
    const float phase = side < 0 ? 0 : std::numbers::pi_v<float>;
    const float x = 0.1F * side;
    model.jointed({0, 0, {0, 0.9F}, strideRadiansPerM, 0.45F, phase, 0.1F}, [&] {
        model.jointed({0, 0, {0.02F, 0.5F}, strideRadiansPerM, 0.42F, phase + 1.9F, -0.42F}, [&] {
            model.paint(olive).rod({x, 0.02F, 0.52F}, {x, 0, 0.14F}, 0.075F, 0.06F, 6);
            model.paint(rubber).taperedBox({x - 0.055F, -0.07F, 0}, {x + 0.055F, 0.2F, 0.16F},
                                           {0, 0, 0.14F});
        });
        model.paint(olive, Coat::Camouflage)
            .rod({x, 0, 0.95F}, {x, 0.02F, 0.48F}, 0.105F, 0.078F, 6);
    });
}

} // namespace

Model makeTruck(Fineness fineness) {
    ModelBuilder model;
    model.paint(olive, Coat::Camouflage)
        .taperedBox({-1.15F, 1.1F, 0.8F}, {1.15F, 3.5F, 2.65F}, {0.08F, 0, 0.45F});
    if (fineness == Fineness::Far)
        return model.paint(canvas, Coat::Canvas)
            .taperedBox({-1.25F, -3.6F, 0.2F}, {1.25F, 0.95F, 3.1F}, {0.2F, 0, 0})
            .finish();

    model.box({-1.25F, -3.6F, 0.95F}, {1.25F, 0.95F, 1.8F});
    model.paint(canvas, Coat::Canvas)
        .taperedBox({-1.22F, -3.57F, 1.8F}, {1.22F, 0.92F, 3.1F}, {0.22F, 0.03F, 0.03F});
    model.trim(glass).taperedBox({-1.13F, 2, 1.85F}, {1.13F, 3.28F, 2.45F}, {0.03F, 0, 0.145F});
    addWheels(model, fineness, {-2.6F, -1.35F, 2.3F}, 1.22F, 0.56F);
    model.trim({}).livery().box({-1.15F, 2.1F, 1.3F}, {1.15F, 2.7F, 1.62F});
    if (fineness == Fineness::Middle)
        return model.finish();

    model.box({-0.3F, 1.7F, 2.6F}, {0.3F, 2.3F, 2.66F});
    model.trim(olive).box({-0.04F, 3, 1.85F}, {0.04F, 3.27F, 2.46F}); // between the windscreens
    addAerial(model, {-1, 1.25F, 2.6F}, 2);
    model.trim(darkOlive).box({-0.6F, -3.4F, 0.55F}, {0.6F, 3.2F, 0.95F});
    model.box({-1.2F, 3.4F, 0.65F}, {1.2F, 3.62F, 0.9F});
    model.trim(darkOlive, Coat::Slats).box({-0.6F, 3.2F, 1.05F}, {0.6F, 3.46F, 1.6F});
    model.trim(rubber).taperedBox({-0.85F, -3.6F, 1.85F}, {0.85F, -3.4F, 2.85F},
                                  {0.15F, 0.025F, 0}); // the open back
    model.onBothSides([&](float side) {
        addMudguard(model, side, 1.26F, 1.55F, 3.1F, 1.22F);
        model.trim(darkOlive).rod({side * 0.95F, -0.45F, 0.68F}, {side * 0.95F, 0.9F, 0.68F}, 0.26F,
                                  0.26F, 8); // fuel
        model.trim(rubber)
            .box({side * 1.3F, 3, 1.95F}, {side * 1.45F, 3.05F, 2.35F})
            .rod({side * 1.1F, 3, 1.9F}, {side * 1.38F, 3.02F, 2}, 0.02F, 0.02F, 3);
        model.trim({150, 40, 32}).box({side * 0.9F, -3.63F, 0.98F}, {side * 1.15F, -3.5F, 1.08F});
        for (int post = 0; post < 5; ++post)
            model.trim(darkOlive).box(
                {side * 1.2F, 1.08F * static_cast<float>(post) - 3.55F, 0.95F},
                {side * 1.28F, 1.08F * static_cast<float>(post) - 3.47F, 1.82F});
        model.trim(lamp).box({side * 0.78F, 3.3F, 1.1F}, {side * 1.02F, 3.47F, 1.3F});
    });
    return model.finish();
}

Model makeCar(Fineness fineness) {
    ModelBuilder model;
    model.paint(olive, Coat::Camouflage)
        .taperedBox({-0.9F, -2.2F, 0.45F}, {0.9F, 2.2F, 1.2F}, {0.02F, 0, 0.12F});
    model.paint(canvas, Coat::Canvas)
        .taperedBox({-0.87F, -2.15F, 1.2F}, {0.87F, 0.85F, 1.9F}, {0.1F, 0.05F, 0.3F});
    if (fineness == Fineness::Far)
        return model.finish();
    model.trim(glass).taperedBox({-0.88F, -0.6F, 1.28F}, {0.88F, 0.85F, 1.74F}, {0.065F, 0, 0.2F});
    model.trim({}).livery().box({-0.92F, -0.5F, 0.8F}, {0.92F, 0.5F, 1.05F});
    addWheels(model, fineness, {-1.35F, 1.4F}, 0.95F, 0.42F);
    if (fineness == Fineness::Near)
        model.trim({})
            .livery()
            .box({-0.35F, 1.1F, 1.15F}, {0.35F, 1.8F, 1.22F})
            .trim(darkOlive, Coat::Slats)
            .box({-0.45F, 2, 0.68F}, {0.45F, 2.18F, 1.05F})
            .trim(rubber)
            .box({-0.92F, 2.1F, 0.45F}, {0.92F, 2.3F, 0.6F})
            .rod({0.2F, -2.2F, 1}, {0.2F, -2.45F, 1}, 0.4F, 0.4F, 10)
            .onBothSides([&](float side) {
                model.trim(lamp).box({side * 0.55F, 2.1F, 0.85F}, {side * 0.78F, 2.18F, 1.03F});
                addMudguard(model, side, 0.98F, 0.8F, 2, 0.92F);
                addMudguard(model, side, 0.98F, -1.95F, -0.75F, 0.92F);
            });
    if (fineness == Fineness::Near)
        addAerial(model, {-0.8F, -2.1F, 1.2F}, 2);
    return model.finish();
}

Model makeTank(Fineness fineness) {
    ModelBuilder model;
    const bool isFar = fineness == Fineness::Far;
    model.paint(olive, Coat::Camouflage)
        .taperedBox({-1.75F, -3.5F, isFar ? 0 : 0.9F}, {1.75F, 3.5F, 1.55F}, {0.15F, 0.2F, 1.2F});
    model.taperedBox({-1.3F, -1.9F, 1.55F}, {1.3F, 1.6F, 2.3F}, {0.3F, 0.15F, 0.8F});
    model.paint(darkOlive).rod({0, 1, 1.92F}, {0, 5.6F, 2.05F}, 0.15F, 0.09F, isFar ? 3 : 6);
    if (isFar)
        return model.finish();

    model.trim({}).livery().box({-1.2F, -1.2F, 1.8F}, {1.2F, -0.6F, 2.05F});
    model.trim(darkOlive).box({-1.1F, -3.2F, 0.4F}, {1.1F, 3.1F, 0.9F});
    model.onBothSides([&](float side) {
        const auto track = [](float x) {
            return ModelBuilder::Outline{
                {x, -2.7F, 0}, {x, 2.6F, 0}, {x, 3.4F, 0.9F}, {x, -3.4F, 0.9F}};
        };
        const bool isNear = fineness == Fineness::Near;
        model.paint({58, 52, 46}, Coat::Slats)
            .loft(track(1.4F * side - 0.3F), track(1.4F * side + 0.3F));
        for (int wheel = 0; wheel < 6 && isNear; ++wheel)
            addWheel(model, 1.73F * side, 0.1F, static_cast<float>(wheel) - 2.55F, 0.46F, 0.4F);
        for (int plate = 0; plate < 5 && isNear; ++plate)
            model.trim(olive, Coat::Camouflage)
                .box({1.72F * side, 1.24F * static_cast<float>(plate) - 3.2F, 0.68F},
                     {1.8F * side, 1.24F * static_cast<float>(plate) - 2, 1.12F});
        for (int tube = 0; tube < 3 && isNear; ++tube)
            model.trim(darkOlive).rod(
                {1.15F * side, 0.16F * static_cast<float>(tube), 1.9F},
                {1.32F * side, 0.16F * static_cast<float>(tube) + 0.16F, 2.2F}, 0.05F, 0.05F, 4);
    });
    if (fineness == Fineness::Near) {
        model.paint(darkOlive).rod({0.45F, -0.6F, 2.3F}, {0.45F, -0.6F, 2.5F}, 0.38F, 0.34F, 8);
        model.trim(olive)
            .rod({0, 3, 1.98F}, {0, 3.7F, 2}, 0.18F, 0.17F, 8)
            .box({-0.35F, 0.9F, 1.68F}, {0.35F, 1.65F, 2.15F});
        model.trim(darkOlive).box({-0.75F, 0.2F, 2.3F}, {-0.35F, 0.6F, 2.55F});
        model.trim(rubber).rod({0.45F, -0.7F, 2.65F}, {0.45F, 0.5F, 2.7F}, 0.05F, 0.02F, 4);
        model.trim(canvas, Coat::Canvas)
            .taperedBox({-1, -2.4F, 1.75F}, {1, -1.8F, 2.25F}, {0.1F, 0.1F, 0});
        model.trim(darkOlive, Coat::Slats).box({-1.1F, -3.1F, 1.5F}, {1.1F, -2.45F, 1.6F});
        model.trim({}).livery().box({-0.8F, -1.4F, 2.28F}, {-0.2F, -0.6F, 2.32F});
        addAerial(model, {-0.8F, -1.6F, 2.3F}, 2.4F);
    }
    return model.finish();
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
        model.paint({}).livery().rod({0, -3, 4.2F}, {0, -3.3F, 6}, 0.8F, 0.6F, 6);
    return model.finish();
}

Model makeSoldier(Fineness fineness) {
    ModelBuilder model;
    if (fineness == Fineness::Far)
        return model.paint(olive).rod({0, 0, 0}, {0, 0, 1.8F}, 0.22F, 0.26F, 3).finish();

    model.paint(olive, Coat::Camouflage)
        .taperedBox({-0.2F, -0.12F, 0.88F}, {0.2F, 0.12F, 1.48F}, {-0.04F, -0.02F, -0.02F});
    model.paint({190, 150, 120})
        .spindle({0, 0.01F, 1.46F}, {{0, 0.05F}, {0.1F, 0.085F}, {0.22F, 0.09F}}, 6);
    model.paint(darkOlive).spindle({0, 0, 1.66F}, {{0, 0.135F}, {0.08F, 0.12F}, {0.14F, 0.05F}}, 7);
    model.trim({}).livery().box({-0.3F, -0.05F, 1.28F}, {0.3F, 0.09F, 1.35F}); // armbands
    model.onBothSides([&](float side) {
        addLeg(model, side);
        if (fineness == Fineness::Near)
            model.paint(olive)
                .rod({side * 0.25F, 0, 1.44F}, {side * 0.28F, 0.05F, 1.14F}, 0.068F, 0.058F, 6)
                .rod({side * 0.28F, 0.05F, 1.14F}, {side * 0.12F, 0.26F, 1.08F + 0.04F * side},
                     0.055F, 0.04F, 6);
    });
    if (fineness == Fineness::Near) {
        model.trim(darkOlive).box({-0.19F, 0.1F, 1.02F}, {0.19F, 0.19F, 1.3F});
        model.paint(canvas).box({-0.16F, -0.3F, 1.02F}, {0.16F, -0.12F, 1.42F});
        model.paint(rubber).rod({0.3F, 0.2F, 1.15F}, {-0.42F, 0.34F, 0.95F}, 0.05F, 0.02F, 4);
    }
    return model.finish();
}

} // namespace terrastage
