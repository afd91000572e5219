#pragma once

#include "core/basics/Hash.h"
#include "core/terrain/Lattice.h"

#include <atomic>
#include <mutex>
#include <numeric>
#include <vector>

namespace terrastage {

/// What some things do to the ground, without their samples.
struct AreaSummary {
    Hash stamp = 0; ///< 0 where there are none.
    float lowM = 0; ///< They lower the ground by no more than this, which is 0 or less.
    float highM = 0;

    /// Of two sets of which only the greater shows, where they meet.
    void merge(const AreaSummary& other) {
        *this = {stamp + other.stamp, std::min(lowM, other.lowM), std::max(highM, other.highM)};
    }
    /// Of two that add up.
    void add(const AreaSummary& other) {
        *this = {hashOf(stamp, other.stamp), lowM + other.lowM, highM + other.highM};
    }
};

/// A quadtree of things on a terrain, whose squares are those of the bintree. It grows only where
/// questions go, so a new one costs little after an edit. Safe to read on any thread.
///
/// An Item has `bounds`, `summary`, `touches(box)`, `grainM()`, below which dividing a square
/// gains nothing, and `addsUp`.
template <class Item>
class AreaIndex {
public:
    class Node {
    public:
        Box2 box;
        std::vector<std::uint32_t> members; ///< In order.
        AreaSummary summary;
        double grainM = HUGE_VAL;
        double largestM = 0; ///< Of items that have a `sizeM`.

        bool isLeaf() const { return box.sizes().x() <= grainM; }

    private:
        friend AreaIndex;
        mutable std::once_flag m_isDivided;
        mutable std::array<std::unique_ptr<Node>, 4> m_children;
    };

    AreaIndex(std::vector<Item> items, const Lattice& lattice) : m_items(std::move(items)) {
        std::vector<std::uint32_t> all(m_items.size());
        std::iota(all.begin(), all.end(), 0U);
        m_root = makeNode(
            lattice.toMap(Box2(Vec2::Zero(), Vec2::Constant(powerOfTwo(lattice.rootExponent())))),
            all);
    }

    const std::vector<Item>& items() const { return m_items; }
    const Item& operator[](std::uint32_t member) const { return m_items[member]; }
    AreaSummary summary() const { return m_root ? m_root->summary : AreaSummary(); }

    /// The smallest square round a place that is no narrower than `sideM`. Null if it is empty.
    const Node* squareAt(const Vec2& place, double sideM = 0) const {
        const Node* node = m_root && m_root->box.contains(place) ? m_root.get() : nullptr;
        while (node && !node->isLeaf() && node->box.sizes().x() > 1.5 * sideM)
            node = childOf(*node, quadrantOf(node->box, place));
        return node;
    }

    /// Finds the leaves of many places that lie near each other.
    class Cursor {
    public:
        const Node* leafAt(const AreaIndex& index, const Vec2& place) {
            if ((place.array() >= m_box.min().array() && place.array() < m_box.max().array()).all())
                return m_leaf;
            m_leaf =
                index.m_root && index.m_root->box.contains(place) ? index.m_root.get() : nullptr;
            m_box = m_leaf ? m_leaf->box : Box2();
            while (m_leaf && !m_leaf->isLeaf()) {
                const int quadrant = quadrantOf(m_box, place);
                m_box = quarterOf(m_box, quadrant);
                m_leaf = index.childOf(*m_leaf, quadrant);
            }
            return m_leaf;
        }

    private:
        Box2 m_box;
        const Node* m_leaf = nullptr;
    };

    /// Calls `visit(node)` from the root down. It returns whether to look inside.
    void walk(const auto& visit) const { walkFrom(m_root.get(), visit); }

    /// In order, at least those in the squares that pass a test.
    std::vector<std::uint32_t> collect(const auto& mayHold) const {
        constexpr std::size_t shortList = 12; // testing these costs less than dividing their square
        std::vector<std::uint32_t> found;
        walk([&](const Node& node) {
            if (!mayHold(node.box))
                return false;
            if (!node.isLeaf() && node.members.size() > shortList)
                return true;
            std::ranges::copy_if(
                node.members, std::back_inserter(found),
                [&](std::uint32_t member) { return mayHold(m_items[member].bounds); });
            return false;
        });
        std::ranges::sort(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

    /// In order, those that touch a box.
    std::vector<std::uint32_t> near(const Box2& box) const {
        const Node* holder = squareAt(box.center(), box.sizes().maxCoeff() / 2);
        std::vector<std::uint32_t> found =
            holder && holder->box.contains(box)
                ? holder->members
                : collect([&](const Box2& other) { return other.intersects(box); });
        std::erase_if(found, [&](std::uint32_t member) { return !touches(m_items[member], box); });
        return found;
    }

    /// Of those that touch a box, and of some that are within a quarter of its size.
    AreaSummary summaryIn(const Box2& box) const {
        AreaSummary sum;
        walk([&](const Node& node) {
            if (!node.box.intersects(box))
                return false;
            if (!node.isLeaf() && !box.contains(node.box) &&
                4 * node.box.sizes().x() > box.sizes().maxCoeff())
                return true;
            sum.merge(node.summary);
            return false;
        });
        return sum;
    }

private:
    static int quadrantOf(const Box2& box, const Vec2& place) {
        const Vec2 middle = box.center();
        return (place.x() >= middle.x() ? 1 : 0) + (place.y() >= middle.y() ? 2 : 0);
    }

    static Box2 quarterOf(const Box2& box, int quadrant) {
        return Box2(box.center()).extend(box.corner(static_cast<Box2::CornerType>(quadrant)));
    }

    static bool touches(const Item& item, const Box2& box) {
        return box.intersects(item.bounds) && (box.contains(item.bounds) || item.touches(box));
    }

    std::unique_ptr<Node> makeNode(const Box2& box,
                                   const std::vector<std::uint32_t>& candidates) const {
        std::unique_ptr<Node> node;
        for (const std::uint32_t member : candidates) {
            const Item& item = m_items[member];
            if (!touches(item, box))
                continue;
            if (!node) {
                node = std::make_unique<Node>();
                node->box = box;
            }
            node->members.push_back(member);
            node->grainM = std::min(node->grainM, item.grainM());
            if constexpr (requires { item.sizeM(); })
                node->largestM = std::max(node->largestM, item.sizeM());
            if constexpr (Item::addsUp)
                node->summary.add(item.summary);
            else
                node->summary.merge(item.summary);
        }
        return node;
    }

    const Node* childOf(const Node& node, int quadrant) const {
        std::call_once(node.m_isDivided, [&] {
            for (int index = 0; auto& child : node.m_children)
                child = makeNode(quarterOf(node.box, index++), node.members);
        });
        return node.m_children[quadrant].get();
    }

    void walkFrom(const Node* node, const auto& visit) const {
        if (node && visit(*node) && !node->isLeaf())
            for (int quadrant = 0; quadrant < 4; ++quadrant)
                walkFrom(childOf(*node, quadrant), visit);
    }

    std::vector<Item> m_items;
    std::unique_ptr<Node> m_root;
};

/// The ground's height at a place, before whatever is being laid on it.
using HeightAt = std::function<double(const Vec2&)>;

} // namespace terrastage
