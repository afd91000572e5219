#include "core/files/osm/OsmReader.h"

#include "core/files/Warping.h"
#include "core/geography/Gdal.h"
#include "core/geography/Shape.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include <QXmlStreamReader>
#include <deque>
#include <set>
#include <unordered_set>

namespace terrastage {

namespace {

using OsmId = osmium::object_id_type;
using NodeIds = std::vector<OsmId>;

/// Downloads come with any name, so the content tells.
const char* osmFormatOf(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(32) : QByteArray();
    if (start.startsWith("\x1f\x8b"))
        return "osm.gz";
    if (start.startsWith("BZh"))
        return "osm.bz2";
    return start.contains("OSMHeader") ? "pbf" : "osm";
}

using Deletions = std::set<std::pair<osmium::item_type, OsmId>>;

/// JOSM marks what has been deleted but not uploaded with an attribute that libosmium ignores.
Deletions unsentDeletionsIn(const osmium::io::File& file) {
    const auto source = osmium::io::CompressionFactory::instance().create_decompressor(
        file.compression(), osmium::io::detail::open_for_reading(file.filename()));
    Deletions deleted;
    QXmlStreamReader xml;
    for (std::string part; !(part = source->read()).empty();) {
        xml.addData(QByteArray::fromStdString(part));
        do {
            if (xml.readNext() == QXmlStreamReader::StartElement &&
                xml.attributes().value("action") == u"delete")
                deleted.emplace(osmium::char_to_item_type(xml.name().front().toLatin1()),
                                xml.attributes().value("id").toLongLong());
        } while (!xml.atEnd());
    }
    return deleted;
}

/// Longitude and latitude.
Box2 degreesAround(const Box2& area, const CoordinateSystem& system) {
    constexpr int steps = 8;
    Box2 degrees;
    for (int y = 0; y <= steps; ++y)
        for (int x = 0; x <= steps; ++x)
            if (const auto place =
                    system.toLatLon(area.min() + area.sizes().cwiseProduct(Vec2(x, y)) / steps))
                degrees.extend(Vec2(place->lon, place->lat));
    if (degrees.sizes().x() > 180) // round a pole, or across the date line
        degrees.extend(Vec2(-180, degrees.center().y())).extend(Vec2(180, degrees.center().y()));
    return grown(degrees, 0.01 * degrees.sizes().y());
}

Vec2 degreesOf(const osmium::Location& location) {
    return {location.lon_without_check(), location.lat_without_check()};
}

/// Joins ways end to end. Those that do not close are left out, and then `isWhole` is cleared.
std::vector<NodeIds> joinRings(const std::vector<const NodeIds*>& ways, bool& isWhole) {
    std::unordered_multimap<OsmId, std::size_t> byEnd;
    for (std::size_t way = 0; way < ways.size(); ++way)
        byEnd.insert({{ways[way]->front(), way}, {ways[way]->back(), way}});
    std::vector<bool> isUsed(ways.size());
    std::vector<NodeIds> rings;
    for (std::size_t start = 0; start < ways.size(); ++start) {
        if (isUsed[start])
            continue;
        isUsed[start] = true;
        NodeIds ring = *ways[start];
        while (ring.front() != ring.back()) {
            const auto [first, end] = byEnd.equal_range(ring.back());
            const auto next =
                std::find_if(first, end, [&](const auto& entry) { return !isUsed[entry.second]; });
            if (next == end)
                break;
            isUsed[next->second] = true;
            const NodeIds& way = *ways[next->second];
            if (way.front() == ring.back())
                ring.insert(ring.end(), way.begin() + 1, way.end());
            else
                ring.insert(ring.end(), way.rbegin() + 1, way.rend());
        }
        if (ring.front() == ring.back())
            rings.push_back(std::move(ring));
        else
            isWhole = false;
    }
    return rings;
}

/// Keeps only what lies near the terrain, so that a whole country's file needs little memory. It
/// reads the file again for the far parts of what it has kept.
class OsmReader {
public:
    OsmReader(const QString& path, const OsmRequest& request, Reprojection toMap)
        : m_file(QFile::encodeName(QFileInfo(path).absoluteFilePath()).toStdString(),
                 osmFormatOf(path)),
          m_request(request), m_toMap(std::move(toMap)),
          m_terrain(degreesAround(request.extent, request.system)),
          m_near(degreesAround(grown(request.extent, 5000), request.system)) {}

    Result<> read(const Progress& progress) {
        RETURN_IF_FAILED(pass(osmium::osm_entity_bits::node | osmium::osm_entity_bits::relation,
                              progress.part(0, 0.4), [this](const osmium::OSMObject& object) {
                                  return object.type() == osmium::item_type::node
                                             ? addNode(static_cast<const osmium::Node&>(object))
                                             : addRelation(
                                                   static_cast<const osmium::Relation&>(object));
                              }));
        if (m_all.isEmpty())
            return fail(Text::tr(
                "it has no nodes. An Overpass query must ask for them too, with (._;>;);"));
        sortNodes();
        if (!m_nodes.empty())
            RETURN_IF_FAILED(pass(osmium::osm_entity_bits::way, progress.part(0.4, 0.8),
                                  [this](const osmium::OSMObject& object) {
                                      return addWay(static_cast<const osmium::Way&>(object));
                                  }));
        std::erase_if(m_relations, [this](const Relation& relation) {
            return std::ranges::none_of(relation.ways,
                                        [this](OsmId way) { return m_members.contains(way); });
        });
        return m_hasFarNodes ? readFarParts(progress.part(0.8, 1)) : Result<>();
    }

    void visitAll(const std::function<void(const OsmElement&)>& visit) const {
        for (const Tagged& place : m_places)
            visit({"node/" + std::to_string(place.id), place.tags, {placesOf({place.id})}});
        for (const Way& way : m_ways)
            visit(elementOf(way));
        for (const Relation& relation : m_relations)
            visit(elementOf(relation));
    }

    std::optional<Box2> declaredArea() const {
        Box2 area;
        for (int corner = 0; corner < 4 && m_declared.valid(); ++corner) {
            const Box2 degrees =
                Box2(degreesOf(m_declared.bottom_left()), degreesOf(m_declared.top_right()))
                    .intersection(m_near);
            if (const auto place =
                    reproject(m_toMap, degrees.corner(static_cast<Box2::CornerType>(corner))))
                area.extend(*place);
        }
        return m_declared.valid() ? std::optional(area) : std::nullopt;
    }

    /// For a file of another place.
    Error elsewhere() const {
        const auto describe = [](const Box2& box) {
            return Text::tr("latitude %1 to %2, longitude %3 to %4")
                .arg(box.min().y(), 0, 'f', 3)
                .arg(box.max().y(), 0, 'f', 3)
                .arg(box.min().x(), 0, 'f', 3)
                .arg(box.max().x(), 0, 'f', 3);
        };
        return {Text::tr("it is of another place. It covers %1, and the terrain covers %2.")
                    .arg(describe(m_all), describe(m_terrain))};
    }
    bool isElsewhere() const { return !m_all.intersects(m_terrain); }

private:
    struct Tagged {
        OsmId id;
        OsmTags tags;
    };
    struct Way : Tagged {
        NodeIds nodes;
    };
    struct Relation : Tagged {
        std::vector<OsmId> ways;
        std::vector<OsmId> outerWays = {};
        std::vector<OsmId> innerWays = {};
    };
    using Located = std::pair<OsmId, osmium::Location>;

    Result<> pass(osmium::osm_entity_bits::type kinds, const Progress& progress, const auto& take) {
        osmium::io::Reader reader(m_file, kinds, osmium::io::read_meta::no);
        m_declared = reader.header().joined_boxes();
        if (reader.header().has_multiple_object_versions())
            return fail(Text::tr("it holds changes or history, and not a map. Use an extract."));
        if (!m_deleted && m_file.format() == osmium::io::file_format::xml &&
            reader.header().get("generator").starts_with("JOSM"))
            m_deleted = unsentDeletionsIn(m_file);
        while (const osmium::memory::Buffer buffer = reader.read()) {
            RETURN_IF_FAILED(progress.report(static_cast<double>(reader.offset()) /
                                             static_cast<double>(reader.file_size() + 1)));
            for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>())
                if (object.visible() &&
                    !(m_deleted && m_deleted->contains({object.type(), object.id()})))
                    RETURN_IF_FAILED(take(object));
        }
        reader.close();
        return {};
    }

    OsmTags tagsOf(const osmium::OSMObject& object) const {
        OsmTags tags;
        for (const osmium::Tag& tag : object.tags())
            if (std::ranges::find(m_request.keys, tag.key()) != m_request.keys.end())
                tags.add(tag.key(), tag.value());
        return tags;
    }

    Result<> addNode(const osmium::Node& node) {
        constexpr std::size_t maxNodes = 30'000'000;
        if (!node.location().valid())
            return {};
        m_all.extend(degreesOf(node.location()));
        if (!m_near.contains(degreesOf(node.location()))) {
            m_hasFarNodes = true;
            return {};
        }
        if (m_nodes.size() == maxNodes)
            return fail(Text::tr("it has more than 30 million nodes on or near the terrain. Use a "
                                 "smaller terrain."));
        m_nodes.emplace_back(node.id(), node.location());
        if (node.tags().has_key("ford") && !node.tags().has_tag("ford", "no"))
            m_fords.insert(node.id());
        if (node.tags().has_key("name") &&
            (node.tags().has_key("place") || node.tags().has_tag("natural", "peak")))
            m_places.push_back({node.id(), tagsOf(node)});
        return {};
    }

    Result<> addRelation(const osmium::Relation& relation) {
        if (!relation.tags().has_tag("type", "multipolygon"))
            return {};
        Relation own{{relation.id(), tagsOf(relation)}, {}};
        for (const osmium::RelationMember& member : relation.members()) {
            if (member.type() != osmium::item_type::way)
                continue;
            own.ways.push_back(member.ref());
            (std::string_view(member.role()) == "inner" ? own.innerWays : own.outerWays)
                .push_back(member.ref());
        }
        m_memberIds.insert(own.ways.begin(), own.ways.end());
        m_relations.push_back(std::move(own));
        return {};
    }

    static NodeIds nodesOf(const osmium::Way& way) {
        NodeIds nodes(way.nodes().size());
        std::ranges::transform(way.nodes(), nodes.begin(),
                               [](const osmium::NodeRef& node) { return node.ref(); });
        return nodes;
    }

    Result<> addWay(const osmium::Way& way) {
        Box2 degrees;
        bool goesFar = false;
        for (const osmium::NodeRef& node : way.nodes()) {
            const osmium::Location* location = find(node.ref());
            goesFar = goesFar || !location;
            if (location)
                degrees.extend(degreesOf(*location));
        }
        if (degrees.isEmpty() || way.nodes().size() < 2)
            return {};
        if (m_memberIds.contains(way.id()))
            m_members[way.id()] = nodesOf(way);
        if (!goesFar && !degrees.intersects(m_terrain))
            return {};
        OsmTags tags = tagsOf(way);
        return m_request.isWanted(tags).map([&](bool isWanted) {
            if (isWanted)
                m_ways.push_back({{way.id(), std::move(tags)}, nodesOf(way)});
        });
    }

    Result<> readFarParts(const Progress& progress) {
        std::unordered_set<OsmId> missing;
        for (const Relation& relation : m_relations)
            std::ranges::copy_if(relation.ways, std::inserter(missing, missing.end()),
                                 [this](OsmId way) { return !m_members.contains(way); });
        if (!missing.empty())
            RETURN_IF_FAILED(pass(osmium::osm_entity_bits::way, progress.part(0, 0.5),
                                  [&](const osmium::OSMObject& object) {
                                      if (const auto& way = static_cast<const osmium::Way&>(object);
                                          missing.contains(way.id()) && way.nodes().size() > 1)
                                          m_members[way.id()] = nodesOf(way);
                                      return Result<>();
                                  }));

        missing.clear();
        const auto noteMissing = [&](const NodeIds& nodes) {
            std::ranges::copy_if(nodes, std::inserter(missing, missing.end()),
                                 [this](OsmId node) { return !find(node); });
        };
        std::ranges::for_each(m_ways, noteMissing, &Way::nodes);
        for (const auto& [id, nodes] : m_members)
            noteMissing(nodes);
        if (missing.empty())
            return {};
        return pass(osmium::osm_entity_bits::node, progress.part(0.5, 1),
                    [&](const osmium::OSMObject& object) {
                        if (const auto& node = static_cast<const osmium::Node&>(object);
                            missing.contains(node.id()) && node.location().valid())
                            m_nodes.emplace_back(node.id(), node.location());
                        return Result<>();
                    })
            .map([this] { sortNodes(); });
    }

    void sortNodes() {
        if (!std::ranges::is_sorted(m_nodes, {}, &Located::first))
            std::ranges::sort(m_nodes, {}, &Located::first);
    }

    const osmium::Location* find(OsmId node) const {
        const auto found = std::ranges::lower_bound(m_nodes, node, {}, &Located::first);
        return found != m_nodes.end() && found->first == node ? &found->second : nullptr;
    }

    /// Without any that the file lacks.
    std::vector<Vec2> placesOf(const NodeIds& nodes) const {
        std::vector<Vec2> places;
        for (const OsmId node : nodes)
            if (const auto* location = find(node))
                if (const auto place = reproject(m_toMap, degreesOf(*location)))
                    places.push_back(toCentimetres(*place));
        return places;
    }

    /// An extract may cut a ring short, and it is then closed across the gap.
    void addRing(const NodeIds& nodes, OsmElement& element) const {
        std::vector<Vec2> ring = placesOf(nodes);
        element.isWhole = element.isWhole && ring.size() == nodes.size();
        if (!ring.empty() && ring.front() != ring.back())
            ring.emplace_back(Vec2(ring.front()));
        if (ring.size() > 3)
            element.rings->push_back(std::move(ring));
    }

    OsmElement elementOf(const Way& way) const {
        OsmElement element{"way/" + std::to_string(way.id), way.tags};
        element.hasFord =
            std::ranges::any_of(way.nodes, [this](OsmId node) { return m_fords.contains(node); });
        if (way.nodes.front() == way.nodes.back()) {
            element.rings.emplace();
            addRing(way.nodes, element);
        }
        if (element.rings && !element.rings->empty() && element.isWhole) {
            element.paths = *element.rings;
            return element;
        }
        for (auto first = way.nodes.begin(); first != way.nodes.end();) {
            const auto end =
                std::find_if(first, way.nodes.end(), [this](OsmId node) { return !find(node); });
            if (end - first > 1)
                element.paths.push_back(placesOf({first, end}));
            element.isWhole = element.isWhole && end == way.nodes.end();
            first = end == way.nodes.end() ? end : end + 1;
        }
        return element;
    }

    OsmElement elementOf(const Relation& relation) const {
        OsmElement element{"relation/" + std::to_string(relation.id), relation.tags};
        element.rings.emplace();
        const auto join = [&](const std::vector<OsmId>& ids) {
            std::vector<const NodeIds*> ways;
            for (const OsmId way : std::set(ids.begin(), ids.end())) {
                if (m_members.contains(way))
                    ways.push_back(&m_members.at(way));
                else
                    element.isWhole = false;
            }
            for (const NodeIds& ring : joinRings(ways, element.isWhole))
                addRing(ring, element);
        };
        join(relation.outerWays);
        const std::size_t outerRings = element.rings->size();
        join(relation.innerWays);
        // The holes of an outline that is broken would be taken for areas.
        const Shape outer(std::vector<Polygon>(
            1, Polygon(element.rings->begin(),
                       element.rings->begin() + static_cast<std::ptrdiff_t>(outerRings))));
        if (!element.isWhole)
            element.rings->erase(
                std::remove_if(element.rings->begin() + static_cast<std::ptrdiff_t>(outerRings),
                               element.rings->end(),
                               [&](const Ring& hole) { return !outer.contains(hole.front()); }),
                element.rings->end());
        return element;
    }

    osmium::io::File m_file;
    const OsmRequest& m_request;
    Reprojection m_toMap;
    // In degrees.
    Box2 m_terrain;
    Box2 m_near;
    Box2 m_all;
    osmium::Box m_declared;
    std::optional<Deletions> m_deleted;

    std::deque<Located> m_nodes;
    bool m_hasFarNodes = false;
    std::unordered_set<OsmId> m_fords;
    std::vector<Tagged> m_places;
    std::deque<Way> m_ways;
    std::vector<Relation> m_relations;
    std::unordered_set<OsmId> m_memberIds;
    std::unordered_map<OsmId, NodeIds> m_members;
};

} // namespace

Result<std::optional<Box2>> readOsm(const QString& path, const OsmRequest& request,
                                    const std::function<void(const OsmElement&)>& visit,
                                    const Progress& progress) {
    RETURN_IF_FAILED(checkReadable(path));
    if (request.system.isLocal())
        return fail(Text::tr("This terrain is nowhere on Earth, so a map cannot be laid on it. "
                             "Make it from elevation data that has a coordinate system."));
    const GdalScope gdal;
    auto toMap = makeReprojection("WGS84", request.system.wkt());
    RETURN_IF_FAILED(toMap);
    OsmReader reader(path, request, std::move(*toMap));
    try {
        if (const Result<> read = reader.read(progress); !read)
            return failAt(path, read.error());
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        return fail(Text::tr("%1 cannot be read as OpenStreetMap data: %2.")
                        .arg(path, QString::fromUtf8(error.what())));
    }
    if (reader.isElsewhere())
        return failAt(path, reader.elsewhere());
    reader.visitAll(visit);
    return reader.declaredArea();
}

bool isOsmFile(const QString& path) {
    static const QRegularExpression ending(R"(\.(osm(\.(gz|bz2|xml))?|pbf)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

} // namespace terrastage
