#include "core/effects/EffectPrefetcher.h"
#include "core/effects/particles/ActorEffects.h"
#include "core/terrain/shading/Daylight.h"
#include "core/terrain/shading/Shading.h"
#include "viewport/renderer/air/BurstPainter.h"
#include "viewport/renderer/air/PuffPainter.h"
#include "viewport/renderer/air/RainPainter.h"
#include "viewport/renderer/frame/Scene.h"

#include <deque>

namespace terrastage {

namespace {

/// Solid things go into the picture, with depth. All that is soft then goes through the layer, from
/// back to front.
class EffectsPass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        Stopwatch watch;
        const Snapshot& snapshot = frame.snapshot;
        const DrawSettings& settings = frame.settings;
        if (snapshot.effects &&
            (frame.drawn != frame.view || frame.effectsScale < 1 || settings.effort < 1))
            snapshot.effects->caches()->films.holdOff();
        const Hash inputs =
            hashOf(hashOfScene(frame), snapshot.time.count(), static_cast<int>(settings.effects),
                   settings.effort, settings.keepsTruth);
        if (const std::pair now(snapshot.effects, inputs);
            std::exchange(m_stagedFor, now) == now && isWhole())
            return;
        ++m_revision;
        const EffectsRequest request{snapshot.time,
                                     frame.view,
                                     frame.lighting.daylight.toSun,
                                     settings.effects == ShownEffects::All,
                                     !frame.isLive,
                                     !isInfrared(frame.settings.look)};
        m_visible = settings.effects == ShownEffects::None
                        ? VisibleEffects()
                        : findVisibleEffects(*snapshot.effects, request);
        if (snapshot.scenery && settings.effects != ShownEffects::None)
            addActorEffects(snapshot.scenery->actors(), *snapshot.effects, frame.view,
                            snapshot.time, frame.light.wetness, m_visible.particles);
        if (isInfrared(settings.look)) { // these are the glare of light
            m_visible.flash = 0;
            std::erase_if(m_visible.particles.soft,
                          [](const Puff& puff) { return puff.picture == Puff::halo; });
        }
        m_smoke = m_solidNearness = {};
        m_rain.prepare(frame);
        if (frame.isLive && settings.effects != ShownEffects::None)
            m_prefetcher.observe(snapshot.effects, request);
        const double pixels = 1.0 * frame.view.width * frame.view.height;
        // In texture reads, which is what a software renderer's time goes by.
        const double budget = settings.effort * (frame.quality == Quality::High ? 16 : 1) *
                              std::min(frame.quality == Quality::Low ? 1.2e6 : 2.6e6, 7 * pixels);
        m_cartoon.prepare(frame, m_visible.particles.cartoon, std::max(budget, 6 * pixels));
        m_soft.prepare(frame, m_visible.particles.soft, budget * square(coarsestDivisor) / 4);
        prepareSpecks(frame);

        m_area = m_visible.flash > 0 ? boxAround(Vec2::Zero(), 1) : m_soft.area();
        double reads = 2 * m_soft.pixels();
        for (std::size_t index = 0; index < m_visible.bursts.size(); ++index) {
            if (index == m_bursts.size())
                m_bursts.emplace_back();
            BurstPainter& burst = m_bursts[index];
            burst.prepare(frame, m_visible.bursts[index]);
            m_area.extend(burst.groundArea()).extend(burst.cloudArea());
            reads += pixels * (3 * shareOf(burst.groundArea()) + 20 * shareOf(burst.cloudArea()));
        }
        m_divisor =
            std::clamp(static_cast<int>(std::ceil(std::sqrt(reads / budget))), 1, coarsestDivisor);
        if (!isEmpty())
            frame.record.add(Stage::Effects, watch.lapMs());
    }

    void describe(const Frame& frame, TileHashes& tiles) override {
        if (!isEmpty())
            tiles.addEverywhere(hashOf(m_revision, frame.effectsScale));
    }

    /// It draws all that it has, whatever the target's region.
    void draw(const Frame& frame, const Target& target) override {
        if (isEmpty())
            return;
        glFinish(); // so that the ground's time is not counted here
        Stopwatch watch;
        if (frame.settings.keepsTruth && !m_cartoon.area().isEmpty()) {
            m_solidNearness = target.canvas.readNearness();
            target.canvas.begin();
        }
        blendOverPicture();
        m_cartoon.draw(frame, m_layer, HUGE_VAL, 0);
        drawSpecks(frame, 0, m_farSpecks);
        if (!m_area.isEmpty())
            drawLayer(frame, target.canvas);
        drawSpecks(frame, m_farSpecks, static_cast<GLint>(m_specks.size()));
        blendOverPicture();
        m_rain.draw(frame);
        glDisable(GL_BLEND);
        glFinish();
        frame.record.add(Stage::Effects, watch.lapMs());
    }

    void addTruth(DrawnFrame& frame) const override {
        frame.smoke = m_smoke;
        if (m_solidNearness.width() > 0)
            frame.nearnessOfCartoons = std::exchange(frame.nearness, m_solidNearness);
    }

    bool isEmpty() const override {
        return m_area.isEmpty() && m_cartoon.area().isEmpty() && m_specks.empty() &&
               m_rain.isEmpty();
    }

    bool isWhole() const override { return m_visible.isWhole; }

private:
    static constexpr int coarsestDivisor = 5;

    static double shareOf(const Box2& area) { return area.isEmpty() ? 0 : area.volume() / 4; }

    void prepareSpecks(const Frame& frame) {
        const Vec3 ahead = frame.view.camera.ahead();
        const double faintestM = 0.3 / frame.view.focalPx(); // a metre away
        m_specks.clear();
        for (const Speck& speck : m_visible.particles.specks) {
            const Eigen::Vector3f place = frame.fromEye(speck.place);
            if (const double aheadM = ahead.dot(place.cast<double>());
                aheadM > 0 && speck.sizeM > faintestM * aheadM)
                m_specks.push_back({place.x(), place.y(), place.z(),
                                    static_cast<float>(speck.sizeM), speck.colour[0],
                                    speck.colour[1], speck.colour[2]});
        }
        // Those before the nearest burst go over its cloud.
        const double burstM =
            m_visible.bursts.empty()
                ? 0
                : ahead.dot(m_visible.bursts.back().burst.centre() - frame.view.camera.eye);
        const auto isFar = [&](const auto& speck) {
            return ahead.dot(Vec3(speck[0], speck[1], speck[2])) > burstM;
        };
        m_farSpecks = static_cast<GLint>(std::partition(m_specks.begin(), m_specks.end(), isFar) -
                                         m_specks.begin());
        if (m_specks.empty())
            return;
        glBindVertexArray(m_speckArray.name());
        m_speckBuffer.upload(GL_ARRAY_BUFFER, m_specks);
        setAttribute(0, 4, sizeof(m_specks[0]), 0);
        setAttribute(1, 3, sizeof(m_specks[0]), 4 * sizeof(float));
    }

    static void blendOverPicture() {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }

    void drawSpecks(const Frame& frame, GLint first, GLint end) {
        if (first == end)
            return;
        blendOverPicture();
        glEnable(GL_PROGRAM_POINT_SIZE);
        glDepthMask(GL_FALSE); // or each would punch a hole in the coarser layer
        frame.use(m_speckProgram);
        glBindVertexArray(m_speckArray.name());
        glDrawArrays(GL_POINTS, first, end - first);
        glDepthMask(GL_TRUE);
        glDisable(GL_PROGRAM_POINT_SIZE);
    }

    void drawLayer(const Frame& frame, Canvas& canvas) {
        const std::size_t bursts = m_visible.bursts.size();
        if (bursts > 0 && !m_kit)
            m_kit.emplace();
        const double scale = frame.effectsScale * frame.drawn.height / frame.view.height;
        m_layer.begin(frame, canvas, std::min(m_divisor / scale, coarsestDivisor + 1.0), m_area);
        const bool lightsGround = bursts > 0 && !isInfrared(frame.settings.look);
        for (std::size_t index = 0; index < bursts && lightsGround; ++index)
            m_bursts[index].drawGround(frame, m_layer, *m_kit);
        // Shadows and firelight are in the layer too, and hide nothing.
        const bool keepsTruth = frame.settings.keepsTruth;
        const Grid<float> shade =
            keepsTruth && lightsGround ? m_layer.readOpacity() : Grid<float>();
        double drawnToM = HUGE_VAL;
        for (std::size_t index = 0; index < bursts; ++index) {
            const double footM = std::min(
                drawnToM, frame.view.camera.ahead().dot(m_visible.bursts[index].burst.centre() -
                                                        frame.view.camera.eye));
            m_soft.draw(frame, m_layer, std::exchange(drawnToM, footM), footM);
            m_bursts[index].drawCloud(frame, m_layer, *m_kit);
        }
        m_soft.draw(frame, m_layer, drawnToM, 0);
        if (keepsTruth)
            m_smoke = m_layer.readOpacity();
        std::ranges::transform(
            m_smoke.values(), shade.values(), m_smoke.values().begin(),
            [](float all, float under) { return std::max(all - under, 0.0F) / (1.001F - under); });
        m_layer.end(frame, canvas, m_visible.flash);
    }

    std::pair<std::shared_ptr<const Effects>, Hash> m_stagedFor;
    std::uint64_t m_revision = 0;
    VisibleEffects m_visible;
    EffectPrefetcher m_prefetcher;
    Layer m_layer;
    Grid<float> m_smoke; ///< These two are for the truth.
    Grid<float> m_solidNearness;
    RainPainter m_rain;
    PuffPainter m_soft{PuffPainter::Style::Soft};
    PuffPainter m_cartoon{PuffPainter::Style::Cartoon};
    std::deque<BurstPainter> m_bursts;
    std::optional<BurstPainter::Kit> m_kit;
    Program m_speckProgram{"speck"};
    GlVertexArray m_speckArray;
    GlBuffer m_speckBuffer;
    std::vector<std::array<float, 7>> m_specks;
    GLint m_farSpecks = 0;
    Box2 m_area;
    int m_divisor = 1;
};

} // namespace

std::unique_ptr<RenderPass> makeEffectsPass() {
    return std::make_unique<EffectsPass>();
}

} // namespace terrastage
