#pragma once

#include "tests/support/Fixtures.h"

namespace terrastage {

/// Writes an OpenStreetMap extract of things that are given in a scenario's coordinates. Tags are
/// written as "highway=track;width=4".
class Extract {
public:
    explicit Extract(const Scenario& scenario) : m_system(scenario.system) {}

    int node(const Vec2& place, const QByteArray& tags = {});
    int way(const std::vector<int>& nodes, const QByteArray& tags);
    /// It is closed if it ends where it starts.
    int path(const std::vector<Vec2>& points, const QByteArray& tags);
    int box(const Box2& box, const QByteArray& tags = {});
    void multipolygon(const std::vector<int>& ways, const QByteArray& tags);

    /// With the bounds that it says it covers, if any.
    QByteArray xml(const std::optional<Box2>& bounds = {}) const;

private:
    CoordinateSystem m_system;
    int m_lastId = 0;
    QByteArray m_nodes;
    QByteArray m_ways;
    QByteArray m_relations;
};

/// Blocks of 100 m round the terrain's middle, so many along each side. Each has two streets and
/// ten houses, or else is a wood. A stream runs through them.
QByteArray townOn(const Scenario& scenario, int blocksAcross);

/// The scenario with a straight line, a house or a stroke more.
Scenario withLine(Scenario scenario, LineKind kind, std::vector<Vec2> points, double widthM = 6,
                  Structure structure = Structure::Bridges);
Scenario withHouse(Scenario scenario, const Box2& box, int storeys = 2);
Scenario withStroke(Scenario scenario, const Shaping& stroke);

} // namespace terrastage
