#include "core/history/HistoryWriter.h"

#include "core/history/Digging.h"

namespace terrastage {
namespace {

/// Each repair in the middle of the index costs a pass over its top. Past this many, it is cheaper
/// to drop the rest and append it again, from cached patches.
constexpr int mostRepairs = 400;

/// A sample moves the ground as far as its neighbours.
double reachPastFootprintM(const Change& change) {
    return 1.5 * change.cellM;
}

bool bearsOn(const Change& earlier, const Footprint& later) {
    return earlier.footprint.gapM(later) < reachPastFootprintM(earlier);
}

void widen(std::vector<Change::LevelRange>& ranges, const Change::LevelRange& range) {
    const auto same = std::ranges::find(ranges, range.level, &Change::LevelRange::level);
    if (same == ranges.end())
        ranges.push_back(range);
    else
        *same = {range.level, std::min(same->lowM, range.lowM), std::max(same->highM, range.highM)};
}

/// Under a change, every level was last written by it or by one that it met.
void summarise(Change& change, const Patch& patch, const std::vector<const Change*>& met) {
    ChangeSummary& summary = change.summary;
    for (const PatchBlock& block : patch.blocks) {
        const auto [lowM, highM] = std::ranges::minmax(block.values.heightsM);
        widen(change.ranges, {block.key.level, std::min(lowM, 0.0F), std::max(highM, 0.0F)});
        change.blocks.push_back(block.key);
        summary.coarsestLevel =
            std::min(summary.coarsestLevel, static_cast<std::int16_t>(block.key.level));
        summary.finestLevel =
            std::max(summary.finestLevel, static_cast<std::int16_t>(block.key.level));
    }
    std::vector<Change::LevelRange> all = change.ranges;
    for (const Change* earlier : met)
        for (const Change::LevelRange& range : earlier->ranges)
            widen(all, range);
    for (const Change::LevelRange& range : all) {
        summary.lowM += range.lowM;
        summary.highM += range.highM;
    }
}

} // namespace

HistoryWriter::HistoryWriter(const History& previous)
    : m_ground(previous.finalGround()), m_previous(previous.changes()) {
    m_changes.reserve(m_previous.size() + 1);
}

const Change& HistoryWriter::append(Time time, const std::string& id, const Earthwork& earthwork) {
    while (hasPrevious() && Cutoff{time, &id}.includes(*m_previous[m_next]))
        retireNext();
    if (hasPrevious() && m_previous[m_next]->time == time && m_previous[m_next]->id == id) {
        const ChangePointer& old = m_previous[m_next];
        if (old->recipe == earthwork.recipe && !m_stale.contains(old.get())) {
            m_changes.push_back(old);
            ++m_next;
            return *old;
        }
        retireNext();
    }
    if (hasPrevious() && ++m_repairs > mostRepairs)
        retireNext();
    m_changes.push_back(makeChange(time, id, earthwork));
    markDownstream(*m_changes.back());
    m_ground.relief.insert(m_changes.back());
    return *m_changes.back();
}

Ground HistoryWriter::groundAt(Time time) {
    while (hasPrevious() && m_previous[m_next]->time <= time)
        retireNext();
    return m_ground.at({time});
}

History HistoryWriter::finish() && {
    if (hasPrevious())
        m_ground.relief.truncate(Cutoff::before(*m_previous[m_next]));
    return History(std::move(m_ground), std::move(m_changes));
}

void HistoryWriter::retireNext() {
    const Change& change = *m_previous[m_next];
    if (++m_repairs > mostRepairs) {
        m_ground.relief.truncate(Cutoff::before(change));
        m_next = m_previous.size();
        return;
    }
    ++m_next;
    m_ground.relief.erase(change);
    markDownstream(change);
}

void HistoryWriter::markDownstream(const Change& change) {
    if (!hasPrevious())
        return;
    const Box2 reach = grown(change.footprint.bounds(), reachPastFootprintM(change));
    for (const Change* other :
         m_ground.relief.changesNear(m_ground.lattice().toCells(reach), Cutoff()))
        if (change.precedes(*other) && bearsOn(change, other->footprint))
            m_stale.insert(other);
}

ChangePointer HistoryWriter::makeChange(Time time, const std::string& id,
                                        const Earthwork& earthwork) const {
    const Lattice& lattice = m_ground.lattice();
    auto change = std::make_shared<Change>();
    change->time = time;
    change->id = id;
    change->footprint = earthwork.footprint;
    change->isBlast = earthwork.isBlast;
    change->depthM = earthwork.depthM;
    change->cellM = lattice.cellM * spacingOf(levelFor(earthwork.widthM, lattice));
    change->recipe = earthwork.recipe;

    const Ground before = m_ground.at(Cutoff::before(*change));
    auto met =
        before.relief.changesNear(lattice.toCells(earthwork.footprint.bounds()), before.cutoff);
    std::erase_if(met,
                  [&](const Change* earlier) { return !bearsOn(*earlier, earthwork.footprint); });
    Hash stamp = earthwork.recipe;
    for (const Change* earlier : met)
        stamp = hashOf(stamp, earlier->summary.stamp);
    change->summary.stamp = stamp;
    change->makePatch = [earthwork, stamp](const Ground& ground) {
        const auto loan = ground.caches->loans.find(stamp);
        return loan != ground.caches->loans.end() ? *loan->second : digPatch(earthwork, ground);
    };
    summarise(*change,
              *before.caches->patches.findOrMake(stamp, [&] { return change->makePatch(before); }),
              met);
    return change;
}

} // namespace terrastage
