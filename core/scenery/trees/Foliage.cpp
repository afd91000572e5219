#include "core/basics/Noise.h"
#include "core/basics/RandomStream.h"
#include "core/scenery/trees/Species.h"

namespace terrastage {

namespace {

class FoliagePainter {
public:
    explicit FoliagePainter(Foliage foliage) : m_random(hashOf(static_cast<int>(foliage))) {}

    /// Twigs that spread from the middle, so that the outline is ragged.
    void paintLeaves(int twigs, double leafLength, double leafWidth) {
        for (int twig = 0; twig < twigs; ++twig) {
            const Vec2 heading = m_random.heading();
            const Vec2 tip = Vec2(0.5, 0.5) +
                             heading * (0.49 - leafLength) * std::pow(m_random.between(0, 1), 0.42);
            const double shade = 0.3 + 0.28 * twig / twigs + m_random.between(-0.05, 0.05);
            for (int leaf = 0; leaf < 9; ++leaf) {
                const Vec2 root = tip - heading * 0.014 * leaf;
                addBlade(root,
                         root + (0.7 * heading + m_random.heading()).normalized() * leafLength *
                                    m_random.between(0.7, 1),
                         leafWidth, shade + m_random.between(-0.07, 0.1));
            }
        }
    }

    /// A bough from left to right, with twigs on both sides.
    void paintSpray() {
        for (int twig = 0; twig < 46; ++twig) {
            const double along = 0.04 + 0.86 * twig / 46;
            const Vec2 root(along, 0.5);
            const Vec2 tip = root + Vec2(0.5, twig % 2 == 0 ? 1 : -1) * 0.44 *
                                        std::min(1.15 * (1 - along), 0.45 + 2 * along) *
                                        m_random.between(0.6, 1);
            for (int shoot = 0; shoot < 14; ++shoot) {
                const Vec2 start = mix(root, tip, shoot / 15.0);
                addBlade(start,
                         start +
                             ((tip - root).normalized() + 0.9 * m_random.heading()).normalized() *
                                 0.075,
                         0.022, 0.34 + 0.018 * shoot + m_random.between(-0.05, 0.08));
            }
        }
    }

    void paintTufts() {
        for (int tuft = 0; tuft < 75; ++tuft) {
            const Vec2 root =
                Vec2(0.5, 0.5) + m_random.heading() * 0.4 * std::sqrt(m_random.between(0, 1));
            for (int needle = 0; needle < 26; ++needle)
                addBlade(root, root + m_random.heading() * m_random.between(0.04, 0.085), 0.011,
                         0.36 + 0.003 * tuft + m_random.between(-0.07, 0.07));
        }
    }

    void paintBark() {
        picture = makeGrid(foliageTexels, foliageTexels, [](int x, int y) {
            // It is eight times as fine across the trunk as along it.
            const Vec2 place = Vec2(8 * x, y) * 4 / foliageTexels;
            const auto ridge = static_cast<float>(fractalNoise(3, place, 3, 0.7, 4));
            return Texel{toByte(0.5F + 0.2F * ridge), 128, 128, 255};
        });
    }

    Grid<Texel> picture{foliageTexels, foliageTexels, {120, 128, 128, 0}};

private:
    /// A pointed oval.
    void addBlade(const Vec2& from, const Vec2& to, double width, double shade) {
        const Vec2 tilt = Vec2(0.5, 0.5) + m_random.heading() * m_random.between(0, 0.4);
        const Texel texel{toByte(static_cast<float>(shade)), toByte(static_cast<float>(tilt.x())),
                          toByte(static_cast<float>(tilt.y())), 255};
        const Box2 box = grown(Box2(from).extend(to), width)
                             .intersection(Box2(Vec2(0.01, 0.01), Vec2(0.99, 0.99)));
        const Vec2 axis = to - from;
        for (auto y = static_cast<int>(box.min().y() * foliageTexels);
             y < box.max().y() * foliageTexels; ++y) {
            for (auto x = static_cast<int>(box.min().x() * foliageTexels);
                 x < box.max().x() * foliageTexels; ++x) {
                const Vec2 offset = Vec2(x, y) / foliageTexels - from;
                const double along = offset.dot(axis) / axis.squaredNorm();
                if ((offset - axis * along).norm() < 2 * width * along * (1 - along))
                    picture(x, y) = texel;
            }
        }
    }

    RandomStream m_random;
};

} // namespace

Grid<Texel> foliagePicture(Foliage foliage) {
    FoliagePainter painter(foliage);
    switch (foliage) {
    case Foliage::Bark:
        painter.paintBark();
        break;
    case Foliage::BroadLeaves:
        painter.paintLeaves(64, 0.075, 0.046);
        break;
    case Foliage::SmallLeaves:
        painter.paintLeaves(100, 0.055, 0.034);
        break;
    case Foliage::Spray:
        painter.paintSpray();
        break;
    case Foliage::Tufts:
        painter.paintTufts();
        break;
    }
    return std::move(painter.picture);
}

} // namespace terrastage
