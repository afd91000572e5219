#include "core/scenario/UndoHistory.h"

namespace terrastage {

void UndoHistory::record(const QString& title, Edit inverse, bool merges) {
    m_undone.clear();
    Step* last = m_done.empty() ? nullptr : &m_done.back();
    if (merges && last && last->merges && last->title == title &&
        last->edit.hasTargetsOf(inverse)) {
        last->after = ++m_newest;
        return;
    }
    const std::size_t bytes = inverse.bytes();
    m_done.push_back({title, std::move(inverse), ++m_newest, bytes, merges});
    dropOldest();
}

void UndoHistory::dropStepsOverlapping(const Edit& edit) {
    for (std::deque<Step>* steps : {&m_done, &m_undone})
        std::erase_if(*steps, [&](const Step& step) { return step.edit.sharesTargetWith(edit); });
}

void UndoHistory::endStep() {
    if (!m_done.empty())
        m_done.back().merges = false;
}

void UndoHistory::pass(std::deque<Step>& from, std::deque<Step>& to, Scenario& scenario) {
    if (from.empty())
        return;
    swapEdit(scenario, from.back().edit);
    from.back().bytes = from.back().edit.bytes();
    to.push_back(std::move(from.back()));
    from.pop_back();
    endStep();
}

// The newest step always stays, however large.
void UndoHistory::dropOldest() {
    std::size_t bytes = 0;
    for (const Step& step : m_done)
        bytes += step.bytes;
    for (; bytes > m_capBytes && m_done.size() > 1; m_done.pop_front()) {
        bytes -= m_done.front().bytes;
        m_oldest = m_done.front().after;
    }
}

} // namespace terrastage
