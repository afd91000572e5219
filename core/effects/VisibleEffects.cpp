#include "core/effects/VisibleEffects.h"

#include "core/basics/Parallel.h"
#include "core/effects/Blast.h"
#include "core/effects/particles/Burst.h"
#include "core/effects/particles/Shell.h"

namespace terrastage {

namespace {

constexpr std::size_t maxVolumes = 4;

double reachM(const LiveEffect& effect) {
    if (effect.type == EventType::Smoke)
        return smokeReachM(effect);
    return effect.type == EventType::Burst ? burstReachM(effect) : shellReachM(effect);
}

bool isInView(const View& view, const Vec3& centre, double radiusM) {
    const Vec3 seen = view.camera.axes() * seenFrom(view.camera.eye, centre);
    const auto isWithin = [&](double across, int sidePx) {
        return Vec2(std::abs(across), seen.z())
                   .dot(Vec2(view.focalPx(), -sidePx / 2.0).normalized()) < radiusM;
    };
    return seen.z() > -radiusM && isWithin(seen.x(), view.width) && isWithin(seen.y(), view.height);
}

/// Whether a burst's cloud, shadow, firelight or shock ring can reach into a view. It needs no
/// simulation to tell.
bool mayShow(const LiveEffect& burst, const View& view, double lowestM) {
    const Blast blast(burst.yieldKg);
    const double lightM = fireGlowOf(burst) > 0.3 ? 25 * blast.fireballM() : 0;
    const double shockM = burst.ageS < blast.shockLifeS() ? blast.shockRadiusM(burst.ageS) : 0;
    const double cloudM = burstReachM(burst);
    if (isInView(view, burst.centre(), 1.6 * std::max({cloudM, lightM, shockM})))
        return true;
    if (burst.toSun.z() <= 0)
        return false;
    const Vec3 shadowWay =
        -Vec3(burst.toSun.x(), burst.toSun.y(), std::max(burst.toSun.z(), 0.2)).normalized();
    const double lengthM = (burst.centre().z() + cloudM - lowestM) / -shadowWay.z();
    const int steps = std::clamp(static_cast<int>(lengthM / cloudM), 1, 64);
    for (int step = 1; step <= steps; ++step)
        if (isInView(view, burst.centre() + shadowWay * lengthM * step / steps,
                     1.6 * cloudM + lengthM / steps / 2))
            return true;
    return false;
}

/// Dust is warmest at the heart of its plume, and thrown earth is too coarse to be seen through.
void setWarmth(Puff& puff, const LiveEffect& effect) {
    const bool isThrown = puff.picture >= Puff::firstRagged;
    puff.warmingK = warmingOfPlumeK(effect) * (1.45 - puff.sunShare);
    puff.fineness = effect.type == EventType::Smoke ? 1 : (isThrown ? 0 : 0.4);
}

class EffectCollector {
public:
    EffectCollector(const Effects& effects, const EffectsRequest& request)
        : m_effects(effects), m_caches(*effects.caches()), m_request(request) {}

    VisibleEffects collect(std::vector<LiveEffect> live) {
        constexpr double fullEffects = 10; // how many can have all their particles
        std::ranges::stable_sort(live, std::greater(), [this](const LiveEffect& effect) {
            return std::pair(isSeen(effect), sizePx(effect));
        });
        double demand = 0;
        for (const LiveEffect& effect : live)
            demand += isSeen(effect) ? detailOf(effect) * (isFuming(effect) ? 0.1 : 1) : 0;
        const double share = std::min(1.0, fullEffects / std::max(demand, 1.0));
        for (LiveEffect& effect : live) {
            const std::size_t firstPuff = m_visible.particles.soft.size();
            effect.toSun = m_request.toSun;
            effect.style.isCartoon = effect.style.isCartoon && m_request.showsCartoons;
            if (effect.type == EventType::Burst)
                addLight(effect, share);
            if (isSeen(effect))
                addParticles(effect, std::max(0.08, share * detailOf(effect)));
            for (Puff& puff : std::span(m_visible.particles.soft).subspan(firstPuff))
                setWarmth(puff, effect);
        }
        std::ranges::stable_sort(m_visible.bursts, std::greater(), [this](const BurstSight& sight) {
            return distanceM(sight.burst);
        });
        return std::move(m_visible);
    }

private:
    double distanceM(const LiveEffect& effect) const {
        return (effect.centre() - m_request.view.camera.eye).norm();
    }
    double sizePx(const LiveEffect& effect) const {
        return m_request.view.focalPx() * effect.radiusM / (distanceM(effect) + effect.radiusM);
    }
    double detailOf(const LiveEffect& effect) const {
        return std::clamp(sizePx(effect) / 5, 0.12, 1.0);
    }
    bool isSeen(const LiveEffect& effect) const {
        return sizePx(effect) > 0.1 && isInView(m_request.view, effect.centre(), reachM(effect));
    }

    void addParticles(const LiveEffect& effect, double detail) {
        Particles& particles = m_visible.particles;
        if (effect.type == EventType::Crater)
            return addShell(effect, detail, particles);
        if (effect.type == EventType::Smoke)
            return addSmoke(effect, m_effects.particlesOf(effect), detail, particles);
        addBurst(effect, detail, particles);
        addDebris(effect, *m_effects.debrisOf(effect), detail, particles);
    }

    std::optional<CloudFilm::Moment> momentOf(const CloudKind& kind, double ageS) {
        const auto film = m_caches.films.filmOf(kind);
        while (m_request.waits && !film->hasReached(ageS))
            film->advance();
        if (!film->hasReached(ageS) &&
            std::exchange(m_visible.isWhole, false)) // the largest comes first
            m_caches.films.request(kind);
        return film->at(ageS);
    }

    /// The grid is turned by the seed, and leans with the wind, which carries the cap and leaves
    /// the stem's foot.
    static Eigen::Affine3d placeGrid(const LiveEffect& burst, const CloudKind& kind, double ageS,
                                     double cellM, double topCells) {
        const Blast blast(burst.yieldKg);
        const double centreM = kind.centreHeight() * blast.fireballM();
        const double offM = std::max(burst.heightM, 0.5 * blast.fireballM()) - centreM;
        const double swelling = blast.swellingAt(ageS);
        const double liftM =
            (kind.height == CloudKind::aloft ? offM : offM * std::exp(-blast.cloudAgeS(ageS) / 4)) +
            (1 - swelling) * (burst.heightM - offM);
        const double sideM = cellM * blast.scale() * swelling;
        Eigen::Matrix3d shape =
            sideM * Eigen::AngleAxisd(2 * std::numbers::pi * unitRandom(burst.seed), Vec3::UnitZ())
                        .toRotationMatrix();
        shape.col(2).head<2>() = burst.windMps * ageS / topCells;
        return Eigen::Translation3d(burst.foot + Vec3(0, 0, liftM)) * Eigen::Affine3d(shape) *
               Eigen::Translation3d(-CloudFlow::side / 2.0, -CloudFlow::side / 2.0, 0);
    }

    /// By the sun as it stands in this frame's own grid, so that one baking serves the frame's
    /// whole time.
    std::shared_ptr<const LitCloud> lit(const LiveEffect& burst, const CloudKind& kind,
                                        const CloudFrame& frame) const {
        const double ageS = std::max(frame.ageS, 0.1) / Blast(burst.yieldKg).cloudAgeS(1);
        const Vec3 toSun =
            (placeGrid(burst, kind, ageS, frame.cellM, frame.extent.top).linear().inverse() *
             m_request.toSun)
                .normalized();
        const Vec3 stepped = (toSun * 50).array().round();
        return m_caches.litClouds.findOrMake(
            hashOf(kind.height, kind.turbulence, frame.ageS, stepped.x(), stepped.y(), stepped.z()),
            [&] { return LitCloud(frame, stepped.normalized()); });
    }

    /// For a cloud that is not worth a volume.
    void addPlainCloud(const BurstSight& sight, double topCells, double radiusCells,
                       double detail) {
        const Blast blast(sight.burst.yieldKg);
        const double cellM = sight.worldFromGrid.linear().col(0).norm();
        const bool hasStem = cloudKindOf(sight.burst).height != CloudKind::aloft;
        forShare(40, std::max(detail, 0.35), hashOf(sight.burst.seed, 8),
                 [&](RandomStream& random, double) {
                     const bool isStem = hasStem && random.below(2) == 0;
                     const Vec2 outward = random.heading() * (isStem ? 1 : 0.55 * radiusCells) +
                                          Vec2::Constant(CloudFlow::side / 2.0);
                     const double up = isStem ? random.between(0, 1) * sight.capFloor
                                              : topCells - radiusCells * random.between(0.4, 0.7);
                     m_visible.particles.soft.push_back(
                         {.place = sight.worldFromGrid * withHeight(outward, up),
                          .radiusM = cellM * (isStem ? 7 : 0.62 * radiusCells),
                          .colour = capColourOf(sight.burst),
                          .opacity = smoothstep(1.0, 0.6, sight.burst.ageS / blast.lifeS()),
                          .picture = random.below(Puff::billows),
                          .stretchM = Vec3(0, 0, isStem ? 0.15 * cellM * sight.capFloor : 0),
                          .glow = isStem ? 0 : 0.7 * blast.glowAt(sight.burst.ageS)});
                 });
    }

    /// The flash, the fireball and the cloud, which may all show from a burst that is itself out of
    /// view.
    void addLight(const LiveEffect& burst, double detail) {
        const Blast blast(burst.yieldKg);
        m_visible.flash = std::max(m_visible.flash,
                                   0.9 * blast.flashAt(burst.ageS) /
                                       (1 + square(distanceM(burst) / (60 * blast.fireballM()))));
        if (!mayShow(burst, m_request.view, m_effects.lowestM()))
            return;
        BurstSight sight{.burst = burst, .fireball = burst.centre()};
        const bool isVolume = m_visible.bursts.size() < maxVolumes;
        CloudKind kind = cloudKindOf(burst);
        if (!isVolume) // it needs only a cloud's outline, so these share two films
            kind = {kind.height == CloudKind::aloft ? CloudKind::aloft : 0};
        if (const auto moment = m_request.showsClouds ? momentOf(kind, blast.cloudAgeS(burst.ageS))
                                                      : std::nullopt) {
            const auto between = [&](const auto& valueOf) {
                return mix<double>(valueOf(*moment->before), valueOf(*moment->after),
                                   moment->blend);
            };
            const double top = between([](const CloudFrame& frame) { return frame.extent.top; });
            const double radius =
                between([](const CloudFrame& frame) { return frame.extent.radius; });
            sight.blend = moment->blend;
            sight.worldFromGrid =
                placeGrid(burst, kind, burst.ageS,
                          between([](const CloudFrame& frame) { return frame.cellM; }), top);
            sight.toSunInGrid =
                (sight.worldFromGrid.linear().inverse() * m_request.toSun).normalized();
            sight.fireball = sight.worldFromGrid *
                             Vec3(CloudFlow::side / 2.0, CloudFlow::side / 2.0, top - 0.8 * radius);
            sight.capFloor = std::max(0.0, top - 1.2 * radius);
            if (isVolume)
                parallelFor(0, 2, [&](int end) {
                    sight.clouds[end] =
                        lit(burst, kind, end == 0 ? *moment->before : *moment->after);
                });
            else
                addPlainCloud(sight, top, radius, detail);
        }
        if (const double glow = fireGlowOf(burst); glow > 0.5) {
            const Vec3 toEye = m_request.view.camera.eye - sight.fireball;
            m_visible.particles.soft.push_back(
                {.place = sight.fireball +
                          toEye.normalized() * std::min(toEye.norm() / 2, 2 * blast.fireballM()),
                 .radiusM = blast.fireballM() * (2.5 + 1.2 * glow),
                 .opacity = std::min(1.0, 0.3 * (glow - 0.5)),
                 .picture = Puff::halo,
                 .glow = std::min(0.8 + 0.3 * glow, 1.7)});
        }
        if (isVolume)
            m_visible.bursts.push_back(sight);
    }

    const Effects& m_effects;
    EffectCaches& m_caches;
    const EffectsRequest& m_request;

    VisibleEffects m_visible;
};

} // namespace

double warmingOfPlumeK(const LiveEffect& effect) {
    if (effect.type == EventType::Smoke)
        return 6;
    const double age = effect.type == EventType::Burst
                           ? Blast(effect.yieldKg).cloudAgeS(effect.ageS) / 12
                           : effect.ageS / std::sqrt(effect.radiusM / 4);
    return (effect.isOnWater ? 0.15 : 1) *
           (220 * std::exp(-age / 0.9) + 45 * std::exp(-age / 6) + 6 * std::exp(-age / 60));
}

VisibleEffects findVisibleEffects(const Effects& effects, const EffectsRequest& request) {
    std::vector<LiveEffect> live = effects.at(request.time);
    return live.empty() ? VisibleEffects()
                        : EffectCollector(effects, request).collect(std::move(live));
}

} // namespace terrastage
