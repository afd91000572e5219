#include "viewport/renderer/Renderer.h"

#include "core/basics/Memory.h"
#include "core/basics/ThreadTime.h"
#include "core/mesh/FullMesh.h"
#include "viewport/renderer/detector/LinePainter.h"
#include "viewport/renderer/detector/Readout.h"
#include "viewport/renderer/frame/KeptLayers.h"
#include "viewport/renderer/frame/Scene.h"
#include "viewport/renderer/lens/Refinement.h"
#include "viewport/renderer/surfaces/BroadGrain.h"

#include <tbb/task_arena.h>

#include <future>

namespace terrastage {

namespace {

/// How long a live view may bake pages before it shows what it has.
constexpr double liveBakingMs = 5;
constexpr double refiningBakingMs = 30;
/// And how long it waits for pages that are baked beside it: about as long as for its mesh.
constexpr double asideBakingMs = 2;

std::size_t bytesFor(const Canvas::Format& format) {
    // Colour and depth for each sample, then the effects' layers and the read-back.
    const std::size_t bytesPerPixel = (format.channels == Canvas::Channels::Bytes ? 12 : 16) *
                                          (format.samples > 1 ? format.samples + 1 : 1) +
                                      32;
    return bytesPerPixel * format.width * format.height;
}

/// A software renderer crashes if memory runs out while it draws.
Result<> checkMemoryFor(const Canvas::Format& format) {
    if (canAllocate(bytesFor(format)))
        return {};
    return fail(Text::tr("A picture of %1 x %2 needs about %L3 MiB of memory, which this program "
                         "cannot get. Draw a smaller one.")
                    .arg(format.width)
                    .arg(format.height)
                    .arg(bytesFor(format) / mebibyte));
}

int nearnessOf(const Snapshot& snapshot, const View& view) {
    const Vec3& eye = view.camera.eye;
    const double floorM = snapshot.materials->underlay().sea.surfaceM(
        eye.head<2>(), GroundReader(snapshot.ground).heightM(eye.head<2>()));
    return nearnessAt((eye.z() - floorM) / view.focalPx());
}

void setDrawingState(bool hasClipControl) {
    for (const GLenum switchedOff : {GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DITHER})
        glDisable(switchedOff);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    glDepthMask(GL_TRUE);
    glStencilMask(0xff);
    glClearDepth(0);
    glClearStencil(takesShadows);
    if (hasClipControl)
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
}

/// For whoever draws in this context next, such as a QPainter.
void restoreDefaults(bool hasClipControl) {
    if (hasClipControl)
        glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    glDisable(GL_STENCIL_TEST);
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

} // namespace

struct Renderer::State {
    /// All that a picture shows, but for the lines over it.
    struct Content {
        Content(const Snapshot& snapshot, const View& seen, const DrawSettings& drawn,
                const Aids& aids)
            : view(seen), settings(drawn), scenery(snapshot.scenery), effects(snapshot.effects),
              hash(hashOf(snapshot.time.count(), snapshot.ground.summary().stamp,
                          snapshot.materials->hash(), snapshot.sky.toSun.x(),
                          snapshot.sky.air.weather.hash(), aids.contourM, aids.gridM,
                          aids.marksEdge, aids.tint ? aids.tint->hash : 0)) {}
        bool operator==(const Content&) const = default;

        View view;
        DrawSettings settings;
        std::shared_ptr<const Scenery> scenery;
        std::shared_ptr<const Effects> effects;
        Hash hash;
    };

    bool hasClipControl = false;
    QString deviceName;

    Mesher mesher;
    PageAtlas pages;
    GlTexture weather;
    bool isWeatherFine = false;
    std::optional<Shot> next;
    FrameRecord madeAhead; ///< What went into the coming frame while the last was drawn.

    tbb::task_arena alone{1};

    GlBuffer sceneBuffer;
    Passes passes;
    std::optional<Canvas> canvas;
    std::optional<KeptLayers> kept;
    Refinement refinement;
    std::optional<Content> content; ///< Of the last frame, if it was drawn in full.
    bool isRefining = false; ///< Then the passes and the pages are those of the best quality.
    LinePainter lines;
    Readout readout;
    std::optional<InfraredLight> infrared; ///< Of the last frame.

    std::optional<View> lastView;
    Canvas* finished = nullptr; ///< That holds the last frame.
    bool mayKeep = false;
    double redrawnShare = 1;

    Result<> prepareCanvas(const View& view, const DrawSettings& settings, Quality quality) {
        using enum Canvas::Channels;
        const Canvas::Channels ofLight = settings.deepColour ? Words : Bytes;
        const Canvas::Format format{view.width, view.height,
                                    isInfrared(settings.look) ? Radiance : ofLight,
                                    quality == Quality::High ? 4 : 1};
        if (!canvas || canvas->format() != format) {
            finished = nullptr;
            lastView.reset();
            content.reset();
            canvas.reset();
            RETURN_IF_FAILED(checkMemoryFor(format));
            canvas.emplace(format);
        }
        if (!canvas->isComplete())
            return fail(terrastage::Text::tr("%1 cannot draw a picture of %2 x %3.")
                            .arg(deviceName)
                            .arg(view.width)
                            .arg(view.height));

        return {};
    }

    /// Null where there is no memory for them, and every frame must be drawn whole.
    KeptLayers* keptLayersFor(const Canvas::Format& format) {
        if (!kept || kept->format() != format) {
            kept.reset();
            if (canAllocate(2 * bytesFor(format)))
                kept.emplace(format);
        }
        return kept && kept->isComplete() ? &*kept : nullptr;
    }

    FrameRecord updateMesh(const Shot& shot, MeshSettings settings, const Liveness& liveness) {
        settings.skipsHidden = true;
        const Mesher::Timings timings =
            mesher.update(shot.snapshot.ground, shot.view, settings, liveness);
        FrameRecord record;
        record.add(Stage::Roam, timings.roamMs);
        record.add(Stage::Loop, timings.loopMs);
        return record;
    }

    /// It shares the cores with the rasteriser, so its stages count the time that it really had.
    FrameRecord makeAhead(const Shot& shot, const DrawSettings& settings, bool isBest) {
        const double startMs = threadTimeMs();
        const FrameRecord shares = updateMesh(shot, settings.mesh, {});
        const double meshMs = threadTimeMs() - startMs;
        alone.execute([&] { pages.anticipate(shot.snapshot, shot.view, settings.look, isBest); });
        FrameRecord record;
        for (const Stage stage : {Stage::Roam, Stage::Loop})
            record.add(stage, meshMs * shares.ms(stage) / std::max(shares.lodMs(), 1e-6));
        record.add(Stage::Pages, threadTimeMs() - startMs - meshMs);
        return record;
    }

    PageAtlas::Budget bakingBudget(const DrawSettings& settings,
                                   const FrameOptions& economy) const {
        if (economy.bakesAside)
            return {asideBakingMs, true};
        return {settings.effort * (isRefining ? refiningBakingMs : liveBakingMs)};
    }

    void setScene(const Frame& frame, const std::optional<Vec2>& jitterPx = {}) {
        sceneBuffer.upload(GL_UNIFORM_BUFFER, std::array{describeScene(frame, jitterPx)});
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, sceneBuffer.name());
    }

    void drawFrame(const Frame& frame, Canvas& top, const FrameOptions& economy) {
        // The baseline is drawn whole, or it would measure nothing.
        mayKeep = economy.keepsLayers && !frame.isMeshStatic();
        const bool isStill = std::exchange(lastView, frame.view) == frame.view;
        KeptLayers* layers = nullptr;
        if (mayKeep && isStill && frame.drawn == frame.view) {
            layers = keptLayersFor(top.format());
            mayKeep = layers != nullptr;
        }
        setScene(frame);
        if (!layers) {
            if (kept)
                kept->forget();
            passes.drawAll(frame, top);
            finished = &top;
        } else if (Canvas* changed = layers->update(frame, passes, top)) {
            finished = changed;
        }
        redrawnShare = layers ? layers->redrawnShare() : 1;
    }

    void refine(Frame frame, Canvas& top) {
        if (kept)
            kept->forget();
        frame.effectsScale = 1.5;
        setScene(frame, refinement.jitterPx());
        passes.drawAll(frame, top);
        refinement.add(top);
        refinement.copyTo(top);
        finished = &top;
    }

    /// Whether a frame goes on with the last one's picture, to refine it or to leave it refined.
    bool goesOnRefining(const Content& now, const FrameOptions& economy) {
        const bool isSame = economy.keepsLayers && economy.scale == 1 && content == now;
        content = economy.scale == 1 ? std::optional(now) : std::nullopt;
        if (!isSame)
            refinement.reset();
        isRefining = isSame && mayKeep && (economy.refines || isRefining);
        return isRefining;
    }
};

Renderer::Renderer(bool mayUseClipControl) : m_state(std::make_unique<State>()) {
    m_state->hasClipControl = mayUseClipControl && (epoxy_gl_version() >= 45 ||
                                                    epoxy_has_gl_extension("GL_ARB_clip_control"));
    m_state->deviceName = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    m_state->weather.allocate(rgba8Format, weatherTexels());
    m_state->weather.makeRepeating(false);
}

Renderer::~Renderer() = default;

QString Renderer::deviceName() const {
    return m_state->deviceName;
}

bool Renderer::isSoftware() const {
    const auto isNamed = [this](const char* name) {
        return m_state->deviceName.contains(name, Qt::CaseInsensitive);
    };
    return isNamed("llvmpipe") || isNamed("softpipe") || isNamed("software");
}

Quality Renderer::defaultQuality() const {
    return isSoftware() ? Quality::Medium : Quality::High;
}

Result<FrameRecord> Renderer::draw(const Snapshot& snapshot, const View& view,
                                   const DrawSettings& settings, const Liveness& liveness,
                                   const Aids& aids, const FrameOptions& economy) {
    State& state = *m_state;
    Quality quality = settings.quality.value_or(defaultQuality());
    const View drawn = view.scaled(economy.scale);
    if (settings.mesh.mode == MeshMode::Full)
        RETURN_IF_FAILED(checkFullMeshFits(snapshot.ground));
    RETURN_IF_FAILED(state.prepareCanvas(drawn, settings, quality));
    const bool refines = state.goesOnRefining({snapshot, view, settings, aids}, economy);
    const bool isKept = refines && (!economy.refines || state.refinement.isDone());
    quality = refines ? Quality::High : quality;
    const bool isBest = quality == Quality::High;
    if (std::exchange(state.isWeatherFine, isBest) != isBest)
        state.weather.setFiltering(isBest);

    Stopwatch whole;
    auto meshing = std::async(std::launch::async, [&] {
        return state.updateMesh({snapshot, drawn}, settings.mesh, liveness);
    });
    FrameRecord record = std::exchange(state.madeAhead, {});
    record.scenarioTime = snapshot.time;
    record.camera = view.camera;
    record.scale = static_cast<float>(economy.scale);
    record.effectsScale = static_cast<float>(economy.effectsScale);

    Stopwatch watch;
    state.pages.reserve(snapshot, view);
    if (economy.dropsEarlierLight)
        state.pages.dropEarlierLight(snapshot, settings.look);
    const PageAtlas::Budget budget = state.bakingBudget(settings, economy);
    if (!isKept)
        state.pages.update(snapshot, drawn, settings.look, isBest,
                           liveness.isLive ? std::optional(budget) : std::nullopt);
    const auto lighting = snapshot.lighting(settings.look);
    state.infrared = lighting->daylight.infrared;
    const Drift drift(snapshot, view, state.pages.wetGround().nearestM());
    const Frame frame{.snapshot = snapshot,
                      .view = view,
                      .drawn = drawn,
                      .settings = settings,
                      .aids = aids,
                      .mesher = state.mesher,
                      .pages = state.pages,
                      .weatherMap = state.weather,
                      .lighting = *lighting,
                      .drift = drift,
                      .light = Daylight(drift.sky, settings.look),
                      .samples = state.canvas->format().samples,
                      .quality = quality,
                      .nearness = nearnessOf(snapshot, drawn),
                      .isLive = liveness.isLive,
                      .hasClipControl = state.hasClipControl,
                      .effectsScale = economy.effectsScale,
                      .record = record};
    record.add(Stage::Pages, watch.lapMs());
    // The last picture stays until the finer one's pages are all there.
    const bool staysAsItIs = isKept || (refines && !state.pages.isComplete());
    if (!staysAsItIs) {
        setDrawingState(state.hasClipControl);
        state.passes.prepareWithoutMesh(frame);
    }
    const double preparingMs = watch.lapMs();
    const FrameRecord timings = meshing.get();
    watch.lapMs();
    for (const Stage stage : {Stage::Roam, Stage::Loop})
        record.add(stage, timings.ms(stage));
    record.triangles = state.mesher.visibleFaces();
    state.lines.prepare(frame);
    if (staysAsItIs) {
        state.redrawnShare = 0;
        record.frameMs = whole.lapMs();
        return record;
    }
    state.passes.prepareWithMesh(frame);

    // Vertices are processed on this thread alone, which leaves a core for the next mesh.
    std::future<FrameRecord> ahead;
    if (const auto next = std::exchange(state.next, std::nullopt))
        ahead = std::async(std::launch::async, &State::makeAhead, &state, *next, settings, isBest);
    if (refines)
        state.refine(frame, *state.canvas);
    else
        state.drawFrame(frame, *state.canvas, economy);
    restoreDefaults(state.hasClipControl);
    glFinish();
    record.add(Stage::Drawing, preparingMs + watch.lapMs() - record.ms(Stage::Effects));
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
    return m_state->mesher.isAtRest() && (m_state->isRefining || m_state->pages.isComplete());
}

bool Renderer::canRefine() const {
    return m_state->mayKeep && !m_state->refinement.isDone() && hasAllEffects();
}

double Renderer::redrawnShare() const {
    return m_state->redrawnShare;
}

bool Renderer::hasAllEffects() const {
    return std::ranges::all_of(m_state->passes.all(), &RenderPass::isWhole);
}

const Mesh& Renderer::mesh() const {
    return m_state->mesher.mesh();
}

void Renderer::read(Picture& picture) {
    State& state = *m_state;
    const Canvas::Format& format = state.finished->format();
    std::optional<Canvas> shown;
    if (!state.lines.isEmpty() || format.height != picture.shape.height || state.infrared) {
        shown.emplace(Canvas::Format{picture.shape.width, picture.shape.height,
                                     std::min(format.channels, Canvas::Channels::Words)});
        present(shown->colourFramebuffer());
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (shown ? *shown : *state.finished).colourFramebuffer());
    state.readout.read(picture);
}

const InfraredLight* Renderer::infrared() const {
    return m_state->infrared ? &*m_state->infrared : nullptr;
}

Grid<float> Renderer::readRadiance() {
    return m_state->readout.readRadiance(*m_state->finished, *infrared());
}

DrawnFrame Renderer::readTruth() {
    DrawnFrame frame{.view = m_state->lastView.value_or(View()),
                     .nearness = m_state->finished->readNearness()};
    for (const RenderPass* pass : m_state->passes.all())
        pass->addTruth(frame);
    return frame;
}

void Renderer::present(unsigned framebuffer) {
    State& state = *m_state;
    const View view = state.lastView.value_or(View());
    if (!state.lines.isEmpty())
        state.finished->resolveDepth();
    if (state.infrared)
        state.readout.showInWindow(*state.finished, *state.infrared, framebuffer, view.width,
                                   view.height);
    else
        state.finished->copyTo(framebuffer, view.width, view.height);
    if (!state.lines.isEmpty())
        state.lines.draw(state.finished->depth());
    restoreDefaults(state.hasClipControl);
}

} // namespace terrastage
