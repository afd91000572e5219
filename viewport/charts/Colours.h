#pragma once

#include <QColor>
#include <array>

namespace terrastage {

/// Of the charts, which subcommands also draw, and of the window.
namespace theme {

constexpr QColor window(37, 40, 45);
constexpr QColor well(27, 29, 33); ///< Behind lists, fields and charts.
constexpr QColor line(58, 62, 70);
constexpr QColor text(222, 225, 230);
constexpr QColor quiet(150, 156, 166);
constexpr QColor accent(86, 156, 232);
constexpr QColor selected(255, 196, 80);
constexpr QColor good(104, 200, 130);
constexpr QColor bad(240, 104, 96);
constexpr QColor upstream(104, 208, 220);
constexpr QColor downstream(226, 130, 226);

} // namespace theme

inline QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

/// A negative index gives a neutral colour.
inline QColor curveColourOf(int index) {
    constexpr std::array palette{
        theme::accent,        QColor(244, 148, 72),  theme::good,
        theme::downstream,    QColor(96, 196, 220),  QColor(160, 140, 240),
        QColor(206, 212, 96), QColor(236, 128, 150), QColor(190, 150, 110)};
    return index < 0 ? theme::text.darker(115) : palette.at(index % palette.size());
}

struct ChartColours {
    QColor back = theme::well;
    QColor grid = theme::line.darker(120);
    QColor axis = theme::line;
    QColor text = theme::text;
    QColor quiet = theme::quiet;
    bool isLight = false;

    static ChartColours light() {
        return {Qt::white, QColor(224, 226, 230), QColor(120, 124, 132),
                Qt::black, QColor(70, 74, 82),    true};
    }

    /// One of the dark theme's, made to show on this one.
    QColor ink(const QColor& colour) const { return isLight ? colour.darker(122) : colour; }
    QColor ofCurve(int index) const {
        return isLight && index < 0 ? quiet : ink(curveColourOf(index));
    }
};

} // namespace terrastage
