#include "core/terrain/shading/PageFeatures.h"

#include "core/terrain/materials/Coverage.h"
#include "core/terrain/shading/Patchiness.h"

namespace terrastage {

namespace {

using Eigen::Array3f;

Array3f colourOfBytes(const std::array<std::uint8_t, 3>& bytes) {
    return Array3f(bytes[0], bytes[1], bytes[2]) / 255;
}

/// Where a texel lies on the line that covers it most.
struct OnLine {
    float gapM = HUGE_VALF; ///< From its edge.
    float halfWidthM = 0;
    float alongM = 0;
    Stretch stretch = Stretch::OnGround;

    float acrossM() const { return gapM + halfWidthM; }
};

class LineDabber {
public:
    LineDabber(const MaterialMap& materials, const Box2& page,
               const std::function<void(const Dab&)>& visit)
        : m_materials(materials), m_page(page),
          m_texelM(static_cast<float>(page.sizes().x() / PageKey::side)), m_visit(visit) {}

    void add(const Alignment::Run& run) {
        const auto& stations = run.line->stations;
        // From far off a whole run is as good as straight.
        const std::uint32_t stride = m_texelM > 16 ? run.last - run.first : 1;
        for (std::uint32_t index = run.first; index < run.last; index += stride)
            // Close by, the bridge itself is drawn, and what lies under it must show.
            if (const Stretch stretch = stations[index].stretch;
                stretch != Stretch::Tunnel && (stretch != Stretch::Bridge || m_texelM > 1.5F))
                addStretch(stations[index], stations[index + stride], run.line->halfWidthM);
    }

    /// Paints what has been added, which is all of one kind.
    void flush(LineKind kind) {
        for (const std::size_t texel : m_touched)
            paint(kind, texel, std::exchange(m_texels[texel], {}));
        m_touched.clear();
    }

private:
    static constexpr float vergeM = 0.7F;

    void addStretch(const Alignment::Station& from, const Alignment::Station& to,
                    double halfWidthM) {
        const double reachM = halfWidthM + vergeM + m_texelM;
        const Eigen::AlignedBox2i part = samplesUnder(
            grown(Box2(from.place).extend(to.place), reachM - m_texelM), texelsOf(m_page));
        const Eigen::Vector2f start = (from.place - m_page.min()).cast<float>();
        const Eigen::Vector2f step = (to.place - from.place).cast<float>();
        const Eigen::Vector2f perM = step / std::max(step.squaredNorm(), 1e-6F);
        for (int y = part.min().y(); y <= part.max().y(); ++y) {
            for (int x = part.min().x(); x <= part.max().x(); ++x) {
                const Eigen::Vector2f offset = Eigen::Vector2f(x, y) * m_texelM - start;
                const float share = std::clamp(offset.dot(perM), 0.0F, 1.0F);
                const float distanceM = (offset - step * share).norm();
                const std::size_t texel = static_cast<std::size_t>(y) * PageKey::samples + x;
                const float gapM = distanceM - static_cast<float>(halfWidthM);
                if (distanceM > reachM || gapM >= m_texels[texel].gapM)
                    continue;
                if (m_texels[texel].gapM == HUGE_VALF)
                    m_touched.push_back(texel);
                m_texels[texel] = {gapM, static_cast<float>(halfWidthM),
                                   mix(from.alongM, to.alongM, share), from.stretch};
            }
        }
    }

    /// The share of a texel that a stripe covers, whose middle is so far from the texel's.
    float stripe(float offsetM, float halfWidthM) const {
        return std::clamp((halfWidthM - std::abs(offsetM)) / m_texelM + 0.5F, 0.0F,
                          std::min(1.0F, 2 * halfWidthM / m_texelM));
    }

    void paint(LineKind kind, std::size_t texel, const OnLine& on) const {
        const Material& material = m_materials.ofLine(kind);
        const auto dab = [&](const Array3f& colour, float grain, float share) {
            if (share > 0)
                m_visit({texel, colour, grain, share, &material});
        };
        const Vec2 place =
            m_page.min() + Vec2(texel % PageKey::samples, texel / PageKey::samples) * m_texelM;
        const float wear = m_texelM < 1 ? patchiness(place * 3) : 0;
        const float frayedM = on.acrossM() + 0.22F * wear;
        // A thin line is drawn a little too wide, as on a map.
        const float halfWidthM =
            std::max(on.halfWidthM, std::sqrt(0.4F * on.halfWidthM * m_texelM));
        const Array3f own = colourOfBytes(material.colour);
        const Array3f dirt(0.6F, 0.54F, 0.42F);
        if (on.stretch == Stretch::Ford) {
            dab(dirt, grainCode::stones, 0.3F * stripe(frayedM, halfWidthM));
        } else if (kind == LineKind::River) {
            dab({0.33F, 0.33F, 0.22F}, grainCode::stones,
                0.8F * stripe(frayedM, halfWidthM + vergeM - 0.2F));
            // One that is too thin for ripples gets its share of the sky here, where it costs less.
            if (const float share = stripe(frayedM, halfWidthM); m_texelM < on.halfWidthM)
                dab(own, grainCode::water, share);
            else
                dab(mix(own, Array3f(0.5F, 0.6F, 0.72F), 0.25F), grainCode::smooth, share);
        } else if (kind == LineKind::Hedge) {
            dab(0.85F * own, grainCode::grass, stripe(frayedM, halfWidthM));
        } else if (kind == LineKind::Road) {
            dab(dirt * 0.85F, grainCode::stones,
                0.7F * stripe(frayedM, halfWidthM + vergeM - 0.2F));
            // Tyres polish two pale bands in each lane, and repairs leave dark patches.
            const float polish = stripe(std::abs(on.acrossM() - on.halfWidthM / 2) - 0.75F, 0.3F);
            const float repair =
                m_texelM < 1 ? smoothstep(0.42F, 0.46F, patchiness(place * 1.3)) : 0;
            dab(own * (1.2F + 0.05F * wear + 0.06F * polish - 0.1F * repair), grainCode::smooth,
                stripe(on.acrossM() + 0.06F * wear, halfWidthM));
            if (on.halfWidthM >= 3)
                dab({0.85F, 0.85F, 0.8F}, grainCode::smooth,
                    (0.7F + 0.25F * wear) * stripe(on.gapM + 0.3F, 0.06F));
            if (on.halfWidthM >= 3 && std::fmod(on.alongM, 9.0F) < 3)
                dab({0.85F, 0.85F, 0.8F}, grainCode::smooth, stripe(on.acrossM(), 0.07F));
        } else if (kind == LineKind::Railway) {
            dab(own * Array3f(0.92F, 0.86F, 0.82F), grainCode::stones, stripe(frayedM, halfWidthM));
            dab({0.3F, 0.25F, 0.2F}, grainCode::stones,
                stripe(on.acrossM(), 1.25F) *
                    (m_texelM > 0.2F ? 0.4F : stripe(std::fmod(on.alongM, 0.65F) - 0.325F, 0.13F)));
            dab({0.22F, 0.19F, 0.18F}, grainCode::smooth, stripe(on.acrossM() - 0.72F, 0.06F));
        } else { // grass grows between a track's ruts
            dab(dirt, grainCode::stones,
                stripe(frayedM, halfWidthM) *
                    (kind == LineKind::Track ? 1 - 0.75F * stripe(frayedM, 0.35F) : 0.85F));
        }
    }

    const MaterialMap& m_materials;
    Box2 m_page;
    float m_texelM;
    const std::function<void(const Dab&)>& m_visit;
    std::vector<OnLine> m_texels = std::vector<OnLine>(square<std::size_t>(PageKey::samples));
    std::vector<std::size_t> m_touched;
};

/// Their roofs, for the map and for where they are too small to be drawn.
void dabHouses(const MaterialMap& materials, const Box2& page,
               const std::function<void(const Dab&)>& visit) {
    const double texelM = page.sizes().x() / PageKey::side;
    const AreaIndex<House>& houses = materials.first()->houses();
    for (const std::uint32_t member : houses.near(grown(page, texelM))) {
        const House& house = houses[member];
        const Array3f colour = colourOfBytes(house.roofColour());
        const auto dab = [&](std::size_t texel, float share) {
            visit({texel, colour, grainCode::smooth, share, &materials.ofLine(LineKind::Road)});
        };
        if (house.halfSizeM.x() > texelM / 2) {
            forEachCovered(house.shape, texelsOf(page), dab);
            continue;
        }
        const Eigen::Array2i texel =
            ((house.centre - page.min()) / texelM).array().round().cast<int>();
        if (texel.minCoeff() >= 0 && texel.maxCoeff() < PageKey::samples)
            dab(static_cast<std::size_t>(texel.y()) * PageKey::samples + texel.x(),
                std::min(1.0F, house.areaM2 / static_cast<float>(square(texelM))));
    }
}

} // namespace

void forEachDab(const MaterialMap& materials, const Box2& page,
                const std::function<void(const Dab&)>& visit) {
    const LineIndex& lines = materials.first()->lines();
    if (const auto runs = lines.near(grown(page, page.sizes().x() / PageKey::side));
        !runs.empty()) {
        LineDabber dabber(materials, page, visit);
        for (const LineKind kind : {LineKind::Hedge, LineKind::River, LineKind::Railway,
                                    LineKind::Path, LineKind::Track, LineKind::Road}) {
            for (const std::uint32_t member : runs)
                if (lines[member].line->kind == kind)
                    dabber.add(lines[member]);
            dabber.flush(kind);
        }
    }
    dabHouses(materials, page, visit);
}

} // namespace terrastage
