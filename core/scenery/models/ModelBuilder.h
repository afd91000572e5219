#pragma once

#include "core/scenario/Model.h"

#include <map>

namespace terrastage {

/// Makes a model of closed convex parts, in the colour last chosen.
class ModelBuilder {
public:
    using Point = Eigen::Vector3f;
    using Outline = std::vector<Point>;

    ModelBuilder& paint(const Rgb& colour, Coat coat = Coat::Plain);

    /// The same, for parts that add nothing to the model's shadow.
    ModelBuilder& trim(const Rgb& colour, Coat coat = Coat::Plain);

    /// Makes the colour last chosen that of the owner's side.
    ModelBuilder& livery();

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

    /// A rectangle from its bottom left, counter-clockwise, with the whole of its coat on it.
    ModelBuilder& panel(const std::array<Point, 4>& corners);

    /// What `add` makes turns on a joint, whose points it fills in.
    ModelBuilder& jointed(Joint joint, const auto& add) {
        joint.firstPoint = static_cast<std::uint32_t>(m_model.points.size());
        ++m_openJoints;
        add();
        --m_openJoints;
        joint.endPoint = static_cast<std::uint32_t>(m_model.points.size());
        m_model.joints.push_back(joint);
        return *this;
    }

    /// Has `add` make a part on each side, and gives it -1 for the left and 1 for the right.
    ModelBuilder& onBothSides(const auto& add) {
        add(-1.0F);
        add(1.0F);
        return *this;
    }

    Model finish() { return std::move(m_model); }

private:
    /// The first and the last may be one point. The sides of a round one are shaded smoothly.
    ModelBuilder& stack(const std::vector<Outline>& outlines, bool isRound = false);
    Skin& addFacet(std::size_t a, std::size_t b, std::size_t c);

    Model m_model;
    Facet m_paint;
    std::map<std::array<float, 3>, std::size_t> m_pointsOfFaces;
    Coat m_coat = Coat::Plain;
    bool m_isTrim = false;
    int m_openJoints = 0;
};

} // namespace terrastage
