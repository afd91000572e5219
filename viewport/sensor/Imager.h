#pragma once

#include "core/sensor/Detector.h"
#include "core/world/World.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

/// In place of the scenario's weather, for the picture alone.
struct AirOverride {
    std::optional<double> visibilityKm = {};
    std::optional<double> airC = {};
    std::optional<double> humidityPercent = {};

    bool operator==(const AirOverride&) const = default;
};

/// Gives a camera, as its sensor is aimed, at any time up to a frame's.
using CameraPath = std::function<Camera(Time)>;

/// For a sensor on one of a world's cameras.
CameraPath aimedPath(WorldPointer world, NamedCamera camera, const SensorSpec& sensor);

/// The actor that it rides, if any.
EntityId carrierOf(const NamedCamera& camera);

/// All that decides one frame of a sensor.
struct SensorShot {
    WorldPointer world;
    Time time{};
    CameraPath cameraAt;
    SensorSpec sensor = {};
    DrawSettings drawing = {}; ///< But for its look, which is the sensor's.
    AirOverride air = {};
    bool wantsTruth = false;
    EntityId carrier = {};
};

/// A sensor's whole chain: the scene, the lens and the detector. Stills, videos and feeds all come
/// from it, and a frame depends on no earlier one. For the thread that makes it.
class Imager {
public:
    static Result<std::unique_ptr<Imager>> open();
    explicit Imager(std::shared_ptr<OffscreenRenderer> offscreen)
        : m_offscreen(std::move(offscreen)) {}

    Renderer& renderer() { return m_offscreen->renderer(); }
    /// As OffscreenRenderer's.
    Result<> compileShaders(const SensorShot& shot);
    /// Names the shot after the one about to be exposed.
    void expect(const SensorShot& next);

    /// Draws the scene, as often as the exposure needs.
    Result<FrameRecord> expose(const SensorShot& shot, const Liveness& liveness = {},
                               const FrameOptions& options = {});
    /// Of the last exposure. Each time that one moment is read again, it has other noise.
    void read(const SensorSpec& sensor, Picture& picture);
    /// So that the next is the first of its moment.
    void forgetReads() { m_readTime.reset(); }
    /// What the last exposure drew, and where the lens puts a pixel of that; none off the picture.
    View pinholeView() const { return m_lens.pinholeView(m_view.camera); }
    std::optional<Vec2> throughLens(const Vec2& inPinhole) const;
    /// Of the last exposure, which must have wanted it.
    std::shared_ptr<const Truth> truth();

private:
    Result<> fitLens(const SensorSpec& sensor, const Camera& camera);
    Signal readSignal(const SensorSpec& sensor);

    std::shared_ptr<OffscreenRenderer> m_offscreen;
    Lens m_lens;
    TargetNumbers m_numbers;
    WorldPointer m_numbered;

    // Of the last exposure.
    std::optional<Snapshot> m_snapshot;
    View m_view;
    EntityId m_carrier;
    Signal m_earlier; ///< The sum of all its drawings but the last, which the renderer still holds.
    int m_drawings = 1;
    std::shared_ptr<const Truth> m_truth;
    std::optional<Time> m_readTime;
    std::int64_t m_repeats = 0;
};

} // namespace terrastage
