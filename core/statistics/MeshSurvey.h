#pragma once

#include "core/mesh/Mesher.h"

namespace terrastage {

/// How true and how fine some meshes are, each as its own view sees it.
class MeshSurvey {
public:
    /// Triangles count as near within this distance of the eye.
    explicit MeshSurvey(double nearM) : m_nearM(nearM) {}

    /// Sets each face's centre against the ground at its place, at the finest detail that the
    /// ground has.
    void add(const Ground& ground, const View& view, const MeshSettings& settings);

    /// The root of the mean square, over the ground's area in the picture.
    double errorPx() const { return m_areaPx2 > 0 ? std::sqrt(m_squares / m_areaPx2) : 0; }
    double worstErrorPx() const { return m_worstPx; }
    /// The mean of the views.
    double nearTriangles() const { return m_views > 0 ? 1.0 * m_nearTriangles / m_views : 0; }

private:
    double m_nearM;
    double m_squares = 0;
    double m_areaPx2 = 0;
    double m_worstPx = 0;
    int m_nearTriangles = 0;
    int m_views = 0;
};

} // namespace terrastage
