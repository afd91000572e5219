#pragma once

namespace terrastage {

/// Lets the pixel error grow while frames come close to a deadline, and takes it back afterwards.
class ErrorGovernor {
public:
    static constexpr double maxCoarsening = 6;

    /// By which to lower the detail.
    double coarsening() const { return m_coarsening; }

    void observe(double frameMs, double deadlineMs);

private:
    double m_coarsening = 1;
    double m_meanLoad = 0;
};

} // namespace terrastage
