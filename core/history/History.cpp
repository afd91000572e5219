#include "core/history/History.h"
#include "core/basics/Parallel.h"

namespace terrastage {
namespace {

/// Whether any of the ground that two footprints share is free of all the `covers`.
bool showsThrough(const Footprint& under, const Footprint& over,
                  std::span<const Change* const> covers) {
    const auto shows = [&](const Vec2& place) {
        return under.contains(place) && over.contains(place) &&
               std::ranges::none_of(
                   covers, [&](const Change* cover) { return cover->footprint.contains(place); });
    };
    // A grid would miss a thin overlap, so first try its deepest point.
    Vec2 near = under.from;
    Vec2 far = over.from;
    for (int step = 0; step < 32 && !(under.isRound() && over.isRound()); ++step) {
        far = over.nearestOnLine(near);
        near = under.nearestOnLine(far);
    }
    if (covers.empty() || shows(mix(near, far, under.radiusM / (under.radiusM + over.radiusM))))
        return true;

    constexpr int steps = 16;
    const Box2 shared = under.bounds().intersection(over.bounds());
    for (int y = 0; y < steps; ++y)
        for (int x = 0; x < steps; ++x)
            if (shows(shared.min() + shared.sizes().cwiseProduct(Vec2(x + 0.5, y + 0.5)) / steps))
                return true;
    return false;
}

/// Tells when later footprints have wholly buried one.
class Burial {
public:
    explicit Burial(const Footprint& buried) {
        constexpr int steps = 16;
        const Box2 bounds = buried.bounds();
        const Vec2 cell = bounds.sizes() / steps;
        for (int y = 0; y < steps; ++y)
            for (int x = 0; x < steps; ++x)
                if (const Vec2 corner = bounds.min() + cell.cwiseProduct(Vec2(x, y));
                    buried.touches({corner, corner + cell}))
                    m_showing.emplace_back(corner, corner + cell);
    }

    bool isWhole() const { return m_showing.empty(); }
    void add(const Footprint& cover) {
        std::erase_if(m_showing, [&](const Box2& cell) {
            return !cover.path && cover.contains(cell.min()) && cover.contains(cell.max()) &&
                   cover.contains({cell.min().x(), cell.max().y()}) &&
                   cover.contains({cell.max().x(), cell.min().y()});
        });
    }

private:
    std::vector<Box2> m_showing;
};

} // namespace

std::vector<const Change*> History::changesAt(const Vec2& place, Time time) const {
    auto changes = m_ground.relief.changesNear(Box2(m_ground.lattice().toCells(place)), {time});
    std::erase_if(changes,
                  [&](const Change* change) { return !change->footprint.contains(place); });
    return changes;
}

std::vector<const Change*> History::dugInto(const Change& change) const {
    auto earlier = m_ground.relief.changesNear(
        m_ground.lattice().toCells(change.footprint.bounds()), Cutoff::before(change));
    std::erase_if(
        earlier, [&](const Change* other) { return other->footprint.gapM(change.footprint) >= 0; });
    // In a target area, all but the last few lie wholly under later ones.
    constexpr std::size_t shortList = 16;
    if (earlier.size() > shortList) {
        auto first = earlier.end();
        for (Burial burial(change.footprint); first != earlier.begin() && !burial.isWhole();)
            burial.add((*--first)->footprint);
        earlier.erase(earlier.begin(), first);
    }
    std::vector<const Change*> onTop;
    for (std::size_t index = 0; index < earlier.size(); ++index)
        if (showsThrough(earlier[index]->footprint, change.footprint,
                         std::span(earlier).subspan(index + 1)))
            onTop.push_back(earlier[index]);
    return onTop;
}

Hash digestBlock(Hash digest, const BlockKey& key, const Block& block) {
    if (std::ranges::all_of(block.heightsM, [](float heightM) { return heightM == 0; }))
        return digest;
    return hashRange(block.heightsM, hashOf(digest, hashOfSquare(key)));
}

Result<> forEachBlock(const Ground& ground, const Progress& progress,
                      const std::function<void(const BlockKey&, const Block&)>& visit) {
    constexpr std::size_t blocksAtOnce = 16'384; // whose patches fit in the cache together
    std::vector<const ReliefNode*> nodes;
    ground.relief.walk(ground.relief.rootKey().box(), ground.cutoff,
                       [&](const BlockKey&, const ReliefNode& node) {
                           if (!node.writesAt(ground.cutoff).empty())
                               nodes.push_back(&node);
                           return true;
                       });
    std::ranges::sort(nodes, {}, &ReliefNode::key);

    const auto shareAt = [&](std::size_t count) {
        return static_cast<double>(count) / static_cast<double>(nodes.size());
    };
    std::vector<std::shared_ptr<const Block>> blocks;
    for (std::size_t first = 0; first < nodes.size(); first += blocksAtOnce) {
        const auto part =
            std::span(nodes).subspan(first, std::min(blocksAtOnce, nodes.size() - first));
        RETURN_IF_FAILED(
            ground.digFor(part, progress.part(shareAt(first), shareAt(first + part.size()))));
        blocks.assign(part.size(), nullptr);
        parallelFor(std::size_t{0}, part.size(),
                    [&](std::size_t index) { blocks[index] = ground.blockOf(*part[index]); });
        for (std::size_t index = 0; index < part.size(); ++index)
            visit(part[index]->key(), *blocks[index]);
    }
    return {};
}

Result<Hash> digestOf(const Ground& ground, const Progress& progress) {
    Hash digest = ground.base->facts().hash;
    return forEachBlock(ground, progress,
                        [&](const BlockKey& key, const Block& block) {
                            digest = digestBlock(digest, key, block);
                        })
        .map([&] { return digest; });
}

} // namespace terrastage
