#include "core/world/CutAndFill.h"

namespace terrastage {
namespace {

/// The squares in which the ground may differ. They do not overlap, and each is as small as the
/// finest residual in it.
class ChangedSquares {
public:
    ChangedSquares(const Ground& before, const Ground& after)
        : m_before(before.cutoff), m_after(after.cutoff) {
        visit(before.relief.root(), after.relief.root(), after.relief.rootKey(), false);
    }

    std::vector<BlockKey> keys;

private:
    static Hash stampOf(const ReliefNode* node, const Cutoff& cutoff) {
        return node ? node->summaryAt(cutoff).stamp : 0;
    }
    static Hash ownStampOf(const ReliefNode* node, const Cutoff& cutoff) {
        return node && !node->writesAt(cutoff).empty() ? node->writesAt(cutoff).back().stampSoFar
                                                       : 0;
    }

    void visit(const ReliefNode* before, const ReliefNode* after, const BlockKey& key,
               bool differsAbove) {
        if (stampOf(before, m_before) == stampOf(after, m_after)) {
            if (differsAbove)
                keys.push_back(key);
            return;
        }
        const bool differs =
            differsAbove || ownStampOf(before, m_before) != ownStampOf(after, m_after);
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            visit(before ? before->child(quadrant) : nullptr,
                  after ? after->child(quadrant) : nullptr, key.child(quadrant), differs);
    }

    Cutoff m_before;
    Cutoff m_after;
};

class Difference {
public:
    Difference(const Ground& before, const Ground& after) : m_before(before), m_after(after) {}

    double riseM(const Vec2& place) { return m_after.heightM(place) - m_before.heightM(place); }

private:
    GroundReader m_before;
    GroundReader m_after;
};

} // namespace

Result<CutAndFill> measureCutAndFill(const Ground& before, const Ground& after,
                                     const Progress& progress) {
    constexpr int steps = BlockKey::side / 2; // a square is a quarter of a block
    constexpr double roundingM = 1e-4;
    const Lattice& lattice = after.lattice();
    const ChangedSquares squares(before, after);
    Difference difference(before, after);
    CutAndFill moved;
    for (double done = 0; const BlockKey& key : squares.keys) {
        RETURN_IF_FAILED(progress.report(done++ / static_cast<double>(squares.keys.size())));
        const Box2 box = lattice.toMap(key.box()).intersection(lattice.extent());
        const double areaM2 = box.isEmpty() ? 0 : box.volume() / square(steps);
        for (int sample = 0; sample < square(steps) && areaM2 > 0; ++sample) {
            const Vec2 share = (Vec2(sample % steps, sample / steps) + Vec2(0.5, 0.5)) / steps;
            const Vec2 place = box.min() + box.sizes().cwiseProduct(share);
            const double riseM = difference.riseM(place);
            if (std::abs(riseM) < roundingM)
                continue;
            (riseM < 0 ? moved.cutM3 : moved.fillM3) += std::abs(riseM) * areaM2;
            moved.deepestCutM = std::max(moved.deepestCutM, -riseM);
            moved.highestFillM = std::max(moved.highestFillM, riseM);
            moved.bounds.extend(place);
        }
    }
    return moved;
}

double riseAt(const World& world, const Change& change, const Vec2& place) {
    const Ground& ground = world.history().finalGround();
    const std::string justAfter = change.id + '\0';
    return GroundReader(ground.at({change.time, &justAfter})).heightM(place) -
           GroundReader(ground.at(Cutoff::before(change))).heightM(place);
}

Raster<Texel> paintCutAndFill(const Ground& before, const Ground& after, const Box2& box,
                              double fullScaleM) {
    constexpr int longestSide = 1024;
    const Lattice& lattice = after.lattice();
    const double cellM = box.sizes().maxCoeff() / longestSide;
    const Lattice samples{box.min(), cellM, static_cast<int>(box.sizes().x() / cellM) + 2,
                          static_cast<int>(box.sizes().y() / cellM) + 2};
    Grid<Texel> texels(samples.columns, samples.rows);
    Difference difference(before, after);
    for (const BlockKey& key : ChangedSquares(before, after).keys) {
        const Box2 part = samples.toCells(lattice.toMap(key.box()))
                              .intersection(Box2(Vec2::Zero(), samples.lastSample()));
        if (part.isEmpty())
            continue;
        for (auto y = static_cast<int>(ceilToInt(part.min().y())); y <= part.max().y(); ++y) {
            for (auto x = static_cast<int>(ceilToInt(part.min().x())); x <= part.max().x(); ++x) {
                const double riseM = difference.riseM(samples.toMap(Vec2(x, y)));
                const double strength = std::sqrt(std::min(1.0, std::abs(riseM) / fullScaleM));
                texels(x, y) = riseM < 0 ? cutColour : fillColour;
                texels(x, y)[3] = toByte(static_cast<float>(0.9 * strength));
            }
        }
    }
    return {samples.origin, cellM, std::move(texels)};
}

} // namespace terrastage
