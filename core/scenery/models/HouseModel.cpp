#include "core/scenery/models/HouseModel.h"

#include "core/scenery/models/ModelBuilder.h"
#include "core/terrain/Bridges.h"

namespace terrastage {

namespace {

using Point = ModelBuilder::Point;

Rgb dimmed(const Rgb& colour, double share) {
    Rgb dim{};
    std::ranges::transform(colour, dim.begin(), [share](std::uint8_t level) {
        return static_cast<std::uint8_t>(level * share);
    });
    return dim;
}

/// Works on the house's own axes: x along its long side, and y across.
class HouseModeller {
public:
    HouseModeller(const House& house, Ruin ruin, Fineness fineness, double footingM)
        : m_house(house), m_ruin(ruin), m_fineness(fineness), m_footingM(footingM) {
        const double fill = house.areaM2 / (4 * house.halfSizeM.prod());
        m_isBox = !hasWings() && fill > (fineness == Fineness::Far ? 0.75 : 0.96);
        if (m_isBox) {
            m_rings = Shape::box({-house.halfSizeM, house.halfSizeM}).polygons().front();
            return;
        }
        for (const Polygon& polygon : house.shape.polygons())
            for (const Ring& ring : polygon)
                addRing(ring, &ring != &polygon.front());
    }

    Model make() && {
        for (const Ring& ring : m_rings)
            for (std::size_t end = 1; end < ring.size(); ++end)
                m_ruin >= Ruin::Gutted ? addBrokenWall(ring[end - 1], ring[end])
                                       : addWall(ring[end - 1], ring[end]);
        m_ruin >= Ruin::Gutted ? addRubble() : addRoof();
        Model model = m_model.finish();
        model.isTwoSided = m_ruin >= Ruin::Gutted;
        const Eigen::Vector2f along = m_house.along.cast<float>();
        for (Point& point : model.points)
            point.head<2>() =
                (along * point.x() + Eigen::Vector2f(-along.y(), along.x()) * point.y()).eval();
        return model;
    }

private:
    static Point at(const Vec2& place, double z) { return withHeight(place, z).cast<float>(); }
    double random(auto... which) const {
        return unitRandom(hashOf(m_house.shape.hash(), which...));
    }

    /// Otherwise one roof covers it, cut to its outline.
    bool hasWings() const {
        return m_house.isPitched() &&
               m_house.wings[0].box.sizes().prod() < 4 * m_house.halfSizeM.prod();
    }
    bool hasOneRidge() const { return m_house.isPitched() && !hasWings(); }
    /// Of the walls' tops. Wings have their gables above those.
    double topM(const Vec2& own) const {
        return m_house.eavesM + (hasOneRidge() ? m_house.wings[0].riseAtM(own) : 0);
    }

    /// Small sheds, and some long low buildings, are barns.
    bool isBarn() const {
        return m_house.isPitched() &&
               (m_house.areaM2 < 45 ? random(11) < 0.6 : m_house.storeys == 1 && random(11) < 0.4);
    }

    Rgb timberColour() const {
        return dimmed(random(13) < 0.5 ? Rgb{122, 94, 68} : Rgb{126, 114, 100},
                      0.75 + 0.35 * random(14));
    }

    ModelBuilder& paintWall(double shade = 1) {
        if (isBarn())
            return m_model.paint(dimmed(timberColour(), shade), Coat::Boards);
        const bool isStone = random(12) < 0.14;
        return m_model.paint(dimmed(isStone ? Rgb{186, 166, 132} : wallColour(), shade),
                             isStone ? Coat::Masonry : Coat::Plaster);
    }

    Rgb wallColour() const {
        constexpr std::array<Rgb, 7> plasters{{{222, 216, 200},
                                               {228, 224, 214},
                                               {216, 200, 164},
                                               {206, 196, 178},
                                               {214, 190, 168},
                                               {190, 184, 172},
                                               {168, 140, 112}}};
        const Rgb& own = plasters.at(static_cast<std::size_t>(random(2) * plasters.size()));
        return dimmed(own, std::array{0.92, 0.8, 0.6, 0.58}.at(static_cast<std::size_t>(m_ruin)));
    }

    /// With the inside to its left.
    void addRing(const Ring& onMap, bool isHole) {
        Ring ring(onMap.size());
        std::ranges::transform(onMap, ring.begin(), [this](const Vec2& place) {
            return toCentimetres(m_house.toOwn(place));
        });
        ring = thinned(ring, m_fineness == Fineness::Far ? 1 : 0.2);
        double twiceAreaM2 = 0;
        for (std::size_t end = 1; end < ring.size(); ++end)
            twiceAreaM2 += ring[end - 1].x() * ring[end].y() - ring[end - 1].y() * ring[end].x();
        if ((twiceAreaM2 < 0) != isHole)
            std::ranges::reverse(ring);
        m_rings.push_back(std::move(ring));
    }

    void addWall(const Vec2& a, const Vec2& b) {
        ModelBuilder::Outline outline{at(a, m_footingM), at(b, m_footingM), at(b, topM(b))};
        if (const auto gable = hasOneRidge() ? crossingOfRow(a, b, 0) : std::nullopt)
            outline.push_back(at({*gable, 0}, m_house.ridgeM));
        outline.push_back(at(a, topM(a)));
        paintWall().face(outline);
        if (m_fineness == Fineness::Far)
            return;
        addOpenings(a, b);
        if (m_fineness == Fineness::Near)
            addBands(a, b, outline);
    }

    /// A plinth, the shade under the eaves, and boards on some gables.
    void addBands(const Vec2& a, const Vec2& b, ModelBuilder::Outline wall) {
        const Point proud = at(Vec2(b.y() - a.y(), a.x() - b.x()).normalized() * 0.02, 0);
        for (Point& point : wall)
            point += proud;
        m_model.trim({146, 140, 130}, Coat::Masonry)
            .face({wall[0], wall[1], at(b, 0.45) + proud, at(a, 0.45) + proud});
        const bool hasBoards = wall.size() == 5 && m_isBox && random(15) < 0.35;
        if (hasBoards)
            m_model.trim(timberColour(), Coat::Boards).face({wall[2], wall[3], wall[4]});
        for (std::size_t end = 3; end < wall.size() && m_isBox && m_house.isPitched(); ++end) {
            const Point down = 0.3F * proud - Point(0, 0, 0.42F);
            (hasBoards ? m_model.paint(dimmed(timberColour(), 0.65), Coat::Boards)
                       : paintWall(0.68))
                .face({wall[end] + down, wall[end - 1] + down, wall[end - 1] + 0.3F * proud,
                       wall[end] + 0.3F * proud});
        }
    }

    /// On the wall from `a` to `b`: the box is along it, and up.
    void addPanel(const Vec2& a, const Vec2& b, const Box2& box) {
        const Vec2 along = (b - a).normalized();
        const Vec2 start = a + Vec2(along.y(), -along.x()) * 0.04;
        const Vec2 left = start + along * box.min().x();
        const Vec2 right = start + along * box.max().x();
        m_model.panel({at(left, box.min().y()), at(right, box.min().y()), at(right, box.max().y()),
                       at(left, box.max().y())});
    }

    void addWindow(const Vec2& a, const Vec2& b, const Vec2& middle, double storeyM) {
        const Vec2 half(0.48 + 0.2 * random(17), 0.24 * storeyM);
        m_ruin == Ruin::Whole ? m_model.trim({128, 128, 128}, Coat::Window)
                              : m_model.trim({20, 18, 17});
        addPanel(a, b, {middle - half, middle + half});
        if (m_fineness != Fineness::Near || random(19) >= 0.3)
            return;
        m_model.trim(random(18) < 0.5 ? Rgb{66, 96, 72} : Rgb{112, 72, 50}, Coat::Slats);
        const Vec2 halfShutter(0.22, 0.22 * storeyM);
        for (const int side : {-1, 1}) {
            const Vec2 shutter = middle + Vec2(side * (half.x() + 0.24), 0);
            addPanel(a, b, {shutter - halfShutter, shutter + halfShutter});
        }
    }

    /// A wall with no windows gets a barn's.
    void addDoor(const Vec2& a, const Vec2& b, int bays) {
        bays == 0 ? m_model.trim(dimmed(timberColour(), 0.7), Coat::Boards)
                  : m_model.trim({110, 78, 54}, Coat::Door);
        const double middleM = (b - a).norm() / 2 / std::max(bays, 1);
        const double halfM = bays == 0 ? 1.1 : 0.55;
        addPanel(a, b, {Vec2(middleM - halfM, 0), Vec2(middleM + halfM, 2.1)});
    }

    /// A window for each bay and storey, and a door in the first long wall.
    void addOpenings(const Vec2& a, const Vec2& b) {
        constexpr int maxWindows = 240;
        const double lengthM = (b - a).norm();
        const int storeys = std::min(m_house.storeys, maxWindows / 4);
        const int bays = m_house.areaM2 < 30 || isBarn()
                             ? 0
                             : std::min(static_cast<int>(lengthM / (2.5 + 1.2 * random(16))),
                                        maxWindows / storeys);
        const double storeyM = m_house.eavesM / static_cast<double>(storeys);
        const bool hasDoor =
            lengthM > 2.5 && m_house.eavesM > 2.2F && !std::exchange(m_hasDoor, true);
        if (hasDoor)
            addDoor(a, b, bays);
        for (int storey = 0; storey < storeys; ++storey)
            for (int bay = storey == 0 && hasDoor ? 1 : 0; bay < bays; ++bay)
                if (random(20, a.x(), bay) < 0.88)
                    addWindow(a, b, {lengthM * (bay + 0.5) / bays, storeyM * (storey + 0.54)},
                              storeyM);
        if (bays > 0 && m_isBox && m_house.ridgeM - m_house.eavesM > 0.95 * storeyM &&
            std::abs(b.y() - a.y()) > 0.9 * lengthM)
            addWindow(a, b, {lengthM / 2, m_house.eavesM - 0.2 + 0.54 * storeyM}, storeyM);
    }

    /// Calls `visit` with the corners of trapezoids that fill the outline, none across the ridge.
    void forEachTrapezoid(const auto& visit) const {
        std::vector<double> rows(hasOneRidge() ? 1 : 0);
        for (const Ring& ring : m_rings)
            std::ranges::transform(ring, std::back_inserter(rows),
                                   [](const Vec2& point) { return point.y(); });
        std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        for (std::size_t top = 1; top < rows.size(); ++top) {
            std::vector<std::array<double, 3>>
                sides; // x in the middle, at the bottom and at the top
            for (const Ring& ring : m_rings) {
                for (std::size_t end = 1; end < ring.size(); ++end) {
                    const Vec2& a = ring[end - 1];
                    const Vec2& b = ring[end];
                    const auto xAt = [&](double y) {
                        return mix(a.x(), b.x(), (y - a.y()) / (b.y() - a.y()));
                    };
                    if (const auto x = crossingOfRow(a, b, (rows[top - 1] + rows[top]) / 2))
                        sides.push_back({*x, xAt(rows[top - 1]), xAt(rows[top])});
                }
            }
            std::ranges::sort(sides);
            for (std::size_t right = 1; right < sides.size(); right += 2)
                visit(std::array<Vec2, 4>{{{sides[right - 1][1], rows[top - 1]},
                                           {sides[right][1], rows[top - 1]},
                                           {sides[right][2], rows[top]},
                                           {sides[right - 1][2], rows[top]}}});
        }
    }

    ModelBuilder& paintRoof() {
        return m_model.paint(dimmed(m_house.roofColour(), m_ruin == Ruin::Whole ? 1 : 0.85),
                             m_house.isPitched() ? Coat::Tiles : Coat::Plaster);
    }

    void addRoof() {
        const bool hasWholeWings = hasWings() || (m_isBox && m_house.isPitched());
        if (hasWings() || !hasWholeWings)
            forEachTrapezoid([&](const std::array<Vec2, 4>& corners) {
                ModelBuilder::Outline outline;
                for (const Vec2& corner : corners)
                    outline.push_back(at(corner, topM(corner)));
                paintRoof().face(outline);
            });
        for (const House::Wing& wing : m_house.wings)
            if (hasWholeWings)
                addWing(wing);
        const House::Wing main = m_house.isPitched()
                                     ? m_house.wings.front()
                                     : House::Wing{{-m_house.halfSizeM, m_house.halfSizeM}, 0, 0};
        if (m_ruin == Ruin::Damaged)
            addHoles(main);
        const Vec2 chimney = main.at(random(6) - 0.5, 0.25);
        if (m_fineness == Fineness::Near && m_house.isPitched() && m_house.areaM2 > 45 &&
            isInside(chimney))
            m_model.trim({144, 108, 92}, Coat::Masonry)
                .box(at(chimney - Vec2(0.3, 0.3), m_house.eavesM),
                     at(chimney + Vec2(0.3, 0.3), m_house.eavesM + main.riseM + 0.6));
    }

    Point onRoof(const House::Wing& wing, const Vec2& shares, double aboveM = 0) const {
        const Vec2 place = wing.at(shares.x(), shares.y());
        return at(place, m_house.eavesM + wing.riseAtM(place) + aboveM);
    }

    void addWing(const House::Wing& wing) {
        const bool overhangs = m_fineness != Fineness::Far;
        const Vec2 end =
            overhangs ? Vec2(1 + 0.7 / wing.box.sizes()[wing.axis], 1 + 0.5 / wing.halfSpanM())
                      : Vec2::Ones();
        m_model.onBothSides([&](double side) {
            ModelBuilder::Outline slope{
                onRoof(wing, side * Vec2(-end.x(), 0)), onRoof(wing, side * Vec2(end.x(), 0)),
                onRoof(wing, side * end), onRoof(wing, side * Vec2(-end.x(), end.y()))};
            paintRoof().face(slope);
            std::ranges::reverse(slope);
            if (overhangs)
                m_model.trim({84, 66, 50}).face(slope);
            if (hasWings())
                paintWall().face({onRoof(wing, side * Vec2(1, -1)), onRoof(wing, side * Vec2(1, 1)),
                                  onRoof(wing, side * Vec2(1, 0))});
        });
        if (m_fineness == Fineness::Near)
            addRoofEdges(wing, end);
    }

    /// Ridge tiles, gutters and bargeboards, which give the roof its thickness.
    void addRoofEdges(const House::Wing& wing, const Vec2& end) {
        const auto edge = [&](double along, double across) {
            return onRoof(wing, end.cwiseProduct(Vec2(along, across)), -0.03);
        };
        m_model.trim(dimmed(m_house.roofColour(), 0.8))
            .rod(edge(-1, 0), edge(1, 0), 0.13F, 0.13F, 4);
        m_model.onBothSides([&](float side) {
            m_model.trim({96, 96, 94}).rod(edge(-1, side), edge(1, side), 0.09F, 0.09F, 3);
            m_model.trim(timberColour())
                .rod(edge(side, -1), edge(side, 0), 0.11F, 0.11F, 3)
                .rod(edge(side, 1), edge(side, 0), 0.11F, 0.11F, 3);
        });
    }

    void addHoles(const House::Wing& wing) {
        const double aspect = 2 * wing.halfSpanM() / wing.box.sizes()[wing.axis];
        for (int hole = 0; hole < 5; ++hole) {
            const Vec2 middle(1.5 * random(3, hole) - 0.75,
                              (hole % 2 == 0 ? 1 : -1) * (0.35 + 0.3 * random(4, hole)));
            const Vec2 half(aspect * (0.15 + 0.25 * random(5, hole)), 0.28);
            ModelBuilder::Outline outline;
            for (const Vec2& corner : {Vec2(-1, -0.4), Vec2(0.3, -1), Vec2(1, 0.2), Vec2(-0.2, 1)})
                outline.push_back(onRoof(wing, middle + half.cwiseProduct(corner), 0.05));
            if (std::ranges::all_of(outline, [this](const Point& corner) {
                    return isInside(corner.head<2>().cast<double>());
                }))
                m_model.trim({26, 23, 21}).face(outline);
        }
    }

    bool isInside(const Vec2& own) const { return m_house.shape.contains(m_house.toMap(own)); }

    void addBrokenWall(const Vec2& a, const Vec2& b) {
        const int pieces = std::clamp(
            static_cast<int>((b - a).norm() / (m_fineness == Fineness::Far ? 5 : 1.6)), 1, 24);
        const double meanM = heightOfRuinM(m_house, m_ruin, m_house.centre);
        const auto topAt = [&](const Vec2& place) {
            return at(place, meanM * (m_ruin == Ruin::Gutted
                                          ? 0.7 + 0.55 * random(place.x(), place.y())
                                          : 1.8 * square(random(place.x(), place.y()))));
        };
        paintWall(isBarn() ? 0.4 : 1);
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 left = mix(a, b, 1.0 * piece / pieces);
            const Vec2 right = piece + 1 == pieces ? b : mix(a, b, (piece + 1.0) / pieces);
            m_model.face({at(left, m_footingM), at(right, m_footingM), topAt(right), topAt(left)});
        }
    }

    /// Heaps of plaster and tiles, which spill past the walls once those are down.
    void addRubble() {
        const double heapM = heightOfRuinM(m_house, Ruin::Razed, m_house.centre);
        const double radiusM =
            std::min(m_house.halfSizeM.y(), 6.0) * (m_ruin == Ruin::Razed ? 0.85 : 0.6);
        const int heaps = std::clamp(static_cast<int>(m_house.areaM2 / square(radiusM)), 3,
                                     m_fineness == Fineness::Far ? 5 : 40);
        for (int heap = 0; heap < heaps; ++heap) {
            const Vec2 middle =
                (m_house.halfSizeM - Vec2::Constant(0.6 * radiusM))
                    .cwiseProduct(Vec2(2 * random(7, heap) - 1, 2 * random(8, heap) - 1));
            if (isInside(middle))
                m_model
                    .trim(dimmed(heap % 3 == 0 ? m_house.roofColour() : Rgb{150, 142, 128},
                                 0.65 + 0.3 * random(9, heap)),
                          heap % 3 == 0 ? Coat::Tiles : Coat::Masonry)
                    .rod(at(middle, -0.4),
                         at(middle + Vec2(0.3, 0.2), heapM * (0.6 + 0.6 * random(10, heap))),
                         static_cast<float>(radiusM), 0, 5 + heap % 2);
        }
    }

    const House& m_house;
    Ruin m_ruin;
    Fineness m_fineness;
    double m_footingM;
    bool m_isBox = false;
    bool m_hasDoor = false;
    std::vector<Ring> m_rings;
    ModelBuilder m_model;
};

/// To the right, square to the line at a station.
Vec2 acrossLine(const Alignment& line, std::size_t station) {
    const Vec2 ahead = (line.stations[std::min(station + 1, line.stations.size() - 1)].place -
                        line.stations[station > 0 ? station - 1 : 0].place)
                           .normalized();
    return {ahead.y(), -ahead.x()};
}

} // namespace

Model makeHouse(const House& house, Ruin ruin, Fineness fineness, double footingM) {
    return HouseModeller(house, ruin, fineness, footingM).make();
}

Model makeSpan(const Alignment& line, std::uint32_t station, double dropM, bool hasFallen) {
    constexpr Rgb concrete{168, 164, 154};
    constexpr double thickM = 0.5;
    const Alignment::Station& first = line.stations[station];
    const Alignment::Station& second = line.stations[station + 1];
    const Vec3 start(0, 0, deckRiseM);
    const Vec3 end =
        withHeight(second.place - first.place, second.levelM - first.levelM + deckRiseM);
    const double halfM = line.halfWidthM + deckKerbM;
    ModelBuilder model;
    // A bar between two places on the deck's centreline, from left to right and bottom to top.
    const auto bar = [&](const Vec3& from, const Vec3& to, const Box2& section) {
        const auto outline = [&](const Vec3& middle, std::size_t at) {
            ModelBuilder::Outline points;
            for (const auto corner :
                 {Box2::BottomLeft, Box2::TopLeft, Box2::TopRight, Box2::BottomRight})
                points.emplace_back(
                    (middle + withHeight(acrossLine(line, at) * section.corner(corner).x(),
                                         section.corner(corner).y()))
                        .cast<float>());
            return points;
        };
        model.loft(outline(from, station), outline(to, station + 1));
    };
    const auto deck = [&](const Vec3& from, const Vec3& to) {
        model.paint(dimmed(concrete, hasFallen ? 0.7 : 1), Coat::Masonry);
        bar(from, to, {Vec2(-halfM, -thickM), Vec2(halfM, -0.03)});
        // A viaduct at the level of the ground is a crossing, which parapets would close.
        for (const double sideM : {-halfM, halfM - 0.3})
            if (dropM > 0.7 || line.stations.back().stretch != Stretch::Bridge)
                bar(from, to, {Vec2(sideM, -0.03), Vec2(sideM + 0.3, 0.85)});
        model.trim(dimmed(line.kind == LineKind::Road ? Rgb{99, 98, 99} : Rgb{146, 132, 106},
                          hasFallen ? 0.7 : 1));
        bar(from, to, {Vec2(-line.halfWidthM, -0.1), Vec2(line.halfWidthM, 0)});
    };
    if (hasFallen) {
        deck(start - Vec3(0, 0, 0.4),
             mix(start, end, 0.36) - Vec3(0, 0, std::min(dropM + 1, 0.5 * end.norm())));
        deck(mix(start, end, 0.7) - Vec3(0, 0, dropM + 1),
             end - Vec3(0, 0, std::max(0.6, dropM - 0.3 * end.norm())));
        return model.finish();
    }
    deck(start, end);
    if (station % 3 == 1 && line.stations[station - 1].stretch == Stretch::Bridge && dropM > 2) {
        model.paint(dimmed(concrete, 0.9));
        bar(start, mix(start, end, 0.9 / end.norm()),
            {Vec2(-0.6 * halfM, -dropM - 4), Vec2(0.6 * halfM, -thickM)});
    }
    return model.finish();
}

} // namespace terrastage
