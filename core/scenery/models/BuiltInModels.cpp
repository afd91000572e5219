#include "core/scenery/models/BuiltInModels.h"

#include "core/scenery/cloth/ClothKinds.h"
#include "core/scenery/models/ModelBuilder.h"

namespace terrastage {

namespace {

using Point = ModelBuilder::Point;

constexpr Rgb timber{112, 84, 58};
constexpr Rgb plaster{206, 194, 168};
constexpr Rgb tiles{146, 78, 58};
constexpr Rgb bark{78, 62, 48};
constexpr Rgb steel{176, 180, 184};
constexpr Rgb shadowy{40, 38, 36};

/// Lies along y. Its section has its corners at these x and z, on the right, up to a ridge.
ModelBuilder& addGable(ModelBuilder& model, float halfLengthM,
                       const std::vector<Eigen::Vector2f>& corners, float ridgeM) {
    const auto section = [&](float y) {
        ModelBuilder::Outline points{{0, y, ridgeM}};
        for (const Eigen::Vector2f& corner : corners)
            points.emplace_back(corner.x(), y, corner.y());
        for (std::size_t right = corners.size(); right > 0; --right)
            points.emplace_back(-corners[right - 1].x(), y, corners[right - 1].y());
        return points;
    };
    return model.loft(section(-halfLengthM), section(halfLengthM));
}

Model makeHut(Fineness fineness) {
    ModelBuilder model;

    if (fineness == Fineness::Far) {
        model.paint(plaster, Coat::Plaster).box({-2.2F, -3.2F, -0.8F}, {2.2F, 3.2F, 2.5F});
        return addGable(model.paint(tiles, Coat::Tiles), 3.4F, {{2.5F, 2.4F}}, 4.2F).finish();
    }
    addGable(model.paint(plaster, Coat::Plaster), 3.2F, {{2.2F, 2.5F}, {2.2F, -0.8F}}, 4.05F);
    model.onBothSides([&](float side) {
        const auto section = [side](float y) {
            ModelBuilder::Outline points{{0, y, 4.2F}, {side * 2.55F, y, 2.42F}, {0, y, 4}};
            std::swap(points[1], points[side > 0 ? 1 : 2]);
            return points;
        };
        model.paint(tiles, Coat::Tiles).loft(section(-3.5F), section(3.5F));
    });
    model.trim(timber, Coat::Door)
        .panel(
            {{{0.5F, 3.23F, 0}, {-0.5F, 3.23F, 0}, {-0.5F, 3.23F, 2.05F}, {0.5F, 3.23F, 2.05F}}});
    model.trim({128, 128, 128}, Coat::Window).onBothSides([&](float side) {
        for (const float y : {-1.5F, 1.5F})
            model.panel({{{2.23F * side, y - 0.5F * side, 0.95F},
                          {2.23F * side, y + 0.5F * side, 0.95F},
                          {2.23F * side, y + 0.5F * side, 2.05F},
                          {2.23F * side, y - 0.5F * side, 2.05F}}});
    });
    if (fineness == Fineness::Near) {
        model.trim({142, 136, 126}, Coat::Masonry)
            .box({-2.26F, -3.26F, -0.8F}, {2.26F, 3.18F, 0.35F});
        model.paint({122, 118, 112}).box({0.6F, -2.2F, 3.2F}, {1.15F, -1.6F, 4.5F});
    }
    return model.finish();
}

/// Stumps of walls, with the roof fallen in between them and beams and stones strewn round.
Model makeRuin(Fineness fineness) {
    ModelBuilder model;
    const auto addSlab = [&](const Point& corner, const Point& along, const Point& across,
                             float thickM) {
        const ModelBuilder::Outline under{corner, corner + along, corner + along + across,
                                          corner + across};
        ModelBuilder::Outline over = under;
        for (Point& point : over)
            point += along.cross(across).normalized() * thickM;
        model.loft(under, over);
    };
    model.paint({104, 98, 90})
        .taperedBox({-2.9F, -3.9F, -0.8F}, {2.9F, 3.9F, 0.35F}, {0.8F, 0.8F, 0.8F});
    model.paint(tiles, Coat::Tiles);
    addSlab({-2.4F, -2.9F, 1.1F}, {2.9F, 0.3F, -0.8F}, {-0.2F, 3.6F, -0.3F}, 0.15F);
    if (fineness == Fineness::Far)
        return model.finish();

    addSlab({0.5F, 0.2F, 0.3F}, {2.9F, 0.8F, 0.4F}, {-0.9F, 3, -0.25F}, 0.15F);
    model.paint(plaster, Coat::Plaster);
    model.taperedBox({-2.2F, -3.2F, -0.5F}, {-1.9F, 1.2F, 1.7F}, {0, 0, 3.7F});
    model.taperedBox({-2.2F, -3.2F, -0.5F}, {1.6F, -2.9F, 1.2F}, {1.3F, 0, 0});
    model.taperedBox({1.9F, -1.6F, -0.5F}, {2.2F, 3.2F, 1}, {0, 3, 0.6F});
    addSlab({-2.6F, 3, 0.3F}, {2.6F, 0.4F, 0}, {-0.3F, 1.9F, -0.3F}, 0.25F);
    for (int piece = 0; piece < (fineness == Fineness::Near ? 12 : 4); ++piece) {
        const auto random = [piece](int which) {
            return static_cast<float>(signedRandom(hashOf(piece, which)));
        };
        const Point place(4 * random(0), 5 * random(1), 0.05F);
        if (piece % 2 == 0)
            model.paint(timber).rod(
                place, {place.x() / 3 + random(2), place.y() / 2, 1 + 0.7F * random(3)}, 0.1F, 0.1F,
                4);
        else
            model.paint(plaster, Coat::Plaster)
                .rod(place, place + Point(0.4F * random(2), 0.3F, 0.25F), 0.4F, 0.25F, 4);
    }
    return model.finish();
}

Model makeTent(Fineness fineness) {
    ModelBuilder model;
    model.paint({120, 118, 86}, Coat::Canvas);
    if (fineness == Fineness::Far)
        return addGable(model, 3, {{2.4F, -0.1F}}, 2.8F).finish();
    addGable(model, 3, {{1.95F, 1.45F}, {2.2F, -0.1F}}, 2.8F);
    addGable(model.trim(shadowy), 3.02F, {{0.65F, 0}}, 2.1F);
    if (fineness == Fineness::Near)
        for (const float y : {-2.8F, 0.0F, 2.8F})
            model.trim({196, 186, 150}).onBothSides([&](float side) {
                model.rod({side * 1.95F, y, 1.45F}, {side * 3.2F, y, -0.1F}, 0.025F, 0.025F, 3);
            });
    return model.finish();
}

Model makeBroadleaf(Fineness fineness) {
    ModelBuilder model;
    const auto addCrown = [&](const Point& centre, float radiusM, int sides) {
        std::vector<Eigen::Vector2f> profile{{-1.0F, 0.0F}, {0.0F, 1.0F}, {1.15F, 0.0F}};
        if (fineness != Fineness::Far)
            profile.emplace(profile.begin() + 2, 0.75F, 0.7F);
        for (Eigen::Vector2f& level : profile)
            level *= radiusM;
        model.spindle(centre, profile, sides);
    };
    model.paint({78, 104, 50});
    if (fineness == Fineness::Far) {
        addCrown({0, 0, 6}, 5.2F, 4);
        return model.finish();
    }
    addCrown({0, 0, 8.2F}, fineness == Fineness::Near ? 3.6F : 4.2F,
             fineness == Fineness::Near ? 7 : 5);
    if (fineness == Fineness::Near) {
        model.paint({88, 112, 54});
        addCrown({2.2F, 0.8F, 6.2F}, 2.4F, 5);
        model.paint({68, 96, 48});
        addCrown({-1.7F, -1.5F, 6.6F}, 2.6F, 5);
    }
    return model.paint(bark)
        .rod({0, 0, -1}, {0, 0, 9}, 0.48F, 0, fineness == Fineness::Near ? 5 : 3)
        .finish();
}

Model makeMast(Fineness fineness) {
    ModelBuilder model;
    model.paint(steel);
    if (fineness == Fineness::Far)
        return model.rod({0, 0, -0.5F}, {0, 0, 18}, 0.6F, 0, 3).finish();
    const auto leg = [](int number, float z) {
        const auto angle = static_cast<float>(radians(120.0 * number));
        const float radiusM = 1.2F - z / 15;
        return Point(radiusM * std::cos(angle), radiusM * std::sin(angle), z);
    };
    for (int number = 0; number < 3; ++number) {
        model.rod(leg(number, -0.5F), leg(number, 15), 0.1F, 0.07F, 3);
        for (int bay = 0; bay < 5 && fineness == Fineness::Near; ++bay)
            model.rod(leg(number, 2.8F * static_cast<float>(bay)),
                      leg(number + 1, 2.8F * static_cast<float>(bay + 1)), 0.05F, 0.05F, 3);
    }
    model.paint({200, 60, 48}).rod({0, 0, 14.5F}, {0, 0, 18}, 0.24F, 0, 4);
    return model.paint({226, 226, 222}).rod({0, 0.7F, 13}, {0, 0.2F, 13}, 0.75F, 0, 8).finish();
}

Model makePoles(const ClothKind& kind, Fineness fineness) {
    ModelBuilder model;
    model.paint(kind.poles.size() == 1 ? steel : timber);
    for (const Pole& pole : kind.poles)
        model.rod({pole.place.x(), pole.place.y(), -0.6F},
                  {pole.place.x(), pole.place.y(), pole.heightM}, 0.09F,
                  fineness == Fineness::Far ? 0 : 0.06F, fineness == Fineness::Near ? 6 : 3);
    return model.finish();
}

} // namespace

std::optional<Model> builtInModel(const std::string& kind, Fineness fineness) {
    static const std::map<std::string, Model (*)(Fineness)> makers{
        {"truck", makeTruck},       {"car", makeCar},   {"tank", makeTank},
        {"soldier", makeSoldier},   {"hut", makeHut},   {"tent", makeTent},
        {"tree", makeBroadleaf},    {"mast", makeMast}, {"ruin", makeRuin},
        {"aircraft", makeAircraft}, {"boat", makeBoat}, {"helicopter", makeHelicopter},
        {"drone", makeDrone}};
    if (const ClothKind* cloth = findClothKind(kind))
        return makePoles(*cloth, fineness);
    const auto maker = makers.find(kind);
    return maker == makers.end() ? std::nullopt : std::optional(maker->second(fineness));
}

} // namespace terrastage
