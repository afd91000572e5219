#include "core/mesh/Mesher.h"

#include "core/mesh/Border.h"
#include "core/mesh/FullMesh.h"

namespace terrastage {

Mesher::Timings Mesher::update(const Ground& ground, const View& view, const MeshSettings& settings,
                               const Liveness& liveness) {
    const bool isFull = settings.mode == MeshMode::Full && checkFullMeshFits(ground);
    const Inputs inputs{hashOf(ground.base->facts().hash, ground.summary().stamp),
                        isFull ? View() : view, settings, liveness.isLive};
    if (m_inputs == inputs && isAtRest())
        return {};
    m_inputs = inputs;
    ++m_revision;

    Stopwatch watch;
    Timings timings;
    const Box2 extent = ground.lattice().extent();
    if (isFull) {
        m_roam.reset();
        m_mesh = makeFullMesh(ground);
    } else {
        // Under a budget the queues' order matters, so a settled mesh cannot build on the last.
        const bool startsOver = !liveness.isLive && settings.triangleBudget > 0;
        if (!m_roam)
            m_roam.emplace(ground);
        else if (m_roam->ground().base != ground.base || startsOver)
            m_roam = Roam(ground, std::move(*m_roam));
        m_roam->update(ground, view, settings, liveness);
        m_roam->extract(m_mesh);
        clipMesh(m_mesh, extent.max());
    }
    timings.roamMs = watch.lapMs();

    if (settings.mode == MeshMode::RoamLoop)
        for (int level = 0; level < settings.loopLevels; ++level)
            m_loop.subdivide(m_mesh, {settings.creaseAngle, settings.rawLoop});
    timings.loopMs = watch.lapMs();

    findBorder(m_mesh, extent);
    m_visibleFaces = static_cast<int>(std::ranges::count_if(m_mesh.faces, &Face::visible));
    timings.roamMs += watch.lapMs();
    return timings;
}

} // namespace terrastage
