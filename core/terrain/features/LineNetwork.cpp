#include "core/terrain/features/LineNetwork.h"

namespace terrastage {

namespace {

/// A river's last point, for finding what it flows into.
struct Mouth {
    static constexpr bool addsUp = false;

    Box2 bounds;
    AreaSummary summary = {};

    bool touches(const Box2& /*box*/) const { return true; }
    double grainM() const { return 200; }
};

class NetworkSurvey {
public:
    NetworkSurvey(const Lattice& lattice, const SurveyGround& ground,
                  const AreaIndex<ShapedArea>& shaping, const Alignments& earlier)
        : m_lattice(lattice), m_ground(ground), m_shaping(shaping), m_earlier(earlier) {}

    Alignments run(const MapLines& lines) && {
        std::vector<const MapLines::value_type*> ways;
        for (const auto& entry : lines)
            if (checkFeature(entry.second, m_lattice))
                (entry.second.kind == LineKind::River ? m_rivers : ways).push_back(&entry);
        surveyRivers();

        const LineIndex rivers(runsOf(m_made), m_lattice);
        for (const auto* entry : ways) {
            const auto& [id, way] = *entry;
            const Hash key = hashOf(keyOf(way), rivers.summaryIn(reachOf(way)).stamp);
            m_made[id] =
                isKnown(id, key) ? m_earlier.at(id) : surveyWay(id, key, way, rivers, m_ground);
        }
        return std::move(m_made);
    }

private:
    /// A curve may swing wide of its points.
    static Box2 reachOf(const MapLine& line) {
        const Box2 box = boundsOf(line);
        return grown(box, widestBankM + (line.isCurved ? 0.3 * box.diagonal().norm() : 0));
    }

    Hash keyOf(const MapLine& line) const {
        return hashOf(line.hash(), line.source.empty(), m_shaping.summaryIn(reachOf(line)).stamp);
    }

    bool isKnown(FeatureId id, Hash key) const {
        return m_earlier.contains(id) && m_earlier.at(id)->key == key;
    }

    /// For each river, those that end in it.
    std::vector<std::vector<std::uint32_t>> findTributaries() const {
        std::vector<Mouth> mouths;
        for (const auto* entry : m_rivers) {
            const MapLine& river = entry->second;
            mouths.push_back({Box2(flowsBackward(river, m_ground.heightM) ? river.points.front()
                                                                          : river.points.back())});
        }
        const AreaIndex<Mouth> index(mouths, m_lattice);
        std::vector<std::vector<std::uint32_t>> tributaries;
        for (const auto* entry : m_rivers) {
            const MapLine& river = entry->second;
            const Polyline course(river.isCurved ? river.centreline() : river.points);
            const Vec2 ownMouth = mouths[tributaries.size()].bounds.min();
            tributaries.push_back(index.near(grown(course.bounds(), river.widthM)));
            // Two that end on one spot both flow into a third.
            std::erase_if(tributaries.back(), [&](std::uint32_t other) {
                const Vec2 mouth = mouths[other].bounds.min();
                return mouth == ownMouth || course.nearest(mouth).distanceM > river.widthM / 2 + 1;
            });
        }
        return tributaries;
    }

    // Depth first, with a stack of our own, since a river may be mapped in thousands of parts.
    void surveyRivers() {
        const auto tributaries = findTributaries();
        std::vector<bool> isMet(m_rivers.size());
        for (std::uint32_t start = 0; start < m_rivers.size(); ++start) {
            if (isMet[start])
                continue;
            isMet[start] = true;
            for (std::vector open{start}; !open.empty();) {
                const std::vector<std::uint32_t>& upstream = tributaries[open.back()];
                const auto next = std::ranges::find_if(
                    upstream, [&](std::uint32_t other) { return !isMet[other]; });
                if (next != upstream.end()) {
                    isMet[*next] = true;
                    open.push_back(*next);
                } else {
                    surveyRiverAfter(*m_rivers[open.back()], upstream);
                    open.pop_back();
                }
            }
        }
    }

    void surveyRiverAfter(const MapLines::value_type& entry,
                          const std::vector<std::uint32_t>& upstream) {
        const auto& [id, river] = entry;
        Hash key = keyOf(river);
        std::vector<Inflow> inflows;
        for (const std::uint32_t other : upstream) {
            if (const auto made = m_made.find(m_rivers[other]->first);
                made != m_made.end()) { // but in a ring
                const Alignment::Station& mouth = made->second->stations.back();
                inflows.push_back({mouth.place, mouth.levelM});
                key = hashOf(key, mouth.place.x(), mouth.place.y(), double{mouth.levelM});
            }
        }
        m_made[id] =
            isKnown(id, key) ? m_earlier.at(id) : surveyRiver(id, key, river, inflows, m_ground);
    }

    const Lattice& m_lattice;
    const SurveyGround& m_ground;
    const AreaIndex<ShapedArea>& m_shaping;
    const Alignments& m_earlier;
    std::vector<const MapLines::value_type*> m_rivers;
    Alignments m_made;
};

} // namespace

Alignments surveyLines(const MapLines& lines, const Lattice& lattice, const SurveyGround& ground,
                       const AreaIndex<ShapedArea>& shaping, const Alignments& earlier) {
    return NetworkSurvey(lattice, ground, shaping, earlier).run(lines);
}

std::vector<Alignment::Run> runsOf(const Alignments& alignments) {
    std::vector<Alignment::Run> runs;
    for (const bool isRiver : {true, false})
        for (const auto& [id, line] : alignments)
            if ((line->kind == LineKind::River) == isRiver)
                runs.insert(runs.end(), line->runs.begin(), line->runs.end());
    return runs;
}

} // namespace terrastage
