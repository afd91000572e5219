#pragma once

#include <array>
#include <optional>

namespace terrastage {

/// Finds the resolution at which a live view keeps up with the screen. It moves in a few steps, and
/// goes up only with time to spare, so that the picture does not pump.
class ScaleGovernor {
public:
    /// A frame may take that many of the screen's periods.
    explicit ScaleGovernor(double periods = 1) : m_periodMs(periods * 1000 / 60) {}

    /// The share of the full width, from a half to 1.
    double scale() const { return scales.at(m_step); }

    /// The last step also coarsens by this much what shows least: the mesh, or soft smoke.
    static double coarseningAt(double scale) { return scale > scales.back() ? 1 : 1.5; }

    /// `scaledMs` is the part of the frame that grows with the pixels.
    void observe(double frameMs, double scaledMs);

private:
    static constexpr std::array scales{1.0, 0.84, 0.71, 0.6, 0.5};

    void moveTo(std::size_t step);

    double m_periodMs;
    std::size_t m_step = 0;
    int m_frames = 0; ///< At this step.
    double m_frameMs = 0;
    double m_scaledMs = 0;
};

} // namespace terrastage
