#include "core/effects/particles/Shell.h"

#include "core/effects/particles/Debris.h"

namespace terrastage {

namespace {

const Colour spray(0.86F, 0.9F, 0.92F);
const Colour fumes(0.035F, 0.033F, 0.03F);

constexpr double dustLifeS = 20;
constexpr double fumesLifeS = 50;

/// Times are those of a crater of 4 m, stretched as for anything that falls.
double paceOf(double radiusM) {
    return std::sqrt(radiusM / 4);
}

bool reachesGround(const LiveEffect& shell) {
    return shell.heightM < 2 * shell.radiusM;
}

void addFlash(const LiveEffect& shell, Particles& particles) {
    const double age = shell.ageS / paceOf(shell.radiusM);
    if (age > 0.7 || (shell.isOnWater && reachesGround(shell)))
        return;
    const Vec3 centre = shell.centre() + Vec3(0, 0, 0.5 * shell.radiusM);
    particles.soft.push_back({.place = centre,
                              .radiusM = 5 * shell.radiusM,
                              .opacity = std::exp(-age / 0.1),
                              .picture = Puff::halo,
                              .glow = 1.5});
    forShare(7, 1, hashOf(shell.seed, 1), [&](RandomStream& random, double) {
        const Vec2 heading = random.heading();
        const Vec3 outward = withHeight(heading * 0.7, random.between(-0.2, 1.1)) * shell.radiusM *
                             settling(age, 0.06);
        particles.soft.push_back({.place = centre + outward,
                                  .radiusM = shell.radiusM * (0.3 + 0.75 * settling(age, 0.05)),
                                  .colour = fumes,
                                  .opacity = smoothstep(0.7, 0.25, age),
                                  .picture = random.below(Puff::billows),
                                  .spin = random.between(0, 6),
                                  .glow = 2.2 * std::exp(-age / 0.22)});
    });
}

void addClods(const LiveEffect& shell, double detail, Particles& particles) {
    forShare(shell.ageS > 7 * paceOf(shell.radiusM) ? 0 : 420, square(square(detail)),
             hashOf(shell.seed, 2), [&](RandomStream& random, double) {
                 const Vec2 heading = random.heading();
                 const double speedMps =
                     std::sqrt(2 * gravityMps2 * shell.radiusM * random.between(1, 11));
                 const Throw thrown{shell.foot,
                                    withHeight(heading * random.between(0.1, 0.7), 1).normalized() *
                                        speedMps};
                 if (const Vec3 place = thrown.at(shell.ageS);
                     place.z() > shell.foot.z() - shell.radiusM)
                     particles.specks.push_back(
                         {place, shell.radiusM * (0.014 + 0.06 * std::pow(random.between(0, 1), 5)),
                          shell.isOnWater ? spray : Colour(0.25F * shell.soil)});
             });
}

/// A column that hangs where the jets were, and a skirt that runs out along the ground.
void addDust(const LiveEffect& shell, double detail, Particles& particles) {
    const double age = shell.ageS / paceOf(shell.radiusM);
    const bool isLow = reachesGround(shell);
    const double life = age / dustLifeS * (shell.isOnWater && isLow ? 3 : 1);
    const Colour dust = isLow ? dustColourOf(shell) : Colour(3 * fumes);
    forShare(
        life < 1 ? 22 : 0, detail, hashOf(shell.seed, 3),
        [&](RandomStream& random, double presence) {
            const bool isSkirt = isLow && random.below(5) < 2;
            const double height =
                isSkirt ? 0.1 : random.between(isLow ? 0.1 : -0.2, isLow ? 1 : 0.3);
            const Vec2 heading = random.heading();
            const Vec2 outward =
                heading * (isSkirt ? random.between(1.2, 3) * settling(age, 0.8)
                                   : random.between(0, 0.6 + height) * settling(age, 0.5));
            const double up = 4.6 * height * settling(age, 0.45) * (1 - 0.45 * life) + 0.3;
            const Vec2 drift = shell.windMps * shell.ageS * settling(age, 2) * (0.5 + 0.5 * height);
            const auto darkness = static_cast<float>(
                mix(0.45, 1.0, settling(age, isSkirt ? 0.2 : 1.5)) * random.between(0.8, 1.1));
            particles.soft.push_back(
                {.place = shell.centre() +
                          withHeight(outward * shell.radiusM + drift, up * shell.radiusM),
                 .radiusM = shell.radiusM * random.between(0.8, 1.2) *
                            (settling(age, 0.3) * (isSkirt ? 0.8 : 1.1) + 0.36 * std::sqrt(age)),
                 .colour = shell.isOnWater && isLow ? dust : Colour(dust * darkness),
                 .opacity = presence * std::min(1.0, 0.8 * square(1 - life) / (1 + 0.12 * age) /
                                                         std::sqrt(detail)),
                 .picture = random.below(Puff::billows),
                 .spin = random.between(0, 6) + 0.25 * random.between(-1, 1) * std::sqrt(age),
                 .wear = 0.5 * life,
                 .sunShare = 0.6 + 0.4 * std::max(height, life)});
        });
}

/// Thin smoke, which goes on rising from the hole.
void addFumes(const LiveEffect& shell, double detail, Particles& particles) {
    constexpr double wispS = 7;
    const double strength =
        smoothstep(1.0, 5.0, shell.ageS) *
        smoothstep(shellLifeS(shell.radiusM), 0.3 * shellLifeS(shell.radiusM), shell.ageS) *
        smoothstep(0.3, 0.7, detail);
    forShare(strength > 0.02 && !shell.isOnWater ? 4 : 0, 1, hashOf(shell.seed, 5),
             [&](RandomStream& random, double) {
                 const double ageS = std::fmod(shell.ageS + wispS * random.between(0, 1), wispS);
                 const Vec2 drift = random.heading() * 0.2 * shell.radiusM +
                                    0.45 * shell.windMps * ageS * settling(ageS, 3);
                 particles.soft.push_back(
                     {.place = shell.foot + withHeight(drift, 0.14 * shell.radiusM * ageS),
                      .radiusM = shell.radiusM * (0.22 + 0.075 * ageS),
                      .colour = {0.42F, 0.43F, 0.46F},
                      .opacity = 0.42 * strength * smoothstep(0.0, 1.2, ageS) * (1 - ageS / wispS),
                      .picture = random.below(Puff::billows),
                      .spin = random.between(0, 6) + 0.2 * ageS,
                      .stretchM = {0, 0, 0.2 * shell.radiusM},
                      .wear = 0.2});
             });
}

} // namespace

Colour thrownColourOf(const Material& material) {
    const Colour earth(0.17F, 0.105F, 0.055F);
    const Colour own = linearOf(material.colour);
    const bool isGrownOver = own.y() > 1.05F * own.x() && own.y() > 1.2F * own.z();
    return material.finish == Finish::Water ? spray : mix(own, earth, isGrownOver ? 0.85F : 0.2F);
}

Colour dustColourOf(const LiveEffect& effect) {
    return effect.isOnWater ? spray : mix(effect.soil, Colour(0.46F, 0.41F, 0.35F), 0.45F);
}

double plumeRadiusM(double craterRadiusM) {
    return std::max(craterRadiusM, std::min(3.2 * std::sqrt(craterRadiusM), 4.0));
}

double shellLifeS(double radiusM) {
    return fumesLifeS * paceOf(radiusM);
}

bool isFuming(const LiveEffect& effect) {
    return effect.type == EventType::Crater && effect.ageS >= dustLifeS * paceOf(effect.radiusM);
}

double shellReachM(const LiveEffect& shell) {
    return 13 * shell.radiusM +
           shell.windMps.norm() * std::min(shell.ageS, dustLifeS * paceOf(shell.radiusM));
}

// A jet is a string of clumps. Drag stops the small ones soon, and then they sink.
void addJets(const LiveEffect& effect, double detail, Particles& particles) {
    constexpr int clumps = 5;
    const double age = effect.ageS / paceOf(effect.radiusM);
    const bool isWet = effect.isOnWater;
    forShare(
        age < 4.5 ? 18 : 0, detail, hashOf(effect.seed, 4),
        [&](RandomStream& random, double presence) {
            const Vec2 heading = random.heading();
            const double lean = random.between(0.03, isWet ? 0.22 : 0.85);
            const double reach = random.between(0.6, 1) *
                                 (isWet ? 10.5 - 22 * lean : 8.2 - 4.5 * lean) * effect.radiusM;
            const Vec3 direction = withHeight(heading * lean, 1).normalized();
            const double fall =
                (isWet ? 0.62 : 0.4) * effect.radiusM * square(age) / (1 + 0.25 * age);
            for (int clump = 1; clump <= clumps; ++clump) {
                const double along = (clump - random.between(0, 0.5)) / clumps;
                const double flown = along * reach * settling(age, 0.42);
                const Vec3 place = effect.foot + direction * flown +
                                   withHeight(effect.windMps * effect.ageS * 0.3 * settling(age, 2),
                                              -along * fall);
                const double fading = smoothstep(4.5 - 1.5 * along, 1.0, age);
                particles.soft.push_back(
                    {.place = place,
                     .radiusM = effect.radiusM * (0.8 - 0.46 * along) *
                                (0.25 + 0.85 * settling(age, 0.35) + 0.22 * age),
                     .colour =
                         isWet ? spray
                               : Colour(mix(effect.soil,
                                            Colour(Colour::Constant(effect.soil.mean())), 0.35F) *
                                        static_cast<float>(random.between(0.08, 0.24) +
                                                           0.16 * std::min(age, 3.0))),
                     .opacity = presence * fading,
                     .picture = Puff::firstRagged + random.below(Puff::raggeds),
                     .spin = random.between(0, 6),
                     .stretchM = mix<Vec3>(direction, Vec3::UnitZ(), settling(age, 2.5)) * reach /
                                 clumps * 0.62 * settling(age, 0.42),
                     .wear = 0.6 * (1 - fading) + 0.25 * along * fading,
                     .sunShare = 0.55 + 0.45 * along});
            }
        });
}

void addShell(const LiveEffect& shell, double detail, Particles& particles) {
    addFlash(shell, particles);
    addDust(shell, detail, particles);
    if (reachesGround(shell)) {
        addJets(shell, detail, particles);
        addClods(shell, detail, particles);
        addFumes(shell, detail, particles);
    }
}

} // namespace terrastage
