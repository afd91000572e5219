#pragma once

#include <QLineF>
#include <QList>
#include <QPointF>
#include <QString>

#include <optional>
#include <vector>

namespace terrastage {

struct Span {
    double from = 0;
    double to = 1;

    double length() const { return to - from; }
    bool operator==(const Span&) const = default;
};

struct Curve {
    enum class Kind {
        Line,
        Dotted, ///< A line with a dot at each point.
        Dashed, ///< A target, or a figure from elsewhere.
        Band,   ///< Filled down to the band before it, or to zero.
    };

    QString name;
    Kind kind = Kind::Line;
    int colour = 0; ///< Its place in the chart's palette; -1 is grey.
    QList<QPointF> points = {};
    QList<QLineF> spreads = {}; ///< Upright, from the lowest repeat to the highest.
};

/// Something that happened at a place along the horizontal axis.
struct Mark {
    double x = 0;
    QString label = {};
};

/// All that a chart shows. The vertical axis starts at zero.
struct Plot {
    QString title = {};
    QString xTitle = {};
    QString yTitle = {};
    Span x = {};
    std::vector<Curve> curves = {};
    std::vector<Mark> events = {};
    std::vector<double> drops = {};
    std::optional<Span> selection = {};
    QList<QPointF> scaled =
        {};                ///< Where frames were drawn below full resolution, with their scale.
    QString subtitle = {}; ///< What all its curves have in common.
};

} // namespace terrastage
