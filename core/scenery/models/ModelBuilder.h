#pragma once

#include "core/scenario/Model.h"

#include <map>

namespace terrastage {

/// Makes a model of closed convex parts, in the colour last chosen.
class ModelBuilder {
public:
    using Point = Eigen::Vector3f;
    using Outline = std::vector<Point>;

    ModelBuilder& paint(const Rgb& colour, bool isLivery = false);

    /// The same, for parts that add nothing to the model's shadow.
    ModelBuilder& trim(const Rgb& colour, bool isLivery = false);

    /// Joins two outlines of as many points, counter-clockwise as seen from the second. That may
    /// also be one point.
    ModelBuilder& loft(const Outline& from, const Outline& to) { return stack({from, to}); }
    /// An upright body of revolution, from heights and radii in rising order. It has one
    /// silhouette, and so casts a cheaper shadow than a pile of rods.
    ModelBuilder& spindle(const Point& foot, const std::vector<Eigen::Vector2f>& profile,
                          int sides);
    ModelBuilder& box(const Point& low, const Point& high);
    /// Its top is drawn in by these lengths: at the sides, at the back and at the front.
    ModelBuilder& taperedBox(const Point& low, const Point& high, const Point& inset);
    /// A cylinder or a cone between two points.
    ModelBuilder& rod(const Point& from, const Point& to, float fromRadiusM, float toRadiusM,
                      int sides);
    /// One convex face, counter-clockwise from outside. Faces share their points where they meet.
    ModelBuilder& face(const Outline& outline);

    /// Has `add` make a part on each side, and gives it -1 for the left and 1 for the right.
    ModelBuilder& onBothSides(const auto& add) {
        add(-1.0F);
        add(1.0F);
        return *this;
    }

    Model finish() { return std::move(m_model); }

private:
    /// The first and the last may be one point.
    ModelBuilder& stack(const std::vector<Outline>& outlines);
    void addFacet(std::size_t a, std::size_t b, std::size_t c);

    Model m_model;
    Facet m_paint;
    std::map<std::array<float, 3>, std::size_t> m_pointsOfFaces;
    bool m_isTrim = false;
};

} // namespace terrastage
