#include "core/statistics/MeshSurvey.h"

#include "core/terrain/GroundReader.h"

namespace terrastage {

void MeshSurvey::add(const Ground& ground, const View& view, const MeshSettings& settings) {
    Mesher mesher;
    mesher.update(ground, view, settings);
    const Mesh& mesh = mesher.mesh();
    GroundReader reader(ground);
    const Box2 picture(Vec2::Zero(), Vec2(view.width, view.height));
    ++m_views;
    for (const Face& face : mesh.faces) {
        const Vec3& first = mesh.vertices[face.corners[0]];
        const Vec3 along = mesh.vertices[face.corners[1]] - first;
        const Vec3 across = mesh.vertices[face.corners[2]] - first;
        const Vec3 centre = first + (along + across) / 3;
        const auto drawn = view.pixelOf(centre);
        if (!drawn || !picture.contains(*drawn))
            continue;
        const auto wanted = view.pixelOf(reader.onGround(centre.head<2>()));
        const Vec3 toEye = view.camera.eye - centre;
        const double missPx = wanted ? (*wanted - *drawn).norm() : 0;
        const double areaPx2 = std::abs(along.cross(across).dot(toEye.normalized())) / 2 *
                               square(view.focalPx()) / toEye.squaredNorm();
        m_squares += areaPx2 * square(missPx);
        m_areaPx2 += areaPx2;
        m_worstPx = std::max(m_worstPx, missPx);
        m_nearTriangles += toEye.norm() < m_nearM ? 1 : 0;
    }
}

} // namespace terrastage
