#pragma once

#include "core/basics/Picture.h"
#include "core/mesh/Mesher.h"
#include "core/sensor/Truth.h"
#include "core/statistics/Run.h"
#include "core/world/Snapshot.h"
#include "viewport/renderer/DrawSettings.h"

namespace terrastage {

struct Shot {
    Snapshot snapshot;
    View view;
};

/// Draws snapshots for one view. It works in whatever OpenGL 3.3 core context is current, which
/// must be the same from its construction to its end. All that it holds can be made again.
class Renderer {
public:
    /// Without clip control, where the driver has none or a test asks, shaders write the depth.
    explicit Renderer(bool mayUseClipControl = true);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    QString deviceName() const;
    bool isSoftware() const;
    Quality defaultQuality() const;

    /// Waits until the picture is finished, so that the record's times are real.
    Result<FrameRecord> draw(const Snapshot& snapshot, const View& view,
                             const DrawSettings& settings, const Liveness& liveness = {},
                             const Aids& aids = {}, const FrameOptions& economy = {});

    /// Names the settled frame after the one about to be drawn. Its mesh and pages are then made
    /// while that one is drawn, and `mesh` gives its mesh.
    void expect(Shot next);

    /// A live view needs more frames until it is.
    bool isAtRest() const;

    /// Whether frames that refine would improve the last one.
    bool canRefine() const;

    /// The share of the picture in which the last frame drew the ground anew.
    double redrawnShare() const;

    /// Otherwise a cloud is still being simulated, and a later frame will show more of it.
    bool hasAllEffects() const;
    const Mesh& mesh() const;

    // These take the last frame, with its lines over it. The picture or the framebuffer must have
    // the view's size. Infrared is shown in its fixed window.
    void read(Picture& picture);
    void present(unsigned framebuffer);

    /// Of the last frame; null if that was of light.
    const InfraredLight* infrared() const;
    /// Of the last frame, which was infrared. The top row is first.
    Grid<float> readRadiance();
    /// Of the last frame, which kept its truth. It holds until the next is drawn.
    DrawnFrame readTruth();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace terrastage
