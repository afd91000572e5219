#pragma once

#include "core/mesh/Loop.h"
#include "core/mesh/Roam.h"

namespace terrastage {

/// The mesh of one view, kept up to date from frame to frame.
class Mesher {
public:
    struct Timings {
        double roamMs = 0;
        double loopMs = 0;
    };

    /// Does nothing where nothing has changed.
    Timings update(const Ground& ground, const View& view, const MeshSettings& settings,
                   const Liveness& liveness = {});

    const Mesh& mesh() const { return m_mesh; }

    int visibleFaces() const { return m_visibleFaces; }

    /// Changes whenever the mesh does.
    std::uint64_t revision() const { return m_revision; }

    /// A live view needs more frames until it is.
    bool isAtRest() const { return !m_roam || !m_roam->isMorphing(); }

private:
    struct Inputs {
        Hash ground = 0;
        View view;
        MeshSettings settings;
        bool isLive = false;

        bool operator==(const Inputs&) const = default;
    };

    std::optional<Inputs> m_inputs;
    std::optional<Roam> m_roam;
    Loop m_loop;
    Mesh m_mesh;
    int m_visibleFaces = 0;
    std::uint64_t m_revision = 0;
};

} // namespace terrastage
