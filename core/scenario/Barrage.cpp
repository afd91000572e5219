#include "core/scenario/Barrage.h"

#include "core/basics/Numbers.h"

#include <charconv>

namespace terrastage {

namespace {

using Pattern = Barrage::Pattern;

/// One round's own random numbers, from -1 to 1. The first is for its time.
class RoundDice {
public:
    RoundDice(const Event& barrage, int number, Hash seed)
        : m_state(hashOf(hashRange(barrage.id, seed), number)) {}

    double next() { return signedRandom(m_state = hashOf(m_state)); }

    /// By rejection, since sines differ from one C library to another.
    std::optional<Vec2> within(const Box2& box, const auto& isInside) {
        constexpr int maxTries = 2000;
        for (int tries = 0; tries < maxTries; ++tries) {
            const double x = next();
            const Vec2 point = box.center() + Vec2(x, next()).cwiseProduct(box.sizes() / 2);
            if (isInside(point))
                return point;
        }
        return std::nullopt;
    }

private:
    Hash m_state;
};

/// Of the barrage's duration. The rounds are evenly spaced, give or take two fifths of a gap.
double shareOfRound(const Barrage& barrage, int number, RoundDice& dice) {
    const double jitter = 0.4 * dice.next();
    if (number == 1 || number == barrage.rounds)
        return number == 1 ? 0 : 1;
    return (number - 1 + jitter) / (barrage.rounds - 1);
}

Time offsetAtShare(const Barrage& barrage, double share) {
    return share == 1 ? barrage.duration
                      : std::chrono::floor<std::chrono::milliseconds>(
                            fromSeconds(share * toSeconds(barrage.duration)));
}

Shape shapeOf(const std::vector<Vec2>& corners, const Vec2& origin) {
    Ring ring;
    for (const Vec2& corner : corners)
        ring.emplace_back(origin + corner);
    if (!ring.empty())
        ring.push_back(ring.front());
    return Shape({{ring}});
}

/// From the barrage's position.
Vec2 scatter(const Event& event, const Shape& polygon, double share, RoundDice& dice) {
    const Barrage& barrage = event.barrage;
    if (barrage.pattern == Pattern::Polygon)
        return dice
            .within(polygon.bounds(), [&](const Vec2& point) { return polygon.contains(point); })
            .value_or(event.corners.front());
    const Vec2 inDisc = dice.within(boxAround(Vec2::Zero(), 1),
                                    [](const Vec2& point) { return point.squaredNorm() <= 1; })
                            .value_or(Vec2::Zero());
    const double along = barrage.pattern == Pattern::Line ? (dice.next() + 1) / 2 : share;
    return inDisc * barrage.spreadM +
           (barrage.hasLine() ? Vec2(along * toCentimetres(*event.end - event.position))
                              : Vec2::Zero());
}

/// The barrage's id, and the round's number, which is 0 for an id of another form.
std::pair<EventId, int> splitRoundId(const EventId& id) {
    const std::size_t dot = id.rfind('.');
    int number = 0;
    if (dot != EventId::npos)
        std::from_chars(id.data() + dot + 1, id.data() + id.size(), number);
    return number > 0 && id.substr(dot + 1) == std::to_string(number)
               ? std::pair(id.substr(0, dot), number)
               : std::pair(id, 0);
}

bool laysTheSame(const Event& one, const Event& other) {
    const auto partsOf = [](const Event& event) {
        return std::tie(event.barrage, event.corners, event.position, event.end, event.radiusM,
                        event.depthM, event.yieldKg, event.heightM, event.munition, event.label,
                        event.style);
    };
    return partsOf(one) == partsOf(other);
}

} // namespace

std::optional<EventFault> findBarrageFault(const Event& barrage, const Lattice& lattice) {
    const Barrage& settings = barrage.barrage;
    if (settings.rounds < 1 || settings.rounds > Barrage::maxRounds)
        return EventFault{"rounds", Text::tr("a barrage has 1 to 10,000 rounds.")};
    if (settings.duration < Time::zero() || settings.duration > latestTime)
        return EventFault{"duration", Text::tr("a barrage lasts 0 s to 30 days.")};
    if (!(settings.spreadM >= 0 && settings.spreadM <= Barrage::maxSpreadM))
        return EventFault{"spread_m",
                          Text::tr("a spread is 0 m to 50 km, not %1.").arg(settings.spreadM)};
    if (settings.hasLine())
        return barrage.end
                   ? findPlaceFault(*barrage.end, "end_x, end_y", lattice)
                   : EventFault{"end_x, end_y", Text::tr("a barrage along a line needs an end.")};
    const auto isNear = [](const Vec2& corner) { return corner.norm() <= 2 * Barrage::maxSpreadM; };
    if (settings.pattern == Pattern::Polygon &&
        (barrage.corners.size() < 3 || barrage.corners.size() > maxCorners ||
         !std::ranges::all_of(barrage.corners, isNear)))
        return EventFault{
            "corners",
            Text::tr("a polygon has 3 to 1,000 corners, within 100 km of the barrage's position.")};
    return std::nullopt;
}

Time offsetOfRound(const Event& barrage, int number, Hash seed) {
    RoundDice dice(barrage, number, seed);
    return offsetAtShare(barrage.barrage, shareOfRound(barrage.barrage, number, dice));
}

std::vector<Event> roundsOf(const Event& barrage, Hash seed, const Lattice& lattice) {
    const Shape polygon = shapeOf(barrage.corners, Vec2::Zero());
    std::vector<Event> rounds;
    rounds.reserve(weightOf(barrage));
    for (int number = 1; number <= barrage.barrage.rounds; ++number) {
        RoundDice dice(barrage, number, seed);
        const double share = shareOfRound(barrage.barrage, number, dice);
        const Vec2 size =
            toCentimetres(Vec2(barrage.radiusM, barrage.depthM) * (1 + 0.2 * dice.next()));
        const Vec2 place = barrage.position + toCentimetres(scatter(barrage, polygon, share, dice));
        if (lattice.contains(place))
            rounds.push_back({.id = barrage.id + '.' + std::to_string(number),
                              .time = offsetAtShare(barrage.barrage, share),
                              .position = place,
                              .radiusM = std::clamp(size.x(), smallestRadiusM, largestRadiusM),
                              .depthM = std::clamp(size.y(), 0.01, largestRadiusM),
                              .yieldKg = barrage.yieldKg,
                              .heightM = barrage.heightM,
                              .label = barrage.label,
                              .style = barrage.style,
                              .phase = barrage.id,
                              .munition = barrage.munition});
    }
    return rounds;
}

const Event* barrageOfRound(const Events& events, const EventId& id) {
    if (events.barrages().empty())
        return nullptr;
    const auto [barrage, number] = splitRoundId(id);
    return number > 0 && events.barrages().contains(barrage) &&
                   number <= events.at(barrage).barrage.rounds
               ? &events.at(barrage)
               : nullptr;
}

Shape polygonOf(const Event& barrage) {
    return shapeOf(barrage.corners, barrage.position);
}

void setPattern(Event& barrage, Pattern pattern, const Lattice& lattice) {
    Barrage& settings = barrage.barrage;
    const double reachM = std::max(5.0, settings.spreadM);
    if (pattern == Pattern::Polygon && barrage.corners.size() < 3) {
        const Vec2 line = barrage.end.value_or(barrage.position) - barrage.position;
        const Vec2 along = line.isZero() ? Vec2(reachM, 0) : Vec2(reachM * line.normalized());
        const Vec2 across(-along.y(), along.x());
        barrage.corners = {toCentimetres(-along - across), toCentimetres(line + along - across),
                           toCentimetres(line + along + across), toCentimetres(across - along)};
    }
    settings.pattern = pattern;
    if (pattern != Pattern::Polygon)
        barrage.corners.clear();
    if (!settings.hasLine())
        barrage.end.reset();
    else if (!barrage.end)
        barrage.end = lattice.nearestOnTerrain(barrage.position + Vec2(3 * reachM, 0));
}

QString formatCorners(const std::vector<Vec2>& corners) {
    QStringList pairs;
    for (const Vec2& corner : corners)
        pairs.append(formatNumber(corner.x()) + ' ' + formatNumber(corner.y()));
    return pairs.join("; ");
}

Result<std::vector<Vec2>> parseCorners(const QString& text) {
    std::vector<Vec2> corners;
    for (const QString& pair : text.simplified().split(';', Qt::SkipEmptyParts)) {
        const QStringList numbers = pair.split(' ', Qt::SkipEmptyParts);
        bool hasX = false;
        bool hasY = false;
        corners.emplace_back(numbers.value(0).toDouble(&hasX), numbers.value(1).toDouble(&hasY));
        if (!hasX || !hasY || numbers.size() != 2 || !corners.back().allFinite())
            return fail(Text::tr("\"%1\" is not a corner. Give metres east and north of the "
                                 "position, as in 0 0; 40 0; 20 30.")
                            .arg(pair.trimmed()));
    }
    return corners;
}

Rounds::Rounds(const Events& events, Hash seed, const Lattice& lattice, const Rounds& earlier)
    : m_seed(seed) {
    for (const auto& entry : events.barrages()) {
        const Event& barrage = events.at(entry.first);
        if (findFault(barrage, lattice))
            continue;
        // Another program may have given an event the id of a round, and then takes its place.
        const bool mayClash = events.hasIdsFrom(barrage.id + '.');
        const auto old = earlier.m_laid.find(barrage.id);
        if (!mayClash && old != earlier.m_laid.end() && earlier.m_seed == seed &&
            laysTheSame(old->second->barrage, barrage)) {
            m_laid.set(barrage.id, old->second);
            continue;
        }
        Laid laid{mayClash ? Event() : barrage, roundsOf(barrage, seed, lattice)};
        if (mayClash)
            std::erase_if(laid.rounds,
                          [&](const Event& round) { return events.contains(round.id); });
        m_laid.set(barrage.id, std::make_shared<const Laid>(std::move(laid)));
    }
}

std::span<const Event> Rounds::of(const EventId& barrage) const {
    const auto found = m_laid.find(barrage);
    return found == m_laid.end() ? std::span<const Event>() : std::span(found->second->rounds);
}

const Event* Rounds::find(const EventId& id) const {
    const auto [barrage, number] = splitRoundId(id);
    const std::span<const Event> rounds = of(barrage);
    const auto found = std::ranges::lower_bound(
        rounds, number, {}, [](const Event& round) { return splitRoundId(round.id).second; });
    return found != rounds.end() && found->id == id ? &*found : nullptr;
}

} // namespace terrastage
