#pragma once

#include "core/basics/Result.h"
#include "core/terrain/Picking.h"

namespace terrastage {

/// A pinhole in map coordinates. Angles are degrees.
struct Camera {
    Vec3 eye = Vec3::Zero();
    double yaw = 0;   ///< Clockwise from north.
    double pitch = 0; ///< Up from level.
    double roll = 0;  ///< Clockwise, as seen from behind.
    double fov = 45;  ///< From the picture's bottom to its top.

    static Camera lookingAt(const Vec3& eye, const Vec3& target, double fov = 45);

    /// The rows are the unit vectors right, up and ahead.
    Eigen::Matrix3d axes() const;
    Vec3 ahead() const { return axes().row(2); }

    /// Turned right and then up, on its own axes.
    Camera turned(double panDegrees, double tiltDegrees) const;

    /// Fails for numbers that no picture can be drawn with, as a file may hold.
    Result<> check() const;

    bool operator==(const Camera&) const = default;
};

constexpr int longestPictureSide = 8192;

/// From text such as 1024x768.
Result<std::pair<int, int>> parsePictureSize(const QString& text);

/// A camera with its picture. Pixel (0, 0) is the top left corner.
struct View {
    Camera camera;
    int width = 1024;
    int height = 768;

    double focalPx() const { return height / (2 * std::tan(radians(camera.fov) / 2)); }
    Ray rayThrough(const Vec2& pixel) const;

    /// With fewer pixels, and seeing no less.
    View scaled(double scale) const;

    /// None behind the eye.
    std::optional<Vec2> pixelOf(const Vec3& point) const;

    bool operator==(const View&) const = default;
};

} // namespace terrastage
