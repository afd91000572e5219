#include "core/scenario/FeatureEditing.h"

#include "core/scenario/Restacking.h"

namespace terrastage {

namespace {

/// Calls `visit(id, line, foot)` for each line within reach, and for some beyond.
void forEachLineAround(const Scenario& scenario, const FirstGround& first, const Vec2& place,
                       double reachM, const auto& visit) {
    std::map<FeatureId, LineFoot> feet;
    for (const std::uint32_t member : first.lines().near(boxAround(place, reachM)))
        approach(first.lines()[member], place, feet[first.lines()[member].line->id]);
    for (const auto& [id, foot] : feet)
        if (scenario.lines.contains(id))
            visit(id, scenario.lines.at(id), foot);
}

} // namespace

FeatureId addShaping(const Scenario& scenario, Edit& edit, Shaping shaping) {
    shaping.order = 1;
    for (const auto& [id, other] : scenario.shapings)
        shaping.order = std::max(shaping.order, other.order + 1);
    for (const auto& [id, other] : edit.shapings)
        shaping.order = std::max(shaping.order, other ? other->order + 1 : 0);
    return shapingFeatures.add(scenario, edit, std::move(shaping));
}

std::vector<FeatureId> shapingsInOrder(const Scenario& scenario) {
    return idsInOrder(scenario.shapings);
}

Edit restackShapings(const Scenario& scenario, const std::set<FeatureId>& ids, bool later) {
    return {.shapings = restacked(scenario.shapings, ids, later)};
}

Items featureAt(const Scenario& scenario, const FirstGround* first, const Vec2& place,
                double reachM) {
    if (!first)
        return {};
    if (const House* house = first->houseAt(place); house && scenario.buildings.contains(house->id))
        return buildingFeatures.only(house->id);
    Items nearest;
    double nearestM = reachM / 2;
    forEachLineAround(scenario, *first, place, reachM,
                      [&](FeatureId id, const MapLine&, const LineFoot& foot) {
                          if (foot.gapM() < nearestM && foot.stretch() != Stretch::Tunnel) {
                              nearest = lineFeatures.only(id);
                              nearestM = foot.gapM();
                          }
                      });
    if (!nearest.isEmpty())
        return nearest;
    for (const FeatureId id : shapingsInOrder(scenario))
        if (const Shaping& shaping = scenario.shapings.at(id);
            !shaping.hidden && boundsOf(shaping).contains(place) &&
            Polyline(shaping.points).nearest(place).distanceM < shaping.widthM / 2)
            nearest = shapingFeatures.only(id);
    return nearest;
}

void addFeaturesIn(const Scenario& scenario, const FirstGround* first, const Box2& box,
                   Items& items) {
    if (!first)
        return;
    for (const std::uint32_t member : first->houses().near(box))
        if (const House& house = first->houses()[member]; box.contains(house.centre))
            items.buildings.insert(house.id);
    for (const std::uint32_t member : first->lines().near(box))
        if (const Alignment::Run& run = first->lines()[member];
            run.first == 0 && scenario.lines.contains(run.line->id) &&
            box.contains(boundsOf(scenario.lines.at(run.line->id).points)))
            items.lines.insert(run.line->id);
}

std::optional<Vec2> snapToLines(const Scenario& scenario, const FirstGround* first,
                                const Vec2& place, double reachM, std::optional<FeatureId> except) {
    if (!first)
        return std::nullopt;
    std::optional<Vec2> best;
    double bestRank = HUGE_VAL;
    const auto consider = [&](const Vec2& point, double handicapM) {
        if (const double gapM = (point - place).norm();
            gapM < reachM && gapM + handicapM < bestRank) {
            best = point;
            bestRank = gapM + handicapM;
        }
    };
    forEachLineAround(
        scenario, *first, place, reachM,
        [&](FeatureId id, const MapLine& line, const LineFoot& foot) {
            if (id == except)
                return;
            for (const Vec2& point : line.points)
                consider(point, 0);
            consider(toCentimetres(nearestOnSegment(foot.from().place, foot.to().place, place)),
                     reachM);
        });
    return best;
}

} // namespace terrastage
