#pragma once

#include <QImage>

namespace terrastage {

/// The heading, a scale bar and the eye's height, for a corner of the viewport.
class Compass {
public:
    struct Reading {
        double headingDegrees = 0; ///< From true north.
        double heightM = 0;        ///< Above the ground.
        double metresPerPixel =
            0; ///< On the ground in the middle of the picture; 0 where that is sky.
    };

    /// Paints it again only if it would look different.
    void show(const Reading& reading, double devicePixelRatio);
    void paint(QPainter& painter, const QRect& view) const;

private:
    std::tuple<long, QString, QString, long, double> m_shown;
    QImage m_image;
};

} // namespace terrastage
