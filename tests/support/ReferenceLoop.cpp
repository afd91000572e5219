#include "tests/support/ReferenceLoop.h"

#include "core/basics/Hash.h"

#include <opensubdiv/far/primvarRefiner.h>
#include <opensubdiv/far/topologyDescriptor.h>

namespace terrastage {

namespace {

// NOLINTBEGIN(readability-identifier-naming): the names that OpenSubdiv calls
struct Primvar {
    void Clear() { place.setZero(); }
    void AddWithWeight(const Primvar& source, float weight) { place += weight * source.place; }

    Eigen::Vector3f place;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

Mesh sheetOf(int samples, double cellM, double roughnessM) {
    Mesh mesh;
    for (int y = 0; y < samples; ++y)
        for (int x = 0; x < samples; ++x)
            mesh.vertices.emplace_back(x * cellM, y * cellM,
                                       roughnessM * signedRandom(hashOf(x, y)));
    const auto side = static_cast<VertexIndex>(samples);
    for (VertexIndex y = 0; y + 1 < side; ++y) {
        for (VertexIndex x = 0; x + 1 < side; ++x) {
            // Diagonals alternate as in a bintree, so valences are 4 and 8.
            std::array ring{y * side + x, y * side + x + 1, (y + 1) * side + x + 1,
                            (y + 1) * side + x};
            std::rotate(ring.begin(), ring.begin() + (x + y) % 2, ring.end());
            mesh.faces.push_back(
                {.corners = {ring[0], ring[1], ring[2]}, .slackM = 1e3, .smooth = true});
            mesh.faces.push_back(
                {.corners = {ring[0], ring[2], ring[3]}, .slackM = 1e3, .smooth = true});
        }
    }
    return mesh;
}

std::vector<Eigen::Vector3f> refineWithOpenSubdiv(const Mesh& mesh,
                                                  const std::vector<Edge>& creases) {
    using namespace OpenSubdiv;
    using Factory = Far::TopologyRefinerFactory<Far::TopologyDescriptor>;
    std::vector<int> corners;
    for (const Face& face : mesh.faces)
        corners.insert(corners.end(), face.corners.begin(), face.corners.end());
    std::vector<int> creaseEnds;
    for (const Edge& edge : creases)
        creaseEnds.insert(creaseEnds.end(), edge.begin(), edge.end());
    const std::vector<int> counts(mesh.faces.size(), 3);
    const std::vector<float> sharpness(creases.size(), Sdc::Crease::SHARPNESS_INFINITE);

    Far::TopologyDescriptor topology;
    topology.numVertices = static_cast<int>(mesh.vertices.size());
    topology.numFaces = static_cast<int>(mesh.faces.size());
    topology.numVertsPerFace = counts.data();
    topology.vertIndicesPerFace = corners.data();
    topology.numCreases = static_cast<int>(creases.size());
    topology.creaseVertexIndexPairs = creaseEnds.data();
    topology.creaseWeights = sharpness.data();
    Sdc::Options options;
    options.SetVtxBoundaryInterpolation(Sdc::Options::VTX_BOUNDARY_EDGE_AND_CORNER);
    const std::unique_ptr<Far::TopologyRefiner> refiner(
        Factory::Create(topology, Factory::Options(Sdc::SCHEME_LOOP, options)));
    refiner->RefineUniform(Far::TopologyRefiner::UniformOptions(1));

    std::vector<Primvar> coarse(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, coarse.begin(),
                           [](const Vec3& vertex) { return Primvar{vertex.cast<float>()}; });
    std::vector<Primvar> fine(refiner->GetLevel(1).GetNumVertices());
    Far::PrimvarRefiner(*refiner).Interpolate(1, coarse, fine);
    std::vector<Eigen::Vector3f> places(fine.size());
    std::ranges::transform(fine, places.begin(), &Primvar::place);
    return places;
}

} // namespace terrastage
