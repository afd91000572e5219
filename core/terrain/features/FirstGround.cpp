#include "core/terrain/features/FirstGround.h"

namespace terrastage {

FirstGround::FirstGround(std::shared_ptr<const BaseGround> base, const Sea& sea, Features features)
    : m_base(std::move(base)), m_sea(sea), m_features(std::move(features)) {
    while (lattice().cellM * spacingOf(m_level) > std::clamp(lattice().cellM / 2, 0.4, 1.5))
        ++m_level;
}

FirstGroundPointer FirstGround::build(const std::shared_ptr<const BaseGround>& base, const Sea& sea,
                                      const Features& features, const FirstGroundPointer& earlier) {
    if (features.shapings.empty() && features.buildings.empty() && features.lines.empty())
        return nullptr;
    const FirstGround* lender =
        earlier && earlier->m_base == base && earlier->m_sea.levelM() == sea.levelM()
            ? earlier.get()
            : nullptr;
    auto made = std::make_shared<FirstGround>(base, sea, features);
    made->shape(lender);
    made->layPads(lender);
    made->layLines(lender);
    if (lender && made->m_shapedAreas == lender->m_shapedAreas &&
        made->m_houses == lender->m_houses && made->m_lines == lender->m_lines)
        return earlier;
    return made;
}

double FirstGround::baseHeightM(BaseReader& base, const Vec2& cells) {
    constexpr int allLevels = 64;
    const BaseFacts& facts = base.ground().facts();
    return base.heightM(cells) +
           (facts.detail ? facts.detail->heightM(facts.lattice, cells, allLevels) : 0);
}

HeightAt FirstGround::shapedGround(BaseReader& base) const {
    return [this, &base, cursor = Cursor()](const Vec2& anywhere) mutable {
        const Vec2 place = lattice().nearestOnTerrain(anywhere);
        return shapedM(place, baseHeightM(base, lattice().toCells(place)), cursor);
    };
}

void FirstGround::shape(const FirstGround* earlier) {
    if (earlier && earlier->m_features.shapings == m_features.shapings) {
        m_shapedAreas = earlier->m_shapedAreas;
        return;
    }
    std::unordered_map<Hash, const ShapedArea*> known;
    for (const ShapedArea& area :
         earlier ? std::span(earlier->shapedAreas().items()) : std::span<const ShapedArea>())
        known[area.summary.stamp] = &area;
    std::vector<const Shaping*> strokes;
    for (const auto& [id, shaping] : m_features.shapings)
        if (!shaping.hidden && checkFeature(shaping, lattice()))
            strokes.push_back(&shaping);
    std::ranges::stable_sort(strokes, {}, &Shaping::order);

    BaseReader base(m_base);
    std::vector<ShapedArea> areas;
    areas.reserve(strokes.size());
    for (const Shaping* stroke : strokes) {
        // Smoothing reads the ground well beyond its own reach.
        const Box2 read =
            grown(boundsOf(stroke->points), ShapedArea::reachOf(*stroke) + stroke->widthM);
        std::vector<const ShapedArea*> beneath;
        Hash stamp = stroke->hash();
        for (const ShapedArea& area : areas) {
            if (stroke->kind >= ShapingKind::Smooth && area.bounds.intersects(read)) {
                beneath.push_back(&area);
                stamp = hashOf(stamp, area.summary.stamp);
            }
        }
        const auto under = [&](const Vec2& anywhere) {
            const Vec2 place = lattice().nearestOnTerrain(anywhere);
            // Nothing shows through a stroke that gives the same from any ground.
            const auto top =
                std::find_if(beneath.rbegin(), beneath.rend(), [&](const ShapedArea* area) {
                    return area->shapedM(place, 0) == area->shapedM(place, 1);
                });
            double groundM = top == beneath.rend() ? baseHeightM(base, lattice().toCells(place))
                                                   : (*top)->shapedM(place, 0);
            for (auto area = top.base(); area != beneath.end(); ++area)
                groundM = (*area)->shapedM(place, groundM);
            return groundM;
        };
        areas.push_back(known.contains(stamp) ? *known[stamp] : ShapedArea(*stroke, stamp, under));
    }
    m_shapedAreas = std::make_shared<const AreaIndex<ShapedArea>>(std::move(areas), lattice());
}

void FirstGround::layPads(const FirstGround* earlier) {
    const bool isGroundSame = earlier && earlier->m_shapedAreas == m_shapedAreas;
    if (isGroundSame && earlier->m_features.buildings == m_features.buildings) {
        m_houses = earlier->m_houses;
        return;
    }
    BaseReader base(m_base);
    const HeightAt under = shapedGround(base);
    std::span<const House> old =
        earlier ? std::span(earlier->houses().items()) : std::span<const House>();
    std::vector<House> houses;
    houses.reserve(m_features.buildings.size());
    for (const auto& [id, building] : m_features.buildings) {
        while (!old.empty() && old.front().id < id)
            old = old.subspan(1);
        const bool isKept =
            !old.empty() && old.front().id == id && old.front().form == building.hash() &&
            (isGroundSame || earlier->shapedAreas().summaryIn(old.front().bounds).stamp ==
                                 shapedAreas().summaryIn(old.front().bounds).stamp);
        if (isKept)
            houses.push_back(old.front());
        else if (checkFeature(building, lattice()))
            houses.emplace_back(id, building, under);
    }
    m_houses = std::make_shared<const AreaIndex<House>>(std::move(houses), lattice());
}

void FirstGround::layLines(const FirstGround* earlier) {
    if (earlier && earlier->m_shapedAreas == m_shapedAreas &&
        earlier->m_features.lines == m_features.lines) {
        m_alignments = earlier->m_alignments;
        m_lines = earlier->m_lines;
        m_bridges = earlier->m_bridges;
    } else {
        BaseReader base(m_base);
        const SurveyGround ground{
            shapedGround(base), lattice().cellM * spacingOf(m_level), m_sea.levelM(),
            [this](const Vec2& place, double groundM) { return m_sea.covers(place, groundM); }};
        const Alignments none;
        m_alignments = surveyLines(m_features.lines, lattice(), ground, *m_shapedAreas,
                                   earlier ? earlier->m_alignments : none);
        m_lines = std::make_shared<const LineIndex>(runsOf(m_alignments), lattice());
        std::vector<Alignment::Run> spanned;
        std::ranges::copy_if(m_lines->items(), std::back_inserter(spanned),
                             &Alignment::Run::hasSpan);
        m_bridges = std::make_shared<const LineIndex>(std::move(spanned), lattice());
    }
    for (const auto& [id, line] : m_alignments)
        m_hasKind.at(static_cast<std::size_t>(line->kind)) = true;
}

AreaSummary FirstGround::sumOf(const AreaSummary& shaped, const AreaSummary& pads,
                               const AreaSummary& beds) {
    // A bed replaces a pad, where the two meet.
    return {shaped.stamp + 3 * pads.stamp + 5 * beds.stamp,
            shaped.lowM + std::min(pads.lowM, beds.lowM),
            shaped.highM + std::max(pads.highM, beds.highM)};
}

double FirstGround::roughSampleCount() const {
    const auto areaOf = [](const auto& index) {
        double sumM2 = 0;
        for (const auto& item : index.items())
            sumM2 += item.summary.highM > item.summary.lowM ? item.bounds.volume() / 2 : 0;
        return sumM2;
    };
    return (areaOf(*m_shapedAreas) + areaOf(*m_houses) + areaOf(*m_lines)) /
           square(lattice().cellM * spacingOf(m_level));
}

AreaSummary FirstGround::summaryIn(const Box2& box) const {
    const Box2 samples = grown(box, lattice().cellM * spacingOf(m_level));
    return sumOf(m_shapedAreas->summaryIn(samples), m_houses->summaryIn(samples),
                 m_lines->summaryIn(samples));
}

const House* FirstGround::houseAt(const Vec2& place) const {
    const House* tallest = nullptr;
    if (const auto* square = m_houses->squareAt(place))
        for (const std::uint32_t member : square->members)
            if (const House& house = (*m_houses)[member];
                house.shape.contains(place) && (!tallest || house.ridgeM > tallest->ridgeM))
                tallest = &house;
    return tallest;
}

double FirstGround::shapedM(const Vec2& place, double baseM, Cursor& cursor) const {
    if (const auto* square = cursor.shapedAreas.leafAt(*m_shapedAreas, place))
        for (const std::uint32_t member : square->members)
            baseM = (*m_shapedAreas)[member].shapedM(place, baseM);
    return baseM;
}

double FirstGround::heightM(const Vec2& place, double baseM, Cursor& cursor) const {
    double groundM = shapedM(place, baseM, cursor);
    if (const auto* square = cursor.houses.leafAt(*m_houses, place)) {
        double most = 0;
        double weight = 0;
        double sumM = 0;
        for (const std::uint32_t member : square->members) {
            const House& house = (*m_houses)[member];
            const double share = house.padShare(place);
            const double pull = share / (1.01 - share); // each keeps its own floor
            most = std::max(most, share);
            weight += pull;
            sumM += pull * house.floorM;
        }
        groundM = weight > 0 ? mix(groundM, sumM / weight, most) : groundM;
    }
    const auto* square = cursor.lines.leafAt(*m_lines, place);
    return square ? withBeds(*m_lines, square->members, place, groundM) : groundM;
}

Grid<float> FirstGround::risesOn(const Window& window, BaseReader& base, bool isFine) const {
    const double spacingM = lattice().cellM * spacingOf(window.level);
    const Lattice samples{lattice().toMap(window.cellsOf(0, 0)), spacingM, window.width,
                          window.height};
    const Box2 whole(Vec2::Zero(), samples.lastSample());

    Grid<std::uint8_t> isWanted(window.width, window.height);
    const auto mark = [&](const auto& node) {
        const Box2 part = grown(samples.toCells(node.box), 1e-6).intersection(whole);
        if (part.isEmpty() || node.summary.lowM == node.summary.highM)
            return false;
        if (!node.isLeaf() && node.box.sizes().x() > 4 * spacingM)
            return true;
        for (auto y = static_cast<int>(ceilToInt(part.min().y())); y <= part.max().y(); ++y)
            for (auto x = static_cast<int>(ceilToInt(part.min().x())); x <= part.max().x(); ++x)
                isWanted(x, y) = 1;
        return false;
    };
    m_shapedAreas->walk(mark);
    if (isFine) {
        m_houses->walk(mark);
        m_lines->walk(mark);
    }
    Cursor cursor;
    return makeGrid(window.width, window.height, [&](int x, int y) {
        if (isWanted(x, y) == 0)
            return 0.0F;
        const Vec2 cells = window.cellsOf(x, y);
        const double baseM = baseHeightM(base, cells);
        const Vec2 place = lattice().toMap(cells);
        return static_cast<float>(
            (isFine ? heightM(place, baseM, cursor) : shapedM(place, baseM, cursor)) - baseM);
    });
}

} // namespace terrastage
