#include "core/terrain/shading/TexturePainter.h"

#include <numeric>

namespace terrastage {

TexturePainter::TexturePainter(Hash seed, int texels, double sideM)
    : m_seed(seed), m_side(texels), m_texelM(sideM / texels) {
    m_channels.fill(Grid<float>(texels, texels));
}

TexturePainter& TexturePainter::add(Channel channel, float amount) {
    for (float& value : gridOf(channel).values())
        value += amount;
    return *this;
}

// Value noise, a row at a time: many times faster than noise for each texel.
void TexturePainter::addOctave(Grid<float>& grid, double widthM, float amount) {
    const int cells =
        std::clamp(static_cast<int>(std::lround(m_side * m_texelM / widthM)), 1, m_side);
    const auto knots = makeGrid(cells, cells, [&](int, int) { return spread(amount); });
    struct Step {
        int knot;
        int next;
        float share;
    };
    const auto stepsFrom = [&](float shift) {
        std::vector<Step> steps;
        for (int texel = 0; texel < m_side; ++texel) {
            const float place =
                static_cast<float>(texel * cells) / static_cast<float>(m_side) + shift;
            const auto knot = static_cast<int>(place);
            steps.push_back({knot % cells, (knot + 1) % cells,
                             smoothstep(0.0F, 1.0F, place - static_cast<float>(knot))});
        }
        return steps;
    };
    const std::vector<Step> across = stepsFrom(random());
    const std::vector<Step> up = stepsFrom(random());
    std::vector<float> line(cells);
    for (int y = 0; y < m_side; ++y) {
        for (int knot = 0; knot < cells; ++knot)
            line[knot] = mix(knots(knot, up[y].knot), knots(knot, up[y].next), up[y].share);
        for (int x = 0; x < m_side; ++x)
            grid(x, y) += mix(line[across[x].knot], line[across[x].next], across[x].share);
    }
}

TexturePainter& TexturePainter::noise(Channel channel, double widthM, int octaves, float amount,
                                      float gain) {
    for (int octave = 0; octave < octaves; ++octave, widthM *= 0.48, amount *= gain)
        addOctave(gridOf(channel), widthM, amount);
    return *this;
}

TexturePainter& TexturePainter::rows(Channel channel, double spacingM, float amount,
                                     double wanderM) {
    Grid<float> wander(m_side, m_side);
    addOctave(wander, 3 * spacingM, static_cast<float>(wanderM / m_texelM));
    const auto rowsPerTexel = static_cast<float>(std::round(m_side * m_texelM / spacingM) / m_side);
    for (int y = 0; y < m_side; ++y) {
        for (int x = 0; x < m_side; ++x) {
            const float rows = (static_cast<float>(y + m_side) + wander(x, y)) * rowsPerTexel;
            const float fromCrest =
                std::abs(2 * (rows - static_cast<float>(static_cast<int>(rows))) - 1);
            gridOf(channel)(x, y) += amount * (2 * smoothstep(0.0F, 1.0F, fromCrest) - 1);
        }
    }
    return *this;
}

// They follow the zero line of a rough noise.
TexturePainter& TexturePainter::cracks(double spacingM, float depthM, float darkness) {
    Grid<float> field(m_side, m_side);
    for (const float share : {1.0F, 0.35F, 0.12F})
        addOctave(field, spacingM * share, share);
    const auto width = static_cast<float>(2.2 * m_texelM / spacingM);
    for (std::size_t texel = 0; texel < field.values().size(); ++texel) {
        const float value = field.values()[texel];
        const float inside = smoothstep(width, 0.0F, std::abs(value));
        gridOf(Channel::Tone).values()[texel] -= darkness * inside;
        gridOf(Channel::Height).values()[texel] +=
            depthM * (smoothstep(-width, width, value) - inside);
    }
    return *this;
}

TexturePainter& TexturePainter::scatter(const Stones& stones) {
    const Grid<float> ground = gridOf(Channel::Height);
    const std::span<float> heightsM = gridOf(Channel::Height).values();
    for (int stone = 0; stone < stones.count; ++stone) {
        const auto radius = static_cast<float>(
            stones.leastRadiusM *
            std::pow(stones.mostRadiusM / stones.leastRadiusM, std::pow(random(), 3)) / m_texelM);
        const auto middleX = static_cast<int>(random() * static_cast<float>(m_side));
        const auto middleY = static_cast<int>(random() * static_cast<float>(m_side));
        const float tone = stones.tone + spread(stones.toneSpread);
        const float warmth = spread(stones.warmthSpread);
        std::array<Eigen::Vector2f, 5> sides;
        for (float angle = 6 * random(); Eigen::Vector2f & side : sides) {
            angle += 1 + 0.5F * random();
            side = Eigen::Vector2f(std::cos(angle), std::sin(angle)) * (0.9F + 0.7F * random()) /
                   radius;
        }
        const int reach = static_cast<int>(1.5F * radius) + 1;
        for (int step = 0; step < square(2 * reach + 1); ++step) {
            const Eigen::Vector2i offset(step % (2 * reach + 1) - reach,
                                         step / (2 * reach + 1) - reach);
            float outward = 0;
            for (const Eigen::Vector2f& side : sides)
                outward = std::max(outward, side.dot(offset.cast<float>()));
            const std::size_t texel = indexOf(middleX + offset.x(), middleY + offset.y());
            const float topM = ground.values()[texel] + (1 - square(outward)) * stones.tallness *
                                                            radius * static_cast<float>(m_texelM);
            if (topM > heightsM[texel]) {
                heightsM[texel] = topM;
                gridOf(Channel::Tone).values()[texel] =
                    tone - 0.12F * square(square(outward)) + 0.03F;
                gridOf(Channel::Warmth).values()[texel] = warmth;
            }
        }
    }
    return *this;
}

TexturePainter& TexturePainter::scatter(const Strands& strands) {
    for (int strand = 0; strand < strands.count; ++strand) {
        const Eigen::Vector2f start =
            Eigen::Vector2f(random(), random()) * static_cast<float>(m_side) +
            Eigen::Vector2f::Constant(static_cast<float>(m_side));
        const float angle = 6.283F * random();
        const Eigen::Vector2f along(std::cos(angle), std::sin(angle));
        const auto steps = static_cast<int>(strands.lengthM / m_texelM * (0.5 + random())) + 1;
        const float tone = strands.tone + spread(strands.toneSpread);
        const float warmth = strands.tone + spread(strands.warmthSpread);
        for (int step = 0; step < steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            const auto half =
                static_cast<int>(strands.widthM / m_texelM * 2 * share * (1 - share) + 0.3);
            for (int side = -half; side <= half; ++side) {
                const Eigen::Vector2f place =
                    start + along * static_cast<float>(step) +
                    Eigen::Vector2f(along.y(), -along.x()) * (0.9F * static_cast<float>(side));
                const std::size_t texel =
                    indexOf(static_cast<int>(place.x()), static_cast<int>(place.y()));
                gridOf(Channel::Tone).values()[texel] = tone + 0.12F * share;
                gridOf(Channel::Warmth).values()[texel] = warmth;
            }
        }
    }
    return *this;
}

Grid<Texel> TexturePainter::finish() const {
    const auto meanOf = [](const Grid<float>& grid) {
        return static_cast<float>(std::reduce(grid.values().begin(), grid.values().end(), 0.0) /
                                  static_cast<double>(grid.values().size()));
    };
    const Grid<float>& tones = m_channels[0];
    const Grid<float>& warmths = m_channels[1];
    const std::span<const float> heightsM = m_channels[2].values();
    const float meanTone = meanOf(tones);
    const float meanWarmth = meanOf(warmths);
    const auto perM = static_cast<float>(0.25 / m_texelM); // so that slopes of up to 1 fit
    return makeGrid(m_side, m_side, [&](int x, int y) {
        return Texel{
            toByte(0.5F + tones(x, y) - meanTone), toByte(0.5F + warmths(x, y) - meanWarmth),
            toByte(0.5F + perM * (heightsM[indexOf(x + 1, y)] - heightsM[indexOf(x - 1, y)])),
            toByte(0.5F + perM * (heightsM[indexOf(x, y + 1)] - heightsM[indexOf(x, y - 1)]))};
    });
}

} // namespace terrastage
