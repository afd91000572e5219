#pragma once

#include "core/basics/Maths.h"
#include "core/basics/Result.h"
#include "core/basics/SharedMap.h"
#include "core/basics/Time.h"
#include "core/geography/Polyline.h"
#include "core/scenario/EventTypes.h"
#include "core/scenario/Traffic.h"
#include "core/scenario/Uid.h"
#include "core/terrain/Lattice.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace terrastage {

using EventId = std::string;

constexpr std::size_t maxEvents = 1'000'000;
constexpr double smallestRadiusM = 0.25;
constexpr double largestRadiusM = 2000;

constexpr double usualScreenRadiusM = 8;
constexpr double maxTurbulence = 2;
constexpr int maxDebris = 100'000;
constexpr std::size_t maxCorners = 1000;

/// Such as #d08040.
Result<Rgb> parseColour(const QString& text);
QString formatColour(const Rgb& colour);

/// How a burst or a smoke screen looks.
struct EffectStyle {
    std::optional<Rgb> colour = {}; ///< Of the cloud or the smoke. By default its natural one.
    double turbulence = 1;
    std::optional<int> debris = {}; ///< A burst's pieces. By default they follow from its yield.
    Time duration = std::chrono::seconds(90); ///< For which a smoke's source burns.
    bool isCartoon = true;

    bool operator==(const EffectStyle&) const = default;
};

/// How a barrage's rounds fall.
struct Barrage {
    enum class Pattern {
        Area,     ///< Within the spread of its position.
        Line,     ///< Within the spread of the line to its end, in any order.
        Creeping, ///< The same, from its position to its end.
        Polygon,
    };
    static constexpr int maxRounds = 10'000;
    static constexpr double maxSpreadM = 50'000;

    int rounds = 12;
    Pattern pattern = Pattern::Area;
    Time duration = std::chrono::seconds(20); ///< From the first round to the last.
    double spreadM = 30;

    bool hasLine() const { return pattern == Pattern::Line || pattern == Pattern::Creeping; }
    bool operator==(const Barrage&) const = default;
};

struct Event {
    EventId id = {};
    EventType type = EventType::Crater;

    Time time{}; ///< From its phase's start, or the scenario's, unless it comes after others.
    std::vector<EventId> after = {};
    Time delay{}; ///< From the end of the last of those.
    bool enabled = true;
    bool held = false;     ///< Waits for the instructor.
    bool isCurved = false; ///< A line that passes through its corners smoothly.

    Vec2 position = Vec2::Zero(); ///< A phase has none, and leaves it at zero.
    std::optional<Vec2> end = {};

    /// A line's radius is half its width, and a berm's depth is its height.
    double radiusM = 3;
    double depthM = 1.2;
    std::optional<double> yieldKg =
        {}; ///< Of TNT. With the material, it replaces radius and depth.
    double heightM = 0;

    QString label = {};
    std::map<QString, QString> notes = {};
    EffectStyle style = {};
    EventId phase = {};    ///< That it belongs to. For a round, its barrage.
    QString munition = {}; ///< The row of the munition table that its yield is kept equal to.
    QString lane = {};     ///< On the timeline, if not the usual one for its type.
    Barrage barrage = {};
    std::vector<Vec2> corners =
        {};                     ///< Of a barrage's polygon or a line's bends, from its position.
    RecordingId recording = {}; ///< With one, it happens only in that take.
    Uid uid = 0;

    bool operator==(const Event&) const = default;
};

inline bool hasEnd(const Event& event) {
    return event.type == EventType::Barrage ? event.barrage.hasLine() : infoOf(event.type).isLine();
}

/// A line's start, bends and end.
std::vector<Vec2> pointsOf(const Event& line);
/// Needs two points or more.
void setPoints(Event& line, const std::vector<Vec2>& points);
/// Null but for a line with bends.
PolylinePointer bentPathOf(const Event& event);

/// What it counts as toward `maxEvents`.
inline std::size_t weightOf(const Event& event) {
    return event.type == EventType::Barrage
               ? std::clamp(event.barrage.rounds, 1, Barrage::maxRounds)
               : 1;
}

/// Events by id, which also know who comes after whom, and who is in which phase. Copies share
/// their entries.
class Events : private SharedMap<EventId, Event> {
public:
    using SharedMap::at, SharedMap::begin, SharedMap::contains, SharedMap::empty, SharedMap::end,
        SharedMap::find, SharedMap::size, SharedMap::value_type;

    void set(EventId id, Event event);
    void erase(const EventId& id);
    void change(const EventId& id, const auto& edit) {
        Event event = at(id);
        edit(event);
        set(id, std::move(event));
    }
    void clear() { *this = {}; }

    /// The events whose `after` holds this id.
    std::vector<EventId> followersOf(const EventId& id) const;
    /// The events whose `phase` is this id.
    std::vector<EventId> membersOf(const EventId& id) const;
    bool hasIdsFrom(const std::string& prefix) const {
        const auto next = lowerBound(prefix);
        return next != end() && next->first.starts_with(prefix);
    }
    const SharedMap<EventId, bool>& barrages() const { return m_barrages; }
    /// With each barrage counted as its rounds.
    std::size_t weight() const { return size() + m_extraRounds; }
    /// Those that DIS brought into a take.
    const SharedMap<EventId, bool>& recorded() const { return m_recorded; }
    /// Pairs of a cause and a follower.
    const SharedMap<std::pair<EventId, EventId>, bool>& chains() const { return m_chains; }

    /// Pairs of a phase and a member.
    const SharedMap<std::pair<EventId, EventId>, bool>& memberships() const { return m_members; }

    void forEachDifference(const Events& other, const auto& visit) const {
        SharedMap::forEachDifference(other, visit);
    }
    bool operator==(const Events& other) const { return SharedMap::operator==(other); }

private:
    void unlist(const EventId& id);

    SharedMap<std::pair<EventId, EventId>, bool> m_chains;
    SharedMap<std::pair<EventId, EventId>, bool> m_members;
    SharedMap<EventId, bool> m_barrages;
    SharedMap<EventId, bool> m_recorded;
    std::size_t m_extraRounds = 0;
};

/// A value that cannot be, and the column of the event table that holds it.
struct EventFault {
    QString column;
    QString message;
};

std::optional<EventFault> findFault(const Event& event, const Lattice& lattice);
std::optional<EventFault> findIdFault(const std::string& id);
std::optional<EventFault> findPlaceFault(const Vec2& place, const QString& columns,
                                         const Lattice& lattice);

/// One of `stem1`, `stem2` and so on, from `number`, that is not taken: the first, unless that ends
/// a long run. Advances `number`.
std::string unusedId(const auto& taken, const std::string& stem, int& number) {
    constexpr int triedInTurn = 64;
    const auto isTaken = [&](int tried) { return taken.contains(stem + std::to_string(tried)); };
    int stride = 1;
    for (int count = 0; isTaken(number); ++count) {
        stride = count < triedInTurn ? 1 : std::min(2 * stride, 1 << 20);
        number += stride;
    }
    // Back to the end of the run.
    for (int last = number - stride; number - last > 1;) {
        const int middle = last + (number - last) / 2;
        (isTaken(middle) ? last : number) = middle;
    }
    return stem + std::to_string(number++);
}

inline QString toText(const std::string& text) {
    return QString::fromStdString(text);
}

/// The same for an event, whose id must leave room for a barrage's rounds.
EventId unusedEventId(const Events& events, const std::string& stem, int& number);

/// Its label, or else its id.
QString titleOf(const Event& event);

/// With spaces between.
QString joinIds(const std::vector<EventId>& ids);
std::vector<EventId> splitIds(const QString& text);

} // namespace terrastage
