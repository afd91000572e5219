#pragma once

#include "core/statistics/FrameLog.h"

#include <QWidget>

class QLineSeries;
class QValueAxis;

namespace terrastage {

/// Frame rate, or frame time and its stages, against frame number. The only user of Qt Charts.
class FrameChart : public QWidget {
public:
    FrameChart();

    /// `firstNumber` is that of the first frame.
    void plot(std::span<const FrameRecord> frames, std::size_t firstNumber, bool showsTimes);
    QSize sizeHint() const override { return {500, 170}; }

private:
    QValueAxis* m_frames;
    QValueAxis* m_values;
    std::array<QLineSeries*, 3> m_curves{};
};

} // namespace terrastage
