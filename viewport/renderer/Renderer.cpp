#include "viewport/renderer/Renderer.h"

#include "core/basics/Listed.h"
#include "core/basics/Memory.h"
#include "core/mesh/FullMesh.h"
#include "viewport/renderer/Grain.h"
#include "viewport/renderer/gl/Canvas.h"
#include "viewport/renderer/passes/RenderPass.h"

#include <future>

namespace terrastage {

using MakePass = std::unique_ptr<RenderPass>();

constexpr std::array passMakers{
    LISTED(MakePass, makeTerrainPass), LISTED(MakePass, makeWallPass),
    LISTED(MakePass, makeSceneryPass), LISTED(MakePass, makeSkyPass),
    LISTED(MakePass, makeEffectsPass), LISTED(MakePass, makeLinePass),
};

namespace {

/// How long a live view may bake pages before it shows what it has.
constexpr double liveBakingMs = 5;

/// A software renderer crashes if memory runs out while it draws.
Result<> checkMemoryFor(const Canvas::Format& format) {
    // Colour and depth for each sample, then the effects' layers and the read-back.
    const std::size_t bytesPerPixel =
        (format.isDeep ? 16 : 12) * (format.samples > 1 ? format.samples + 1 : 1) + 32;
    const std::size_t bytes = bytesPerPixel * format.width * format.height;
    if (canAllocate(bytes))
        return {};
    return fail(Text::tr("A picture of %1 x %2 needs about %L3 MiB of memory, which this program "
                         "cannot get. Draw a smaller one.")
                    .arg(format.width)
                    .arg(format.height)
                    .arg(bytes / mebibyte));
}

int nearnessOf(const Snapshot& snapshot, const View& view) {
    const Vec3& eye = view.camera.eye;
    const double floorM = snapshot.materials->underlay().sea.surfaceM(
        eye.head<2>(), GroundReader(snapshot.ground).heightM(eye.head<2>()));
    return nearnessAt((eye.z() - floorM) / view.focalPx());
}

} // namespace

struct Renderer::State {
    bool hasClipControl = false;
    QString deviceName;
    Mesher mesher;
    std::pair<View, Hash> meshedFor; ///< With the base's hash.
    std::uint64_t drawnRevision = 0;
    PageAtlas pages;
    GlTexture weather;
    std::optional<Quality> weatherQuality;
    std::optional<Shot> next;
    FrameRecord madeAhead; ///< What went into the coming frame while the last was drawn.
    GlBuffer sceneBuffer;
    std::optional<Canvas> canvas;
    std::vector<std::unique_ptr<RenderPass>> passes;

    Result<> prepareCanvas(const View& view, bool isDeep, Quality quality) {
        const Canvas::Format format{view.width, view.height, isDeep,
                                    quality == Quality::High ? 4 : 1};
        if (!canvas || canvas->format() != format) {
            canvas.reset();
            RETURN_IF_FAILED(checkMemoryFor(format));
            canvas.emplace(format, hasClipControl);
        }
        if (!canvas->isComplete())
            return fail(terrastage::Text::tr("%1 cannot draw a picture of %2 x %3.")
                            .arg(deviceName)
                            .arg(view.width)
                            .arg(view.height));
        if (std::exchange(weatherQuality, quality) != quality)
            weather.makeRepeating(quality == Quality::High);
        return {};
    }

    std::vector<DepthRange> depthRanges() const {
        constexpr double splitM = 400;
        if (hasClipControl)
            return {{Frustum::nearM}};
        return {{0.99 * splitM, 4e6}, {Frustum::nearM, splitM}};
    }

    FrameRecord updateMesh(const Shot& shot, const MeshSettings& settings,
                           const Liveness& liveness) {
        meshedFor = {shot.view, shot.snapshot.ground.base->facts().hash};
        const Mesher::Timings timings =
            mesher.update(shot.snapshot.ground, shot.view, settings, liveness);
        FrameRecord record;
        record.add(Stage::Roam, timings.roamMs);
        record.add(Stage::Loop, timings.loopMs);
        return record;
    }

    FrameRecord makeAhead(const Shot& shot, const DrawSettings& settings) {
        FrameRecord record = updateMesh(shot, settings.mesh, {});
        Stopwatch watch;
        pages.anticipate(shot.snapshot, shot.view, settings.look);
        record.add(Stage::Pages, watch.lapMs());
        return record;
    }

    void drawPasses(const Frame& frame) {
        canvas->begin();
        for (const GLenum switchedOff : {GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DITHER})
            glDisable(switchedOff);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GEQUAL);
        glDepthMask(GL_TRUE);
        glClearDepth(0);
        glClearStencil(takesShadows);
        if (hasClipControl)
            glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);

        for (bool isFarthest = true; const DepthRange& range : depthRanges()) {
            sceneBuffer.upload(
                GL_UNIFORM_BUFFER,
                std::array{describeScene(frame.snapshot, frame.view, frame.look, range)});
            glBindBufferBase(GL_UNIFORM_BUFFER, 0, sceneBuffer.name());
            glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            for (const auto& pass : passes)
                pass->drawOccluders(frame, range);
            for (const auto& pass : passes)
                pass->draw(frame, range, isFarthest);
            isFarthest = false;
        }
        canvas->end();
        restoreDefaults();
    }

    /// For whoever draws in this context next, such as a QPainter.
    void restoreDefaults() const {
        if (hasClipControl)
            glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        glDisable(GL_DEPTH_TEST);
        glDepthFunc(GL_LESS);
        glClearDepth(1);
        glClearStencil(0);
        glActiveTexture(GL_TEXTURE0);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
        glBindVertexArray(0);
        glBindBuffer(GL_ARRAY_BUFFER, 0);
        glUseProgram(0);
    }
};

Renderer::Renderer(bool mayUseClipControl) : m_state(std::make_unique<State>()) {
    m_state->hasClipControl = mayUseClipControl && (epoxy_gl_version() >= 45 ||
                                                    epoxy_has_gl_extension("GL_ARB_clip_control"));
    m_state->deviceName = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    m_state->weather.allocate(rgba8Format, weatherTexels());
    for (const auto makePass : passMakers)
        m_state->passes.push_back(makePass());
}

Renderer::~Renderer() = default;

QString Renderer::deviceName() const {
    return m_state->deviceName;
}

Quality Renderer::defaultQuality() const {
    const auto isNamed = [this](const char* name) {
        return m_state->deviceName.contains(name, Qt::CaseInsensitive);
    };
    return isNamed("llvmpipe") || isNamed("softpipe") || isNamed("software") ? Quality::Medium
                                                                             : Quality::High;
}

Result<FrameRecord> Renderer::draw(const Snapshot& snapshot, const View& view,
                                   const DrawSettings& settings, const Liveness& liveness,
                                   const Aids& aids) {
    State& state = *m_state;
    const Quality quality = settings.quality.value_or(defaultQuality());
    const bool isFull = settings.mesh.mode == MeshMode::Full;
    if (isFull)
        RETURN_IF_FAILED(checkFullMeshFits(snapshot.ground.lattice()));
    RETURN_IF_FAILED(state.prepareCanvas(view, settings.deepColour, quality));

    Stopwatch whole;
    const Shot shot{snapshot, view};
    const bool trails =
        liveness.mayTrail && state.meshedFor == std::pair(view, snapshot.ground.base->facts().hash);
    const FrameRecord timings =
        trails ? FrameRecord() : state.updateMesh(shot, settings.mesh, liveness);
    state.drawnRevision = state.mesher.revision();
    FrameRecord record = std::exchange(state.madeAhead, {});
    record.scenarioTime = snapshot.time;
    record.camera = view.camera;
    for (const Stage stage : {Stage::Roam, Stage::Loop})
        record.add(stage, timings.ms(stage));
    record.triangles = state.mesher.visibleFaces();
    Stopwatch watch;
    state.pages.update(snapshot, view, settings.look,
                       liveness.isLive ? std::optional(settings.effort * liveBakingMs)
                                       : std::nullopt);
    const Frame frame{snapshot,
                      view,
                      state.mesher,
                      state.pages,
                      state.weather,
                      aids,
                      quality,
                      settings.look,
                      nearnessOf(snapshot, view),
                      isFull,
                      liveness.isLive,
                      settings.effects,
                      settings.effort,
                      settings.shadows,
                      !state.hasClipControl,
                      *state.canvas,
                      record};
    record.add(Stage::Pages, watch.lapMs());

    for (const auto& pass : state.passes)
        pass->prepare(frame);
    // Vertices are processed on this thread alone, which leaves a core for the next mesh.
    std::future<FrameRecord> ahead;
    if (const auto next = std::exchange(state.next, std::nullopt))
        ahead = std::async(std::launch::async, &State::makeAhead, &state, *next, settings);
    else if (trails)
        ahead = std::async(std::launch::async, &State::updateMesh, &state, shot, settings.mesh,
                           liveness);
    state.drawPasses(frame);
    glFinish();
    record.add(Stage::Drawing, watch.lapMs() - record.ms(Stage::Effects));
    if (ahead.valid())
        state.madeAhead = ahead.get();
    record.frameMs = whole.lapMs();
    RETURN_IF_FAILED(snapshot.ground.base->checkReads());
    return record;
}

void Renderer::expect(Shot next) {
    m_state->next = std::move(next);
}

bool Renderer::isAtRest() const {
    return m_state->mesher.isAtRest() && m_state->drawnRevision == m_state->mesher.revision() &&
           m_state->pages.isComplete();
}

bool Renderer::hasAllEffects() const {
    return std::ranges::all_of(m_state->passes, &RenderPass::isWhole);
}

const Mesh& Renderer::mesh() const {
    return m_state->mesher.mesh();
}

void Renderer::read(Picture& picture) {
    m_state->canvas->read(picture);
}

void Renderer::copyTo(unsigned framebuffer, int width, int height) const {
    m_state->canvas->copyTo(framebuffer, width, height);
}

} // namespace terrastage
