#pragma once

#include "core/basics/Grid.h"
#include "core/mesh/Camera.h"
#include "core/scenario/Sensors.h"

namespace terrastage {

constexpr Distortion noDistortion{};

/// As OpenCV has it: from x / z and y / z, with y down, to where the lens puts that ray.
Vec2 distorted(const Distortion& lens, const Vec2& ray);

/// Takes a pinhole's picture through a lens. That picture has the same focal length, and is as wide
/// as the lens needs.
class Lens {
public:
    /// Fails for coefficients that fold the picture over, or need more than nine times its pixels.
    static Result<Lens> make(const Distortion& distortion, const View& view);

    bool suits(const Distortion& distortion, const View& view) const;
    bool isPinhole() const { return m_sources.width() == 0; }
    /// What to draw, for a camera with the field of view that it was made for.
    View pinholeView(Camera camera) const;

    /// From the pinhole's pixels to its own, both counted from the top left corner.
    Vec2 pixelOf(const Vec2& inPinhole) const;

    Grid<float> smoothly(Grid<float> pinhole) const;
    /// For values that cannot be blended.
    template <class T>
    Grid<T> pixelByPixel(Grid<T> pinhole) const {
        if (isPinhole())
            return pinhole;
        return makeGrid(m_sources.width(), m_sources.height(), [&](int x, int y) {
            const Eigen::Vector2i source = (m_sources(x, y).array() + 0.5F).cast<int>();
            return pinhole.clamped(source.x(), source.y());
        });
    }

private:
    Distortion m_distortion{};
    View m_view;
    Eigen::Vector2i m_marginPx = Eigen::Vector2i::Zero();
    Grid<Eigen::Vector2f> m_sources; ///< For each pixel, with whole numbers in the pixels' middles.
};

} // namespace terrastage
