#pragma once

#include "core/files/osm/OsmImport.h"
#include "core/scenario/FeatureTables.h"
#include "core/scenario/Provenance.h"

namespace terrastage {

/// Puts the things of an import in the places of those from earlier ones. What the author has
/// changed or deleted since then stays so.
template <class Thing>
class Replacer {
public:
    Replacer(const char* layer, const FeatureTable<Thing>& table, const Scenario& scenario,
             bool restoresDeleted, OsmImport& import)
        : m_layer(layer), m_table(table), m_scenario(scenario), m_restoresDeleted(restoresDeleted),
          m_import(import) {
        for (const auto& [id, thing] : scenario.*table.things) {
            if (const std::string osmId = osmIdOf(thing); !osmId.empty()) {
                Earlier& earlier = m_earlier[osmId];
                earlier.ids.push_back(id);
                earlier.isChanged = earlier.isChanged || !isAsImported(thing);
            }
        }
        if (scenario.importedIds.contains(layer))
            for (const QByteArray& osmId : scenario.importedIds.at(layer).split(' '))
                ++m_earlier[osmId.toStdString()].parts;
        for (auto& [osmId, earlier] : m_earlier) {
            earlier.isDeleted = earlier.parts > earlier.ids.size();
            // A GIS's copy keeps the source, and is no part of the element.
            if (!earlier.isChanged || earlier.parts == 0)
                earlier.parts = std::max(earlier.parts, earlier.ids.size());
        }
    }

    /// One that the file has only a part of may go on in an earlier sheet of the map.
    void add(const std::string& osmId, Thing thing, bool isWhole = true) {
        thing.source = osmSourceOf(osmId, thing);
        m_covered.extend(boxOf(thing).center());
        Earlier none;
        Earlier& earlier = m_earlier.contains(osmId) ? m_earlier.at(osmId) : none;
        earlier.isMet = isWhole;
        earlier.isOffered = true;
        if (m_restoresDeleted && !earlier.isChanged && std::exchange(earlier.isDeleted, false))
            earlier.parts = earlier.ids.size();
        if (earlier.isKept())
            return;
        const auto holds = [](const Thing& outer, const Thing& inner) {
            return grown(boxOf(outer), 1).contains(boxOf(inner));
        };
        const auto match = std::ranges::find_if(earlier.ids, [&](FeatureId id) {
            return isWhole || holds(thing, at(id)) || holds(at(id), thing);
        });
        if (match == earlier.ids.end()) {
            m_table.add(m_scenario, m_import.edit, std::move(thing));
            m_osmIds.append(QByteArray::fromStdString(osmId));
            return;
        }
        if (at(*match).source != thing.source && (isWhole || holds(thing, at(*match))))
            (m_import.edit.*m_table.edited)[*match] = std::move(thing);
        earlier.ids.erase(match);
    }

    /// The file has it, but it is no longer wanted.
    void drop(const std::string& osmId) {
        if (const auto found = m_earlier.find(osmId); found != m_earlier.end())
            found->second.isMet = true;
    }

    /// What the file lacks goes only within the bounds that it states, and among its own things of
    /// the kind. It may be the next sheet of the map, or hold only roads.
    void finish(const std::optional<Box2>& declared, ImportedIds& imported) {
        const Box2 area = m_covered.intersection(declared.value_or(Box2()));
        for (auto& [osmId, earlier] : m_earlier) {
            m_import.kept += earlier.isChanged ? 1 : 0;
            m_import.deleted += earlier.isDeleted && earlier.isOffered ? 1 : 0;
            for (const FeatureId id : earlier.isKept() ? std::vector<FeatureId>() : earlier.ids) {
                if (!earlier.isMet && !area.contains(boxOf(at(id))))
                    continue;
                (m_import.edit.*m_table.edited)[id] = std::nullopt;
                ++m_import.removed;
                --earlier.parts;
            }
            m_osmIds.insert(m_osmIds.size(), static_cast<qsizetype>(earlier.parts),
                            QByteArray::fromStdString(osmId));
        }
        std::sort(m_osmIds.begin(), m_osmIds.end());
        if (!m_osmIds.isEmpty())
            imported[m_layer] = m_osmIds.join(' ');
    }

private:
    struct Earlier {
        std::vector<FeatureId> ids; ///< Of its parts that are not replaced yet.
        std::size_t parts = 0;      ///< The deleted ones too.
        bool isChanged = false;
        bool isDeleted = false; ///< In whole or in part.
        bool isOffered = false; ///< This file has some of it.
        bool isMet = false;     ///< This file has all of it, or it is no longer wanted.

        bool isKept() const { return isChanged || isDeleted; }
    };

    const Thing& at(FeatureId id) const { return (m_scenario.*m_table.things).at(id); }
    static Box2 boxOf(const Region& region) { return region.shape.bounds(); }
    static Box2 boxOf(const PlaceName& name) { return Box2(name.position); }
    static Box2 boxOf(const auto& feature) { return boundsOf(feature); }

    const char* m_layer;
    const FeatureTable<Thing>& m_table;
    const Scenario& m_scenario;
    bool m_restoresDeleted;
    OsmImport& m_import;
    std::unordered_map<std::string, Earlier> m_earlier;
    QByteArrayList m_osmIds; ///< For `ImportedIds`.
    Box2 m_covered;
};

} // namespace terrastage
