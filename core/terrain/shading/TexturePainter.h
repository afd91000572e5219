#pragma once

#include "core/basics/Grid.h"
#include "core/basics/Hash.h"
#include "core/terrain/materials/Rasters.h"

namespace terrastage {

/// Builds a square texture that tiles, from noise, rows, cracks and scattered things. Lengths are
/// in metres.
class TexturePainter {
public:
    enum class Channel { Tone, Warmth, Height };

    /// Angular lumps, of which most are small.
    struct Stones {
        int count;
        double leastRadiusM;
        double mostRadiusM;
        float toneSpread;
        float warmthSpread;
        float tallness; ///< Over the radius.
        float tone = 0;
    };

    /// Blades, straws or leaves that lie every way.
    struct Strands {
        int count;
        double lengthM;
        double widthM;
        float toneSpread;
        float warmthSpread;
        float tone = 0;
    };

    /// `texels` is a power of two.
    TexturePainter(Hash seed, int texels, double sideM);

    TexturePainter& add(Channel channel, float amount);
    /// Each octave is half as wide as the last, and `gain` times as strong.
    TexturePainter& noise(Channel channel, double widthM, int octaves, float amount,
                          float gain = 0.75F);
    /// Along the first axis. They wander by up to `wanderM`.
    TexturePainter& rows(Channel channel, double spacingM, float amount, double wanderM = 0);
    TexturePainter& cracks(double spacingM, float depthM, float darkness);
    TexturePainter& scatter(const Stones& stones);
    TexturePainter& scatter(const Strands& strands);

    /// Tone, warmth and the two slopes. Each has a mean of a half, so that from afar the texture
    /// changes nothing.
    Grid<Texel> finish() const;

private:
    Grid<float>& gridOf(Channel channel) {
        return m_channels.at(static_cast<std::size_t>(channel));
    }
    std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y & (m_side - 1)) * m_side + (x & (m_side - 1));
    }
    float random() { return static_cast<float>(unitRandom(m_seed = scramble(m_seed + 1))); }
    float spread(float amount) { return amount * (2 * random() - 1); }
    void addOctave(Grid<float>& grid, double widthM, float amount);

    Hash m_seed;
    int m_side;
    double m_texelM;
    std::array<Grid<float>, 3> m_channels;
};

} // namespace terrastage
