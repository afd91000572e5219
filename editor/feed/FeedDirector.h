#pragma once

#include "editor/document/Navigator.h"
#include "viewport/sensor/FeedSource.h"

#include <mutex>

namespace terrastage {

/// What the sensor sees. All of it can change while the feed runs.
struct SensorSettings {
    SensorSpec spec; ///< With no camera, it has the viewport's.
    Lettering lettering;
    std::optional<TestPattern> pattern;
    bool keepsError = false;
    bool showsTruth = false;
};

/// Decides what each frame of a live feed shows. The feed's thread needs no tick from the window.
class FeedDirector : public QObject {
public:
    enum class Lead {
        Viewport,
        OwnClock, ///< Keeps its camera and plays on, while the instructor looks elsewhere.
        Held,     ///< Keeps its picture.
    };

    FeedDirector(const Document& document, const Transport& transport, const Navigator& navigator);

    Lead lead() const { return m_lead; }
    void setLead(Lead lead);
    const SensorSettings& sensor() const { return m_sensor; }
    void changeSensor(const std::function<void(SensorSettings&)>& change);
    Result<SensorSpec> findStored(const QString& name) const {
        return findSensor(m_document.scenario().sensors, name);
    }
    void setMesh(const MeshSettings& mesh);

    // From any thread.
    Cue cueAt(FeedClock::time_point moment) const;
    /// For a stored sensor, on the same clock. `started` serves once it has been deleted.
    Cue cueAt(FeedClock::time_point moment, const SensorSpec& started) const;
    /// The scenario time that the trainees see.
    Time time() const { return script().clock.at(FeedClock::now()); }
    ClockAnchor clock() const { return script().clock; }

private:
    struct Script {
        WorldPointer world;
        ClockAnchor clock;
        NamedCamera camera;
        SensorSettings sensor;
        MeshSettings mesh;
        std::vector<std::pair<SensorSpec, NamedCamera>> stored; ///< Each with its camera.
    };

    static SensorShot shotOf(const Script& script, FeedClock::time_point moment,
                             const SensorSpec& sensor, const NamedCamera& camera);

    Script script() const;
    void rewrite(const std::function<void(Script&)>& change);
    void follow();

    const Document& m_document;
    const Transport& m_transport;
    const Navigator& m_navigator;
    Lead m_lead = Lead::Viewport;
    SensorSettings m_sensor;
    mutable std::mutex m_mutex;
    Script m_script;
};

} // namespace terrastage
