#include "tests/support/Town.h"

#include "core/scenario/FeatureEditing.h"

namespace terrastage {

namespace {

QByteArray elementsOfTags(const QByteArray& tags) {
    QByteArray xml;
    for (const QByteArray& tag : tags.split(';'))
        if (const qsizetype sign = tag.indexOf('='); sign > 0)
            xml += "<tag k='" + tag.left(sign) + "' v='" + tag.mid(sign + 1) + "'/>";
    return xml;
}

} // namespace

int Extract::node(const Vec2& place, const QByteArray& tags) {
    const LatLon onEarth = m_system.toLatLon(place).value();
    m_nodes += "<node id='" + QByteArray::number(++m_lastId) + "' lat='" +
               QByteArray::number(onEarth.lat, 'f', 7) + "' lon='" +
               QByteArray::number(onEarth.lon, 'f', 7) + "'>" + elementsOfTags(tags) + "</node>\n";
    return m_lastId;
}

int Extract::way(const std::vector<int>& nodes, const QByteArray& tags) {
    m_ways += "<way id='" + QByteArray::number(++m_lastId) + "'>";
    for (const int id : nodes)
        m_ways += "<nd ref='" + QByteArray::number(id) + "'/>";
    m_ways += elementsOfTags(tags) + "</way>\n";
    return m_lastId;
}

int Extract::path(const std::vector<Vec2>& points, const QByteArray& tags) {
    std::vector<int> nodes;
    nodes.reserve(points.size());
    for (const Vec2& point : points)
        nodes.push_back(!nodes.empty() && point == points.front() ? nodes.front() : node(point));
    return way(nodes, tags);
}

int Extract::box(const Box2& box, const QByteArray& tags) {
    return path(Shape::box(box).polygons().front().front(), tags);
}

void Extract::multipolygon(const std::vector<int>& ways, const QByteArray& tags) {
    m_relations += "<relation id='" + QByteArray::number(++m_lastId) + "'>";
    for (const int id : ways)
        m_relations += "<member type='way' role='' ref='" + QByteArray::number(id) + "'/>";
    m_relations += elementsOfTags("type=multipolygon;" + tags) + "</relation>\n";
}

QByteArray Extract::xml(const std::optional<Box2>& bounds) const {
    const auto corner = [this](const QByteArray& name, const Vec2& place) -> QByteArray {
        const LatLon onEarth = m_system.toLatLon(place).value();
        return ' ' + name + "lat='" + QByteArray::number(onEarth.lat, 'f', 7) + "' " + name +
               "lon='" + QByteArray::number(onEarth.lon, 'f', 7) + "'";
    };
    const QByteArray declared = bounds ? QByteArray("<bounds" + corner("min", bounds->min()) +
                                                    corner("max", bounds->max()) + "/>")
                                       : QByteArray();
    return "<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n" + declared + m_nodes +
           m_ways + m_relations + "</osm>\n";
}

QByteArray townOn(const Scenario& scenario, int blocksAcross) {
    Extract extract(scenario);
    const Vec2 middle = scenario.lattice().extent().center();
    const int first = -blocksAcross / 2;
    std::vector<Vec2> stream;
    for (int row = first; row < first + blocksAcross; ++row) {
        stream.emplace_back(middle + Vec2(46 + 8 * (row & 1), 100 * row + 50));
        for (int column = first; column < first + blocksAcross; ++column) {
            Dice dice(1000 * row + column);
            const Vec2 corner = middle + 100 * Vec2(column, row);
            extract.path({corner, corner + Vec2(50, dice.between(-3, 3)), corner + Vec2(100, 0)},
                         "highway=residential");
            extract.path({corner, corner + Vec2(dice.between(-3, 3), 50), corner + Vec2(0, 100)},
                         row % 3 == 0 ? "highway=track" : "highway=tertiary");
            if (column == 0 || dice.below(10) == 0) {
                extract.box(boxAround(corner + Vec2(50, 50), 42), "landuse=forest");
                continue;
            }
            for (int plot = 0; plot < 10; ++plot) {
                const Vec2 start = corner + Vec2(9 + 17 * (plot % 5), plot < 5 ? 10 : 76);
                extract.box({start, start + dice.inside({Vec2(8, 7), Vec2(14, 12)})},
                            "building=yes");
            }
        }
    }
    extract.path(stream, "waterway=stream");
    return extract.xml();
}

Scenario withLine(Scenario scenario, LineKind kind, std::vector<Vec2> points, double widthM,
                  Structure structure) {
    Edit edit;
    lineFeatures.add(scenario, edit, {{}, kind, std::move(points), widthM, false, structure});
    return with(std::move(scenario), edit);
}

Scenario withHouse(Scenario scenario, const Box2& box, int storeys) {
    Edit edit;
    buildingFeatures.add(scenario, edit, {{}, Shape::box(box), storeys});
    return with(std::move(scenario), edit);
}

Scenario withStroke(Scenario scenario, const Shaping& stroke) {
    Edit edit;
    addShaping(scenario, edit, stroke);
    return with(std::move(scenario), edit);
}

} // namespace terrastage
