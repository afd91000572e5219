#include "core/mesh/Camera.h"

#include "core/basics/Numbers.h"

namespace terrastage {

Result<std::pair<int, int>> parsePictureSize(const QString& text) {
    const auto side = [&](int index) {
        return parseWithin(text.toLower().section('x', index, index == 0 ? 0 : -1), 1,
                           longestPictureSide, true);
    };
    if (!side(0) || !side(1))
        return fail(
            Text::tr("\"%1\" is not a size such as 1024x768, with sides of 1 to 8,192.").arg(text));
    return std::pair(static_cast<int>(*side(0)), static_cast<int>(*side(1)));
}

Camera Camera::lookingAt(const Vec3& eye, const Vec3& target, double fov) {
    const Vec3 line = seenFrom(eye, target);
    return {eye, degrees(std::atan2(line.x(), line.y())),
            degrees(std::atan2(line.z(), line.head<2>().norm())), 0, fov};
}

Eigen::Matrix3d Camera::axes() const {
    using Turn = Eigen::AngleAxisd;
    const Eigen::Matrix3d turned =
        (Turn(radians(-yaw), Vec3::UnitZ()) * Turn(radians(pitch), Vec3::UnitX()) *
         Turn(radians(roll), Vec3::UnitY()))
            .toRotationMatrix();
    Eigen::Matrix3d rows;
    rows << turned.col(0).transpose(), turned.col(2).transpose(), turned.col(1).transpose();
    return rows;
}

Camera Camera::turned(double panDegrees, double tiltDegrees) const {
    const Eigen::Matrix3d own = axes();
    Eigen::Matrix3d level; // right, ahead and up, as the map's axes are to a level camera
    level << own.row(0), own.row(2), own.row(1);
    const Eigen::Matrix3d rows = Camera{.yaw = panDegrees, .pitch = tiltDegrees}.axes() * level;
    Camera next{eye, degrees(std::atan2(rows(2, 0), rows(2, 1))),
                degrees(std::asin(std::clamp(rows(2, 2), -1.0, 1.0))), 0, fov};
    const Eigen::Matrix3d unrolled = next.axes();
    next.roll =
        degrees(std::atan2(rows.row(1).dot(unrolled.row(0)), rows.row(1).dot(unrolled.row(1))));
    return next;
}

Result<> Camera::check() const {
    if (!(eye.norm() < 1e9))
        return fail(Text::tr("the camera lies nowhere near Earth."));
    if (!(Vec3(yaw, pitch, roll).norm() < 1e6))
        return fail(Text::tr("the camera's yaw, pitch or roll is not an angle in degrees."));
    if (!(fov >= 0.1 && fov <= 170))
        return fail(Text::tr("a field of view is 0.1 to 170 degrees, not %1.").arg(fov));
    return {};
}

Ray View::rayThrough(const Vec2& pixel) const {
    const Vec3 local(pixel.x() - width / 2.0, height / 2.0 - pixel.y(), focalPx());
    return {camera.eye, (camera.axes().transpose() * local).normalized()};
}

View View::scaled(double scale) const {
    const auto rows = static_cast<int>(ceilToInt(scale * height));
    return {camera, (width * rows + height - 1) / height, rows};
}

std::optional<Vec2> View::pixelOf(const Vec3& point) const {
    const Vec3 local = camera.axes() * seenFrom(camera.eye, point);
    if (local.z() <= 0)
        return std::nullopt;
    const double scale = focalPx() / local.z();
    return Vec2(width / 2.0 + local.x() * scale, height / 2.0 - local.y() * scale);
}

} // namespace terrastage
