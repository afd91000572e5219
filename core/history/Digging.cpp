#include "core/history/Digging.h"

namespace terrastage {
namespace {

class Digger {
public:
    Digger(const Change& change, SculptorMaker prepare, const Dig& dig, const Churn* churn,
           const Ground& before)
        : m_change(change), m_before(before), m_reader(before), m_level(change.level),
          m_sculptor(prepare(dig, m_reader)), m_churn(churn), m_dig(dig) {
        if (change.isLine) {
            m_earlierLines = before.relief.changesNear(change.inCells.bounds(), before.cutoff);
            std::erase_if(m_earlierLines, [&](const Change* other) {
                return !other->isLine || other->footprint.gapM(change.footprint) >= 0;
            });
        }
        if (churn && churn->bed) {
            m_idAfterBed = churn->bed->id + '\0';
            m_bed.emplace(before.at({churn->bed->time, &m_idAfterBed}));
        }
    }

    Patch dig() {
        visit(m_before.relief.rootKey(), m_before.relief.root());
        m_patch.sortBlocks();
        return std::move(m_patch);
    }

private:
    void visit(const BlockKey& key, const ReliefNode* node) {
        if ((key.level > m_level && !node) || !m_change.reaches(key))
            return;
        if (key.level >= m_level)
            replaceBlock(key, node ? m_before.blockOf(*node) : nullptr);
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            visit(key.child(quadrant), node ? node->child(quadrant) : nullptr);
    }

    void replaceBlock(const BlockKey& key, const std::shared_ptr<const Block>& old) {
        static const Block untouched;
        const bool isOwnLevel = key.level == m_level;
        if (!isOwnLevel && !old)
            return;
        PatchBlock block{key, {}, {}};
        for (int y = 0; y < BlockKey::samples; ++y) {
            for (int x = 0; x < BlockKey::samples; ++x) {
                const Vec2 cells = key.corner() + Vec2(x, y) * spacingOf(key.level);
                if (m_change.footprint.contains(m_before.lattice().toMap(cells)))
                    replaceSample(block, old ? *old : untouched, Block::indexOf(x, y), cells);
            }
        }
        if (block.replaced.any())
            m_patch.blocks.push_back(block);
    }

    void replaceSample(PatchBlock& block, const Block& old, std::size_t sample, const Vec2& cells) {
        const bool isOwnLevel = block.key.level == m_level;
        if (!isOwnLevel && old.heightsM[sample] == 0 && old.spoil[sample] == 0)
            return;
        Touch touch = m_sculptor(m_before.lattice().toMap(cells));
        double heightM = old.heightsM[sample];
        if (isOwnLevel && m_churn) {
            heightM += churnedM(touch, cells);
        } else if (isOwnLevel) {
            heightM += m_earlierLines.empty() ? touch.raiseM : joinedM(touch, cells);
            if (touch.flatten > 0)
                heightM += touch.flatten * (touch.levelM - m_reader.heightAtCellsM(cells, m_level));
        } else if (touch.flatten > 0) {
            heightM *= 1 - touch.flatten;
            touch.spoil = touch.scorch = 0;
        } else {
            return;
        }
        // Fresh earth also hides some of the scorch that it lands on.
        const double kept = (1 - touch.flatten) / 255;
        block.replaced.set(sample);
        block.values.heightsM[sample] = static_cast<float>(heightM);
        block.values.spoil[sample] =
            toByte(static_cast<float>(std::max(old.spoil[sample] * kept, touch.spoil)));
        block.values.scorch[sample] = toByte(static_cast<float>(
            std::max(old.scorch[sample] * kept * (1 - touch.spoil / 2), touch.scorch)));
    }

    /// What a line adds where an earlier one lies: only what it lacks of its own depth or height.
    double joinedM(const Touch& touch, const Vec2& cells) {
        const double raiseM = touch.raiseM;
        if (std::ranges::none_of(m_earlierLines,
                                 [&](const Change* line) { return line->inCells.contains(cells); }))
            return raiseM;
        const double oldM = m_reader.riseAtCellsM(cells);
        const double depthM = m_dig.size.depthM;
        if (raiseM < 0)
            return raiseM / depthM * std::max(0.0, oldM + depthM);
        // A parapet leaves another trench open, and a berm closes it.
        return std::max(0.0, raiseM - std::max(oldM, 0.0)) *
               (touch.isParapet ? smoothstep(-0.1 * depthM, 0.0, oldM) : 1);
    }

    /// What to add to a sample of our own level. Finer levels are flattened apart from it.
    double churnedM(const Touch& touch, const Vec2& cells) {
        const double oldM = m_reader.riseAtCellsM(cells);
        const double bedM = m_bed ? m_bed->riseAtCellsM(cells) : 0;
        if (touch.flatten <= 0)
            return m_churn->riseM(bedM, oldM, oldM, touch.raiseM) - oldM;
        const double keptM = oldM - touch.flatten * (oldM - m_reader.riseAtCellsM(cells, m_level));
        const double flattenedM =
            keptM + touch.flatten * (touch.levelM - m_reader.heightAtCellsM(cells, m_level));
        return m_churn->riseM(bedM, oldM, flattenedM, touch.raiseM) - keptM;
    }

    const Change& m_change;
    const Ground& m_before;
    GroundReader m_reader;
    int m_level;
    Sculptor m_sculptor;
    const Churn* m_churn;
    const Dig& m_dig;
    std::vector<const Change*> m_earlierLines;
    std::string m_idAfterBed;
    std::optional<GroundReader> m_bed;
    Patch m_patch;
};

} // namespace

int levelFor(double widthM, const Lattice& lattice) {
    int level = BlockKey::root(lattice).level;
    while (widthM < (level < 0 ? 128 : 16) * lattice.cellM * spacingOf(level))
        ++level;
    return level;
}

Patch digPatch(const Change& change, SculptorMaker prepare, const Dig& dig, const Churn* churn,
               const Ground& before) {
    return Digger(change, prepare, dig, churn, before).dig();
}

} // namespace terrastage
