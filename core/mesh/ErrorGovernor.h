#pragma once

#include <array>

namespace terrastage {

/// Lets the pixel error grow while frames come close to a deadline, and takes it back afterwards.
/// It moves in a few steps, since each one has a still picture drawn anew.
class ErrorGovernor {
public:
    static constexpr std::array coarsenings{1.0, 1.4, 2.0, 2.8, 4.0, 6.0};

    /// By which to lower the detail.
    double coarsening() const { return coarsenings.at(m_step); }

    void observe(double frameMs, double deadlineMs);

private:
    std::size_t m_step = 0;
    int m_framesUntilRise = 0;
    int m_easyFrames = 0; ///< In a row.
    double m_meanLoad = 0;
};

} // namespace terrastage
