#pragma once

#include "core/effects/particles/Particles.h"
#include "viewport/renderer/air/Layer.h"

namespace terrastage {

/// Draws puffs from one atlas, the farthest first.
class PuffPainter {
public:
    enum class Style {
        Soft,    ///< Into the layer.
        Cartoon, ///< Into the picture itself, with depth, since their outlines must be sharp.
    };

    explicit PuffPainter(Style style) : m_style(style) {}

    /// Where they would cover more than `mostPixels` between them, some are left out.
    void prepare(const Frame& frame, const std::vector<Puff>& puffs, double maxPixels);
    double pixels() const { return m_pixels; }
    const Box2& area() const { return m_area; }

    /// Those from one distance ahead of the eye to a nearer one.
    void draw(const Frame& frame, const Layer& layer, double fromM, double toM);

private:
    struct Corner {
        Eigen::Vector3f fromEye;
        Eigen::Vector2f inAtlas;
        Eigen::Vector3f toSun; ///< In the picture's own axes, times the share that arrives.
        std::array<float, 4> colour;
        std::array<float, 4> glowWearSoftnessCover;
    };

    struct Seen {
        const Puff* puff;
        Vec3 place;            ///< Right, up and ahead.
        Eigen::Matrix2d shape; ///< From its picture to metres across the view.
        double opacity;
        double pixels;
    };

    std::optional<Seen> see(const Puff& puff, const View& view, const Eigen::Matrix3d& axes);
    void addCorners(const Seen& seen, const Eigen::Matrix3d& axes, const Vec3& toSun, Look look);
    void prepareAtlas(const Frame& frame);

    Style m_style;
    Program m_program{"puff"};
    GlVertexArray m_vertexArray;
    GlBuffer m_buffer;
    GlTexture m_atlas;
    std::optional<Hash> m_atlasStamp;
    std::vector<Corner> m_corners;
    std::vector<double> m_aheadM; ///< Of each puff, falling.
    double m_pixels = 0;
    Box2 m_area;
};

} // namespace terrastage
