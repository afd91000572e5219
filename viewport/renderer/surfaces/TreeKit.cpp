#include "viewport/renderer/surfaces/TreeKit.h"

namespace terrastage {

namespace {

constexpr int impostorTexels = 256;

} // namespace

TreeKit::TreeKit() {
    m_foliage.allocateLayers(foliageTexels, foliageCount,
                             [](int layer) { return foliagePicture(static_cast<Foliage>(layer)); });
    m_foliage.makeRepeating(false);
    for (int species = 0; Mesh & mesh : m_meshes) {
        const TreeModel model(static_cast<Species>(species++));
        glBindVertexArray(mesh.array.name());
        mesh.indices.upload(GL_ELEMENT_ARRAY_BUFFER, model.triangles, GL_STATIC_DRAW);
        mesh.corners.upload(GL_ARRAY_BUFFER, model.corners, GL_STATIC_DRAW);
        setAttributes({3, 2, 3, 3, 3});
        mesh.triangleCount = model.triangles.size();
        mesh.sparseCount = model.sparseTriangles;
    }
    drawImpostors();
}

void TreeKit::drawImpostors() {
    m_impostors.allocateLayers(impostorTexels, 2 * speciesCount, [](int) { return Grid<Texel>(); });
    GlTexture depth;
    depth.allocate({GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT}, impostorTexels,
                   impostorTexels, nullptr);
    const GlFramebuffer target;
    glBindFramebuffer(GL_FRAMEBUFFER, target.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
    glViewport(0, 0, impostorTexels, impostorTexels);
    glClearColor(0.4F, 0.5F, 0.5F, 0); // which filtering blends into the outline

    Program program("portrait");
    program.use();
    program.set("foliage", m_foliage);
    for (int layer = 0; layer < 2 * speciesCount; ++layer) {
        const TreeShape& shape = shapeOf(static_cast<Species>(layer / 2));
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_impostors.name(), 0,
                                  layer);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        program.set("isFromAbove", layer % 2);
        program.set("frameM", Vec2(shape.frameRadiusM(), shape.frameHeightM()));
        program.set("leafAlbedo", double{linearOf(shape.leaves)[1]});
        glBindVertexArray(m_meshes.at(layer / 2).array.name());
        drawTriangles(0, m_meshes.at(layer / 2).triangleCount);
    }
    glClearColor(0, 0, 0, 0);
    m_impostors.makeShrinkable();
}

void TreeKit::setInstances(Species species, const std::vector<TreeInstance>& instances) {
    Mesh& mesh = m_meshes.at(static_cast<std::size_t>(species));
    mesh.instanceCount = instances.size();
    if (instances.empty())
        return;
    glBindVertexArray(mesh.array.name());
    mesh.instances.upload(GL_ARRAY_BUFFER, instances);
    setAttributes({4, 4, 3, 3}, 5, 1);
}

void TreeKit::draw(Species species, bool isSparse) const {
    const Mesh& mesh = m_meshes.at(static_cast<std::size_t>(species));
    if (mesh.instanceCount == 0)
        return;
    glBindVertexArray(mesh.array.name());
    glDrawElementsInstanced(
        GL_TRIANGLES, static_cast<GLsizei>(3 * (isSparse ? mesh.sparseCount : mesh.triangleCount)),
        GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(mesh.instanceCount));
}

} // namespace terrastage
