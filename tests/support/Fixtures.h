#pragma once

#include "core/scenario/Edit.h"
#include "core/terrain/GroundReader.h"
#include "core/world/World.h"

#include <QTemporaryDir>

namespace terrastage {

/// For what a test needs in order to start. A failure ends the run.
template <class T>
T must(Result<T> result) {
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The same numbers for the same seed.
class Dice {
public:
    explicit Dice(int seed) : m_state(hashOf(seed)) {}

    double between(double low, double high) {
        return mix(low, high, unitRandom(m_state = hashOf(m_state)));
    }
    int below(int count) { return static_cast<int>(between(0, count)); }
    Vec2 inside(const Box2& box) {
        const double x = between(box.min().x(), box.max().x());
        return {x, between(box.min().y(), box.max().y())};
    }

private:
    Hash m_state;
};

/// A folder that is removed with all in it.
class Scratch {
public:
    QString operator/(const QString& name) const { return m_folder.filePath(name); }
    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& content) const;

private:
    QTemporaryDir m_folder;
};

/// In local metres, from (0, 0).
Scenario terrainOf(int columns, int rows, double cellM,
                   const std::function<double(const Vec2&)>& heightAt);
/// 1 km square, level at 100 m, on 10 m cells.
Scenario plain();
Scenario hills(int seed, int columns, int rows, double cellM);
/// The same ground in UTM zone 11 north, with its south-west corner at 720,000 E, 5,198,000 N.
Scenario placedOnEarth(const Scenario& local);

Event crater(const EventId& id, double seconds, const Vec2& place, double radiusM = 5,
             double depthM = 2);
/// 12 rounds in 20 s, within 30 m.
Event barrage(const EventId& id, double seconds, const Vec2& place, const EventId& phase = {});
Event phase(const EventId& id, double seconds);
/// In place of its own time.
Event following(Event event, const EventId& cause, double delayS);
Event inPhase(Event event, const EventId& phase);

/// On `plain`. The phase "one" starts at 10 s, with the barrage "prep" from then to 30 s and the
/// crater "bridge" at 40 s. The phase "two" follows at 60 s, with the barrage "lift". The crater
/// "lone" is at 100 s.
Scenario twoPhases();

/// A blue one.
Entity truck(const EntityId& id, const Vec2& place, std::vector<Vec2> route = {},
             const QString& group = {});
Entity prop(const EntityId& id, const std::string& kind, const Vec2& place);
Scenario with(Scenario scenario, const std::vector<Event>& events);
Scenario with(Scenario scenario, Edit edit);
Scenario withCast(Scenario scenario, const std::vector<Entity>& entities,
                  std::vector<Rule> rules = {});
Scenario painted(Scenario scenario, const std::string& material, const Box2& box);
/// Craters of 2 to 6 m at random places and times within ten minutes.
std::vector<Event> shelling(int count, const Box2& area, int seed = 1);

WorldPointer worldOf(const Scenario& scenario, const WorldPointer& previous = nullptr);
double heightAt(const World& world, const Vec2& place, double seconds = 1e6);

} // namespace terrastage
