#include "core/history/HistoryWriter.h"

#include "core/history/Digging.h"

namespace terrastage {

namespace {

using Met = FootprintIndex::Met;

constexpr std::size_t crowd = 8;

/// A plain sum will do, since the order of those that overlap is in their own stamps.
Hash stampOf(const Earthwork& earthwork, std::span<const Met> met, const PastChange* bed) {
    Hash all = 0;
    Hash inBed = 0;
    for (const auto& [past, gapM] : met) {
        all += past->stamp;
        inBed += bed && past->order <= bed->order ? past->stamp : 0;
    }
    return hashOf(earthwork.recipe, all, inBed);
}

PastChange describe(const Earthwork& earthwork, double cellM, const std::optional<Churn>& churn,
                    const PastChange* bed) {
    PastChange own{.footprint = earthwork.footprint,
                   .isBlast = earthwork.isBlast,
                   .isChurned = churn.has_value(),
                   .depthM = earthwork.depthM,
                   .fringeM = static_cast<float>(1.5 * cellM),
                   .hollowM = static_cast<float>(earthwork.hollowM),
                   .lowersM = static_cast<float>(earthwork.lowersInDepths * earthwork.depthM),
                   .raisesM = static_cast<float>(earthwork.raisesInDepths * earthwork.depthM)};
    if (churn) {
        own.raisesM =
            static_cast<float>(churn->deepestOnBedM) + (bed && bed->isChurned ? bed->raisesM : 0);
        own.lowersM = 2 * own.raisesM;
    }
    return own;
}

/// Bounds the ground under a change by what it and those that it meets could do alone. Those that
/// churn share one limit; the others add up. Flattening only evens out what is there, but for the
/// tilt of a bowl that lies on the side of another.
void boundHeights(ChangeSummary& summary, const PastChange& own, std::span<const Met> met) {
    constexpr float tiltShare = 0.3F;
    std::array<float, 2> lowM{}; // of the others, and of those that churn
    std::array<float, 2> highM{};
    const auto add = [](std::array<float, 2>& sums, const PastChange& past, float amountM) {
        if (past.isChurned)
            sums[1] = std::max(sums[1], amountM);
        else
            sums[0] += amountM;
    };
    for (const auto& [past, gapM] : met) {
        add(highM, *past, past->raisesM);
        if (gapM + past->footprint.radiusM + own.footprint.radiusM <
            past->hollowM + own.hollowM + past->fringeM + own.fringeM)
            add(lowM, *past, past->lowersM);
    }
    const float tiltM = own.isChurned ? 0 : tiltShare * (lowM[0] + lowM[1]);
    add(lowM, own, own.lowersM);
    add(highM, own, own.raisesM);
    summary.lowM = -lowM[0] - lowM[1];
    summary.highM = highM[0] + highM[1] + tiltM;
}

} // namespace

HistoryWriter::HistoryWriter(History previous, FirstGroundPointer first)
    : m_ground(previous.finalGround().base, previous.finalGround().caches),
      m_previous(std::move(previous)) {
    m_ground.first = std::move(first);
}

struct HistoryWriter::Survey {
    std::int16_t level;
    std::span<const Met> met;
    const PastChange* bed;
    std::optional<Churn> churn;
    PastChange own;
};

HistoryWriter::Survey HistoryWriter::survey(const Earthwork& earthwork) {
    const Lattice& lattice = m_ground.lattice();
    const auto level = static_cast<std::int16_t>(levelFor(earthwork.widthM, lattice));
    const std::vector<Met>& met = m_index.near(earthwork.footprint);
    const PastChange* bed = Churn::bedUnder(earthwork, met);
    const auto churn = Churn::of(earthwork, met, bed);
    return {level, met, bed, churn,
            describe(earthwork, lattice.cellM * spacingOf(level), churn, bed)};
}

void HistoryWriter::addToIndex(PastChange own, std::size_t order) {
    own.change = m_ground.relief.changes()[order].get();
    own.stamp = own.change->summary.stamp;
    own.order = static_cast<std::uint32_t>(order);
    m_index.add(own);
}

ChangePointer HistoryWriter::followPrevious(Time time, const std::string& id,
                                            const Earthwork& earthwork) {
    const auto previous = m_previous.changes();
    if (!m_isFollowing || m_followed.size() == previous.size())
        return nullptr;
    const ChangePointer& old = previous[m_followed.size()];
    // One with a bed has captured that bed's time.
    if (old->recipe != earthwork.recipe || old->id != id ||
        (m_hasRetimed && old->closureStamp != 0))
        return nullptr;
    m_followed.push_back(earthwork);
    if (old->time == time) {
        ++m_reused;
        return old;
    }
    m_hasRetimed = true;
    auto retimed = std::make_shared<Change>(*old);
    retimed->time = time;
    return retimed;
}

void HistoryWriter::indexFollowed() {
    m_isFollowing = false;
    for (std::size_t order = 0; !m_followed.empty(); m_followed.pop_front())
        addToIndex(survey(m_followed.front()).own, order++);
}

const Change& HistoryWriter::append(Time time, const std::string& id, Earthwork earthwork) {
    if (const Hash under =
            m_ground.first ? m_ground.first->summaryIn(earthwork.footprint.bounds()).stamp : 0;
        under != 0)
        earthwork.recipe = hashOf(earthwork.recipe, under);
    if (ChangePointer followed = followPrevious(time, id, earthwork)) {
        m_ground.relief.append(std::move(followed));
        return *m_ground.relief.changes().back();
    }
    indexFollowed();

    const Lattice& lattice = m_ground.lattice();
    const Footprint& footprint = earthwork.footprint;
    const auto [level, met, bed, churn, own] = survey(earthwork);
    const Hash stamp = stampOf(earthwork, met, churn ? bed : nullptr);
    Change change{.time = time,
                  .id = id,
                  .footprint = footprint,
                  .inCells = footprint.inCellsOf(lattice),
                  .flattenCells = earthwork.flattenM / lattice.cellM,
                  .level = level,
                  .isCrowded = met.size() >= crowd,
                  .isBlast = earthwork.isBlast,
                  .isLine = !footprint.isRound(),
                  .recipe = earthwork.recipe,
                  .closureStamp =
                      churn && bed ? hashRange(bed->change->id, hashOf(bed->change->time.count()))
                                   : 0,
                  .summary = {stamp, 0, 0, level, level}};

    ChangePointer kept = findPrevious(change);
    if (!kept) {
        boundHeights(change.summary, own, met);
        change.makePatch = [dig = earthwork.dig, prepare = earthwork.prepare,
                            limits = churn ? std::make_shared<const Churn>(*churn)
                                           : nullptr](const Change& self, const Ground& before) {
            const auto loan = before.caches->loans.find(self.summary.stamp);
            return loan != before.caches->loans.end()
                       ? *loan->second
                       : digPatch(self, prepare, dig, limits.get(), before);
        };
        kept = std::make_shared<const Change>(std::move(change));
    }
    m_ground.relief.append(std::move(kept));
    addToIndex(own, m_ground.relief.changes().size() - 1);
    return *m_ground.relief.changes().back();
}

ChangePointer HistoryWriter::findPrevious(const Change& change) {
    const auto previous = m_previous.changes();
    while (m_nextPrevious < previous.size() && previous[m_nextPrevious]->precedes(change))
        ++m_nextPrevious;
    if (m_nextPrevious == previous.size())
        return nullptr;
    const ChangePointer& old = previous[m_nextPrevious];
    if (change.precedes(*old) || old->summary.stamp != change.summary.stamp ||
        old->closureStamp != change.closureStamp)
        return nullptr;
    ++m_reused;
    return old;
}

History HistoryWriter::finish() && {
    // The previous index has already grown where the views look.
    const bool isSame =
        m_reused == m_previous.changes().size() && m_reused == m_ground.relief.changes().size();
    if (isSame)
        m_ground.relief = m_previous.finalGround().relief;
    return History(std::move(m_ground));
}

} // namespace terrastage
