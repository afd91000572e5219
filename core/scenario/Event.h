#pragma once

#include "core/basics/Maths.h"
#include "core/basics/Result.h"
#include "core/basics/SharedMap.h"
#include "core/basics/Time.h"
#include "core/scenario/EventTypes.h"
#include "core/scenario/Traffic.h"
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

struct Event {
    EventId id = {};
    EventType type = EventType::Crater;

    Time time{}; ///< Unless it comes after others.
    std::vector<EventId> after = {};
    Time delay{}; ///< From the last of those.
    bool enabled = true;
    bool held = false; ///< Waits for the instructor.

    Vec2 position = Vec2::Zero();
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
    RecordingId recording = {}; ///< With one, it happens only in that take.

    bool operator==(const Event&) const = default;
};

using Events = SharedMap<EventId, Event>;

/// A value that cannot be, and the column of the event table that holds it.
struct EventFault {
    QString column;
    QString message;
};

std::optional<EventFault> findFault(const Event& event, const Lattice& lattice);
std::optional<EventFault> findIdFault(const std::string& id);
std::optional<EventFault> findPlaceFault(const Vec2& place, const QString& columns,
                                         const Lattice& lattice);

/// The first of `stem1`, `stem2` and so on, from `number`, that is not taken. Advances `number`.
std::string unusedId(const auto& taken, const std::string& stem, int& number) {
    while (taken.contains(stem + std::to_string(number)))
        ++number;
    return stem + std::to_string(number++);
}

inline QString toText(const std::string& text) {
    return QString::fromStdString(text);
}

/// Its label, or else its id.
QString titleOf(const Event& event);

/// With spaces between.
QString joinIds(const std::vector<EventId>& ids);
std::vector<EventId> splitIds(const QString& text);

} // namespace terrastage
