#include "viewport/renderer/air/BurstPainter.h"

#include "core/effects/Blast.h"
#include "core/effects/particles/Burst.h"
#include "core/effects/particles/Shell.h"
#include "core/terrain/shading/Daylight.h"
#include "viewport/renderer/air/EffectPictures.h"

namespace terrastage {

namespace {

constexpr int blendSteps = 128;
constexpr TexelFormat shadowFormat{GL_R8, GL_RED, GL_UNSIGNED_BYTE};

/// The count is a multiple of 64, in blocks of which the compiler uses vector instructions.
void blendBytes(const void* from, const void* to, int step, void* blended, std::size_t count) {
    using Block = std::array<std::uint8_t, 64>;
    const auto weight = static_cast<std::uint16_t>(step);
    for (std::size_t index = 0; index < count / sizeof(Block); ++index) {
        const Block first = static_cast<const Block*>(from)[index];
        Block second = static_cast<const Block*>(to)[index];
        for (std::size_t byte = 0; byte < sizeof(Block); ++byte)
            second[byte] = static_cast<std::uint8_t>(
                static_cast<std::uint16_t>(first[byte] * (blendSteps - weight) +
                                           second[byte] * weight + blendSteps / 2) /
                blendSteps);
        static_cast<Block*>(blended)[index] = second;
    }
}

double cloudOpacity(const LiveEffect& burst) {
    return smoothstep(1.0, 0.55, burst.ageS / Blast(burst.yieldKg).lifeS());
}

Vec3 toVec3(const Colour& colour) {
    return colour.cast<double>();
}

} // namespace

BurstPainter::Kit::Kit() {
    billows.allocateVolume(billowTexels().size(), billowTexels().values().data(), GL_REPEAT);
    rings.allocate(rgba8Format, shockRingTexels());
}

void BurstPainter::upload() {
    const auto& [before, after] = m_sight->clouds;
    const auto step = static_cast<int>(std::lround(m_sight->blend * blendSteps));
    if (const std::pair wanted(m_sight->clouds, step); std::exchange(m_uploaded, wanted) == wanted)
        return;
    m_blended.resize(LitCloud::voxelCount);
    blendBytes(before->voxels.data(), after->voxels.data(), step, m_blended.data(),
               before->bytes());
    m_voxels.allocateVolume({CloudFlow::side, CloudFlow::side, CloudFlow::layers}, m_blended.data(),
                            GL_CLAMP_TO_EDGE);
    blendBytes(before->shadow.values().data(), after->shadow.values().data(), step,
               m_blended.data(), before->shadow.values().size());
    m_shadow.allocate(shadowFormat, LitCloud::shadowSide, LitCloud::shadowSide, m_blended.data());
}

void BurstPainter::prepare(const Frame& frame, const BurstSight& sight) {
    constexpr double billowCells = 3.5;
    m_sight = &sight;
    const LiveEffect& burst = sight.burst;
    const Blast blast(burst.yieldKg);
    const BaseFacts& base = frame.snapshot.ground.base->facts();
    const double lowM = std::min<double>(base.lowestM, burst.foot.z());
    const double highM = std::max<double>(base.highestM, burst.foot.z());
    const auto areaOf = [&](const Box2& box, double topM) {
        return pictureBoxOf(frame.view, Eigen::Affine3d::Identity(),
                            {withHeight(box.min(), lowM), withHeight(box.max(), topM)});
    };
    m_groundArea.setEmpty();
    m_cloudArea.setEmpty();
    if (fireGlowOf(burst) > 0.3)
        m_groundArea.extend(areaOf(boxAround(burst.place, 25 * blast.fireballM()), highM));
    if (const double shockM = blast.shockRadiusM(burst.ageS); burst.ageS < blast.shockLifeS())
        m_groundArea.extend(
            areaOf(boxAround(burst.place, 1.1 * shockM), burst.centre().z() + shockM));
    if (!sight.clouds[0] || sight.clouds[0]->bounds.isEmpty()) {
        m_shadow.allocate(shadowFormat,
                          Grid<std::uint8_t>(LitCloud::shadowSide, LitCloud::shadowSide));
        m_uploaded = {};
        return;
    }

    upload();
    const Eigen::AlignedBox3d filled = sight.clouds[0]->bounds.merged(sight.clouds[1]->bounds);
    m_bounds =
        Eigen::AlignedBox3d(filled.min().array() - billowCells, filled.max().array() + billowCells)
            .intersection({Vec3(0, 0, -billowCells),
                           Vec3(CloudFlow::side, CloudFlow::side, CloudFlow::layers)});
    m_cloudArea = pictureBoxOf(frame.view, sight.worldFromGrid, m_bounds);
    const Vec3& toSun = burst.toSun;
    Box2 shadow;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 place = sight.worldFromGrid *
                           m_bounds.corner(static_cast<Eigen::AlignedBox3d::CornerType>(corner));
        for (const double groundM : {lowM, highM})
            shadow.extend(place.head<2>() - toSun.head<2>() * std::max(0.0, place.z() - groundM) /
                                                std::max(toSun.z(), 0.2));
    }
    if (toSun.z() > 0)
        m_groundArea.extend(areaOf(shadow, highM));
}

void BurstPainter::drawGround(const Frame& frame, const Layer& layer, Kit& kit) const {
    const LiveEffect& burst = m_sight->burst;
    const Blast blast(burst.yieldKg);
    const Vec3 eye = eyeFor(frame.view.camera.eye, burst.foot);
    const bool hasShock = burst.ageS < blast.shockLifeS();
    const Daylight& light = frame.light;
    const double sunShare = (light.sun * static_cast<float>(std::max(0.0, light.toSun.z()))).sum() /
                            (light.sun.sum() + light.sky.sum());
    Program& program = kit.ground;
    program.use({{"HAS_SHOCK", hasShock}});
    layer.bindTo(program);
    program.set("shadowMap", m_shadow);
    program.set("shadowFromEye", LitCloud::shadowFromGrid(m_sight->toSunInGrid) *
                                     m_sight->worldFromGrid.inverse() * Eigen::Translation3d(eye));
    program.set("shadowDepth", std::min(0.5, sunShare) * cloudOpacity(burst));
    program.set("fireball", Vec3(m_sight->fireball - eye));
    program.set("fireballM", blast.fireballM());
    program.set("glow", fireGlowOf(burst));
    program.set("ringMap", kit.rings);
    program.set("weatherMap", frame.weatherMap);
    program.set("seconds", toSeconds(frame.snapshot.time));
    program.set("centre", Vec3(burst.centre() - eye));
    program.set("shock", Vec3(blast.shockRadiusM(burst.ageS), blast.shockStrengthAt(burst.ageS),
                              burst.ageS / blast.shockLifeS()));
    program.set("dust", toVec3(burst.isOnWater ? Colour(0.42F, 0.37F, 0.3F) : dustColourOf(burst)));
    layer.drawArea(program, m_groundArea);
}

void BurstPainter::drawCloud(const Frame& frame, const Layer& layer, Kit& kit) const {
    if (m_cloudArea.isEmpty())
        return;
    const LiveEffect& burst = m_sight->burst;
    const double age = Blast(burst.yieldKg).cloudAgeS(burst.ageS);
    Program& program = kit.cloud;
    frame.use(program);
    layer.bindTo(program);
    program.set("voxels", m_voxels);
    program.set("billows", kit.billows);
    program.set("gridFromEye", m_sight->worldFromGrid.inverse() *
                                   Eigen::Translation3d(eyeFor(frame.view.camera.eye, burst.foot)));
    program.set("boxLow", m_bounds.min());
    program.set("boxHigh", m_bounds.max());
    program.set("toSunInGrid", m_sight->toSunInGrid);
    program.set("capFloor", m_sight->capFloor);
    program.set("roll", 14 * std::log1p(age / 6) + 64 * unitRandom(scramble(burst.seed)));
    program.set("billowCells",
                (3 + 1.3 * burst.style.turbulence) * (0.25 + 0.75 * settling(age, 2.5)));
    program.set("opacity", cloudOpacity(burst));
    program.set("glow", fireGlowOf(burst));
    program.set("warmingK", warmingOfPlumeK(burst));
    program.set("capColour", toVec3(capColourOf(burst)));
    program.set("stemColour", toVec3(mix(dustColourOf(burst), capColourOf(burst), 0.3F)));
    layer.drawArea(program, m_cloudArea);
}

} // namespace terrastage
