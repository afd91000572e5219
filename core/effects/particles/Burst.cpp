#include "core/effects/particles/Burst.h"

#include "core/effects/Blast.h"
#include "core/effects/particles/Shell.h"

namespace terrastage {

namespace {

/// It rolls out from the foot once the shock has got there, or at sea once the column falls.
void addSurge(const LiveEffect& burst, const Blast& blast, double detail, Particles& particles) {
    const double fireballM = blast.fireballM();
    const double age = blast.cloudAgeS(burst.ageS - blast.shockArrivalS(burst.heightM));
    const double strength = smoothstep(5.0, 2.0, burst.heightM / fireballM) *
                            smoothstep(1.0, 0.3, burst.ageS / blast.lifeS());
    const double run = 1.7 * settling(age, 1.2) + (burst.isOnWater ? 5 : 3.6) * settling(age, 45);
    forShare(
        age > 0 && strength > 0 ? 150 : 0, detail, hashOf(burst.seed, 5),
        [&](RandomStream& random, double presence) {
            const Vec2 heading = random.heading();
            const double outward = std::sqrt(random.between(0.05, 1));
            const double lobes = 1 + 0.12 * std::sin(5 * std::atan2(heading.y(), heading.x()) +
                                                     6 * unitRandom(burst.seed));
            const double radiusM =
                fireballM * random.between(0.6, 1.2) * (0.2 * settling(age, 1) + 0.13 * run);
            const double up = random.between(0.15, burst.isOnWater ? 1 : 0.7);
            particles.soft.push_back(
                {.place = burst.foot + withHeight(heading * outward * lobes * run * fireballM +
                                                      0.25 * burst.windMps * burst.ageS,
                                                  up * radiusM),
                 .radiusM = radiusM,
                 .colour = dustColourOf(burst) * static_cast<float>(random.between(0.85, 1.05)),
                 .opacity = presence * strength * settling(age, 0.5) *
                            (0.35 + 0.55 * std::exp(-age / 120)),
                 .picture = random.below(Puff::billows),
                 .spin = random.between(0, 6) + random.between(-1, 1) * 0.1 * run,
                 .glow = 0.4 * fireGlowOf(burst) * (1 - outward),
                 .sunShare = 0.45 + 0.55 * up});
        });
}

/// A hollow wall of spray, which stands under the cloud and then comes down.
void addWaterColumn(const LiveEffect& burst, const Blast& blast, double detail,
                    Particles& particles) {
    const double fireballM = blast.fireballM();
    const double age = blast.cloudAgeS(burst.ageS);
    const double strength =
        smoothstep(1.5, 0.5, burst.heightM / fireballM) * smoothstep(55.0, 18.0, age);
    forShare(
        strength > 0 ? 260 : 0, detail, hashOf(burst.seed, 6),
        [&](RandomStream& random, double presence) {
            const Vec2 heading = random.heading();
            const double along = random.between(0, 1);
            const double up =
                along * random.between(0.8, 1.1) *
                (1.3 * settling(age, 1) + 2.8 * settling(age, 14) - 0.0012 * square(age));
            const double outward =
                blast.swellingAt(burst.ageS) *
                (random.between(0.55, 0.85) + 0.5 * std::exp(-7 * along) + 0.008 * age);
            particles.soft.push_back(
                {.place = burst.foot + withHeight(heading * outward, up) * fireballM,
                 .radiusM =
                     fireballM * random.between(0.2, 0.34) * (settling(age, 0.5) + 0.015 * age),
                 .colour = dustColourOf(burst) * static_cast<float>(random.between(0.75, 1.05)),
                 .opacity = presence * strength,
                 .picture = Puff::firstRagged + random.below(Puff::raggeds),
                 .spin = random.between(0, 6),
                 .stretchM = withHeight(heading * 0.04, 0.5) * fireballM * settling(age, 2),
                 .wear = 0.5 * (1 - strength),
                 .sunShare = std::clamp(
                     0.65 + 0.55 * heading.dot(burst.toSun.head<2>().normalized()), 0.0, 1.0)});
        });
}

} // namespace

double burstReachM(const LiveEffect& burst) {
    const Blast blast(burst.yieldKg);
    return (14 + 25 * std::sqrt(burst.ageS / blast.lifeS())) * blast.fireballM() + burst.heightM +
           burst.windMps.norm() * burst.ageS;
}

namespace {

double wetnessOf(const LiveEffect& burst) {
    return burst.isOnWater ? smoothstep(1.5, 0.5, burst.heightM / Blast(burst.yieldKg).fireballM())
                           : 0;
}

} // namespace

Colour capColourOf(const LiveEffect& burst) {
    const Blast blast(burst.yieldKg);
    const auto cooled = static_cast<float>(smoothstep(4.0, 60.0, blast.cloudAgeS(burst.ageS)));
    // Only a cloud that gets kilometres high condenses.
    const Colour pale = mix(Colour(0.2F, 0.18F, 0.165F), Colour(0.66F, 0.58F, 0.53F),
                            static_cast<float>(smoothstep(0.05, 0.7, blast.scale())));
    const Colour natural = mix(mix(Colour(0.1F, 0.065F, 0.05F), pale, cooled),
                               Colour(0.85F, 0.87F, 0.89F), static_cast<float>(wetnessOf(burst)));
    return burst.style.colour ? linearOf(*burst.style.colour) * (0.4F + 0.6F * cooled) : natural;
}

double fireGlowOf(const LiveEffect& burst) {
    return Blast(burst.yieldKg).glowAt(burst.ageS * (1 + 7 * wetnessOf(burst)));
}

void addBurst(const LiveEffect& burst, double detail, Particles& particles) {
    const Blast blast(burst.yieldKg);
    addSurge(burst, blast, detail, particles);
    if (burst.isOnWater)
        addWaterColumn(burst, blast, detail, particles);
    if (!burst.isOnWater && burst.heightM < 2 * burst.radiusM)
        addJets(burst, detail, particles);
}

void addDebris(const LiveEffect& burst, const Debris& debris, double detail, Particles& particles) {
    constexpr std::size_t maxTrails = 36;
    constexpr int trailPuffs = 9;
    const Blast blast(burst.yieldKg);
    const double age = blast.cloudAgeS(burst.ageS);
    const double left = smoothstep(1.0, 0.5, burst.ageS / blast.lifeS());
    const double hiddenWithinM = age < 8 ? 1.2 * blast.fireballM() : 0;
    const Colour colour = burst.soil * (burst.isOnWater ? 1.0F : 0.25F);
    for (const Debris::Piece& piece : debris.pieces)
        if (const Vec3 place = piece.at(burst.ageS);
            (place - burst.foot).squaredNorm() >= square(hiddenWithinM) &&
            (!burst.isOnWater || burst.ageS < piece.landsS))
            particles.specks.push_back({place, left * piece.sizeM, colour});

    const auto trails = static_cast<std::size_t>(age < 26 ? maxTrails * detail : 0);
    for (const Debris::Piece& piece :
         std::span(debris.pieces).first(std::min(trails, debris.pieces.size()))) {
        const double flownS = std::min(burst.ageS, piece.landsS);
        for (int step = 0; step < trailPuffs; ++step) {
            const double behind = (step + 0.5) / trailPuffs;
            const Vec3 ahead = piece.at(flownS * (1 - 0.8 * step / trailPuffs));
            const Vec3 back = piece.at(flownS * (1 - 0.8 * (step + 1) / trailPuffs));
            particles.soft.push_back(
                {.place = (ahead + back) / 2,
                 .radiusM = blast.fireballM() * (0.02 + 0.07 * behind) * (1 + 0.06 * age),
                 .colour = dustColourOf(burst) * (burst.isOnWater ? 1.0F : 0.5F),
                 .opacity = 0.75 * (1 - 0.7 * behind) * smoothstep(26.0, 7.0, age),
                 .picture = step % Puff::billows,
                 .stretchM = 0.95 * (ahead - back)});
        }
    }
}

} // namespace terrastage
