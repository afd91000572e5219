#include "core/terrain/TriangleErrors.h"

namespace terrastage {

float greatestError(const Grid<float>& heights, const GridTriangle& triangle) {
    const auto heightAt = [&](const Eigen::Vector2i& at) -> double {
        return heights.clamped(at.x(), at.y());
    };
    const auto& [apex, left, right] = triangle;
    if ((left - right).squaredNorm() == 4) // only the midpoint lies off the corners
        return static_cast<float>(
            std::abs(heightAt(triangle.midpoint()) - (heightAt(left) + heightAt(right)) / 2));

    const double apexM = heightAt(apex);
    const Vec2 toLeft = (left - apex).cast<double>();
    const Vec2 toRight = (right - apex).cast<double>();
    const Vec2 slope = (toLeft * (heightAt(left) - apexM) + toRight * (heightAt(right) - apexM)) /
                       toLeft.squaredNorm();
    const Eigen::Vector2i low = apex.cwiseMin(left).cwiseMin(right);
    const Eigen::Vector2i high = apex.cwiseMax(left).cwiseMax(right).cwiseMin(
        Eigen::Vector2i(heights.width() - 1, heights.height() - 1));
    const std::array<Eigen::Vector2i, 4> outline{apex, left, right, apex};

    double error = 0;
    for (int y = low.y(); y <= high.y(); ++y) {
        int first = low.x();
        int last = high.x();
        for (std::size_t edge = 0; edge < 3; ++edge) {
            // Every edge runs along an axis or a diagonal, so it meets each row on a sample.
            const Eigen::Vector2i step = (outline[edge + 1] - outline[edge]).cwiseSign();
            const int x = outline[edge].x() + (y - outline[edge].y()) * step.x() * step.y();
            if (step.y() > 0)
                last = std::min(last, x);
            else if (step.y() < 0)
                first = std::max(first, x);
        }
        const std::span<const float> row = heights.row(y);
        const double rowM = apexM + slope.y() * (y - apex.y()) - slope.x() * apex.x();
        for (int x = first; x <= last; ++x)
            error = std::max(error, std::abs(row[x] - (rowM + slope.x() * x)));
    }
    return static_cast<float>(error);
}

ErrorTable measureErrors(const Grid<float>& heights, std::int64_t column, std::int64_t row) {
    ErrorTable errors(heights.width());
    for (const GridTriangle& half : GridTriangle::halves(column, row, {0, 0}, heights.width() - 1))
        nestedError(heights, half, [&](const GridTriangle& triangle, float error) {
            errors.set(triangle, error);
        });
    return errors;
}

} // namespace terrastage
