#include "core/terrain/features/House.h"

#include "core/terrain/features/Wings.h"

namespace terrastage {

namespace {

/// The smallest that has a side along one of the outline's longer edges.
void fitRectangle(House& house) {
    constexpr std::size_t maxTried = 12;
    std::vector<Vec2> edges;
    house.shape.forEachEdge([&](const Vec2& a, const Vec2& b) { edges.emplace_back(b - a); });
    std::ranges::stable_sort(edges, std::greater(),
                             [](const Vec2& edge) { return edge.squaredNorm(); });
    const Vec2 origin = house.shape.bounds().center();
    double leastM2 = HUGE_VAL;
    for (const Vec2& edge : std::span(edges).first(std::min(edges.size(), maxTried))) {
        const Vec2 along = edge.normalized();
        const Vec2 across(-along.y(), along.x());
        Box2 own;
        house.shape.forEachEdge([&](const Vec2& a, const Vec2&) {
            own.extend(Vec2((a - origin).dot(along), (a - origin).dot(across)));
        });
        if (edge.isZero() || own.volume() >= 0.99 * leastM2)
            continue;
        leastM2 = own.volume();
        const bool isTurned = own.sizes().y() > own.sizes().x();
        house.centre = origin + along * own.center().x() + across * own.center().y();
        house.along = isTurned ? across : along;
        house.halfSizeM = Vec2(own.sizes().maxCoeff(), own.sizes().minCoeff()) / 2;
    }
}

/// Their rises are left to be chosen.
std::vector<House::Wing> findWings(const House& house) {
    std::vector<House::Wing> wings;
    if (house.areaM2 < 0.92 * 4 * house.halfSizeM.prod()) {
        std::vector<Polygon> polygons = house.shape.polygons();
        for (Polygon& polygon : polygons)
            for (Ring& ring : polygon)
                std::ranges::transform(ring, ring.begin(),
                                       [&](const Vec2& place) { return house.toOwn(place); });
        for (const Box2& box : wingsOf(Shape(std::move(polygons))))
            wings.push_back({box, box.sizes().x() >= box.sizes().y() ? 0 : 1, 0});
    }
    if (wings.empty())
        return {{{-house.halfSizeM, house.halfSizeM}, 0, 0}};
    // One that runs into the side of a wider one ends under that one's ridge.
    for (House::Wing& wing : std::span(wings).subspan(1)) {
        const House::Wing& main = wings.front();
        if (wing.axis == main.axis || wing.halfSpanM() > main.halfSpanM())
            continue;
        const double ridgeAtM = main.box.center()[wing.axis];
        if (main.box.contains(wing.at(-0.99, 0)))
            wing.box.min()[wing.axis] = std::max(wing.box.min()[wing.axis], ridgeAtM);
        else if (main.box.contains(wing.at(0.99, 0)))
            wing.box.max()[wing.axis] = std::min(wing.box.max()[wing.axis], ridgeAtM);
    }
    return wings;
}

/// Sheds have one storey, houses one or two, and blocks more. A hall has one tall one.
void chooseHeights(House& house, const Building& building) {
    const double chance = unitRandom(building.shape.hash());
    const double halfSpanM = std::ranges::max(house.wings, {}, &House::Wing::halfSpanM).halfSpanM();
    const bool isHall = house.areaM2 > 700 && halfSpanM > 10;
    const bool isPitched =
        building.roof == Roof::Usual
            ? halfSpanM < 11 && house.areaM2 > 14 && building.storeys < 7 && building.heightM < 25
            : building.roof == Roof::Pitched;
    // From 27 to 45 degrees, and flatter on a wide span.
    double riseM = isPitched ? std::min(halfSpanM * mix(0.5, 1.0, chance), 5.5) : 0;

    house.storeys = building.storeys;
    if (building.heightM > 0) {
        riseM = std::min(riseM, 0.45 * building.heightM);
        house.eavesM = static_cast<float>(building.heightM - riseM);
        house.storeys = house.storeys > 0
                            ? house.storeys
                            : std::max(1, static_cast<int>(house.eavesM / House::storeyM + 0.1));
    } else if (house.storeys == 0 && isHall) {
        house.storeys = 1;
        house.eavesM = static_cast<float>(6 + 3 * chance);
    } else {
        if (house.storeys == 0)
            house.storeys =
                1 + (house.areaM2 > 55 + 90 * unitRandom(scramble(building.shape.hash())) ? 1 : 0) +
                (house.areaM2 > 450 ? 1 : 0);
        house.eavesM = static_cast<float>(house.storeys * House::storeyM + 0.2);
    }
    house.ridgeM = house.eavesM + static_cast<float>(riseM);
    if (house.ridgeM <= house.eavesM)
        house.wings = {};
    for (House::Wing& wing : house.wings)
        wing.riseM = riseM * wing.halfSpanM() / halfSpanM;
}

} // namespace

House::House(FeatureId number, const Building& building, const HeightAt& under)
    : id(number), shape(building.shape), form(building.hash()),
      areaM2(static_cast<float>(shape.areaM2())) {
    fitRectangle(*this);
    wings = findWings(*this);
    chooseHeights(*this, building);

    Eigen::AlignedBox1d groundM(Eigen::Matrix<double, 1, 1>(under(centre)));
    shape.forEachEdge([&](const Vec2& corner, const Vec2&) {
        groundM.extend(Eigen::Matrix<double, 1, 1>(under(corner)));
    });
    floorM = static_cast<float>(groundM.center()[0]);
    // On nearly level ground the walls take up the difference.
    if (const auto stepM = static_cast<float>(groundM.sizes()[0] / 2); stepM > 0.3F) {
        bankM = std::min(2 + 2 * stepM, 10.0F);
        summary = {0, -1.3F * stepM, 1.3F * stepM};
    }
    summary.stamp = hashOf(form, double{floorM}, double{bankM});
    bounds = grown(shape.bounds(), bankM + 2);
}

double House::roofM(const Vec2& place) const {
    const Vec2 own = toOwn(place);
    double riseM = 0;
    for (const Wing& wing : wings)
        if (wing.box.squaredExteriorDistance(own) < 1e-4)
            riseM = std::max(riseM, wing.riseAtM(own));
    return eavesM + riseM;
}

std::array<std::uint8_t, 3> House::roofColour() const {
    using Colour = std::array<std::uint8_t, 3>;
    constexpr std::array<Colour, 8> tiles{{{132, 80, 64},
                                           {144, 92, 72},
                                           {116, 74, 62},
                                           {126, 88, 74},
                                           {100, 74, 64},
                                           {138, 86, 68},
                                           {78, 77, 80},
                                           {94, 88, 84}}};
    constexpr std::array<Colour, 3> sheets{{{138, 138, 136}, {108, 110, 114}, {160, 158, 150}}};
    const Hash chance = hashOf(shape.hash(), 1);
    return isPitched() ? tiles.at(chance % tiles.size()) : sheets.at(chance % sheets.size());
}

double House::padShare(const Vec2& place) const {
    return bankM > 0 && bounds.contains(place)
               ? smoothstep(bankM + 0.7, 0.7, shape.distanceM(place))
               : 0;
}

} // namespace terrastage
