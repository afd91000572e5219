#pragma once

#include "core/geography/Polyline.h"
#include "core/terrain/features/AreaIndex.h"
#include "core/terrain/features/Features.h"

namespace terrastage {

/// What a line is like from one station to the next.
enum class Stretch : std::uint8_t { OnGround, Bridge, Ford, Tunnel };

/// A line with the level of its bed, at stations a few metres apart. docs/methods.md gives the
/// rules.
struct Alignment {
    struct Station {
        Vec2 place;
        float levelM = 0;
        float bankM = 0; ///< Its cutting or embankment ends so far from the bed's edge.
        float alongM = 0;
        Stretch stretch = Stretch::OnGround;
    };

    /// Up to a few of its stretches, which are indexed together.
    struct Run {
        static constexpr bool addsUp = false;

        const Alignment* line;
        std::uint32_t first;
        std::uint32_t last; ///< The station that it ends at.
        Box2 bounds;
        AreaSummary summary;
        float reachM; ///< From the centreline.
        bool hasSpan = false;

        bool touches(const Box2& box) const;
        double grainM() const { return 24; }
    };

    FeatureId id = 0;
    Hash key = 0; ///< Of the line, and of all that it was surveyed on.
    LineKind kind = LineKind::Road;
    double halfWidthM = 0;
    double halfBedM = 0; ///< With shoulders, so that the lattice keeps the whole width level.
    std::vector<Station> stations;
    std::vector<Run> runs;

    /// Along its bed. Both are rise over run.
    double steepestGrade() const;
    double bankSlope() const { return kind == LineKind::River ? 0.7 : 0.45; }
};

using AlignmentPointer = std::shared_ptr<const Alignment>;

/// The nearest point of a line to a place.
struct LineFoot {
    const Alignment* line = nullptr;
    std::uint32_t station = 0; ///< That starts the stretch.
    double share = 0;          ///< Of the stretch. Past the line's ends it leaves 0 to 1.
    double distanceM = HUGE_VAL;

    const Alignment::Station& from() const { return line->stations[station]; }
    const Alignment::Station& to() const { return line->stations[station + 1]; }
    Stretch stretch() const { return from().stretch; }
    Vec2 direction() const { return (to().place - from().place).normalized(); }
    bool isPastEnd() const { return share < 0 || share > 1; }
    /// From the edge of what is painted. Negative within it.
    double gapM() const { return distanceM - line->halfWidthM; }
    double levelM() const { return mix<double>(from().levelM, to().levelM, share); }
};

using LineIndex = AreaIndex<Alignment::Run>;

/// Makes `foot` the nearer of itself and a run's own.
void approach(const Alignment::Run& run, const Vec2& place, LineFoot& foot);

/// Calls `visit(foot)` for each line among some runs, which must be in order.
void forEachLineNear(const LineIndex& index, std::span<const std::uint32_t> runs, const Vec2& place,
                     const auto& visit) {
    LineFoot foot;
    for (const std::uint32_t member : runs) {
        const Alignment::Run& run = index[member];
        if (!run.bounds.contains(place))
            continue;
        if (foot.line && foot.line != run.line)
            visit(std::exchange(foot, {}));
        approach(run, place, foot);
    }
    if (foot.line)
        visit(foot);
}

/// The same for those whose banks may reach the place.
void forEachLineNear(const LineIndex& index, const Vec2& place, const auto& visit) {
    if (const auto* square = index.squareAt(place))
        forEachLineNear(index, square->members, place, visit);
}

/// The ground with one line's bed and banks in it.
double withBed(const LineFoot& foot, double underM);
/// The ground with the beds of some runs. Where they meet, their depths do not add up.
double withBeds(const LineIndex& index, std::span<const std::uint32_t> runs, const Vec2& place,
                double underM);

} // namespace terrastage
