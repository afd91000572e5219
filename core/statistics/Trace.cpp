#include "core/statistics/Trace.h"

#include <algorithm>
#include <numeric>

namespace terrastage {

Trace::Trace(RunPointer run, FrameAxis axis, Value value)
    : m_run(std::move(run)), m_axis(axis), m_value(value) {
    const std::vector<FrameRecord>& frames = m_run->frames;
    const auto placeOf = [&](std::uint32_t number) {
        if (axis == FrameAxis::Number)
            return static_cast<double>(m_run->firstNumber + number);
        return axis == FrameAxis::WallTime ? frames[number].wallS
                                           : toSeconds(frames[number].scenarioTime);
    };
    m_numbers.resize(axis == FrameAxis::ScenarioTime && m_run->ground == 0 ? 0 : frames.size());
    std::iota(m_numbers.begin(), m_numbers.end(), 0);
    if (axis == FrameAxis::ScenarioTime) // the playhead may have gone back
        std::ranges::stable_sort(m_numbers, {}, placeOf);

    m_tree.resize(m_numbers.size());
    for (std::uint32_t index = 0; const std::uint32_t number : m_numbers) {
        m_places.push_back(placeOf(number));
        m_values.push_back(static_cast<float>(value(frames[number])));
        m_tree.push_back({index, index});
        ++index;
    }
    for (std::size_t node = m_numbers.size(); node-- > 1;)
        m_tree[node] = merged(m_tree[2 * node], m_tree[2 * node + 1]);
}

Trace::Extremes Trace::merged(const Extremes& one, const Extremes& other) const {
    return {m_values[other.lowest] < m_values[one.lowest] ? other.lowest : one.lowest,
            m_values[other.highest] > m_values[one.highest] ? other.highest : one.highest};
}

std::pair<std::size_t, std::size_t> Trace::indicesIn(const Span& span) const {
    return {std::ranges::lower_bound(m_places, span.from) - m_places.begin(),
            std::ranges::upper_bound(m_places, span.to) - m_places.begin()};
}

Trace::Extremes Trace::extremesOf(std::size_t first, std::size_t end) const {
    first += m_places.size();
    end += m_places.size();
    Extremes found = m_tree[first];
    for (; first < end; first /= 2, end /= 2) {
        if (first % 2 == 1)
            found = merged(found, m_tree[first++]);
        if (end % 2 == 1)
            found = merged(found, m_tree[--end]);
    }
    return found;
}

std::vector<Trace::Extremes> Trace::thinned(const Span& span, int parts) const {
    auto [first, last] = indicesIn(span);
    std::vector<Extremes> all;
    if (first > 0 && first < m_places.size())
        all.push_back(extremesOf(first - 1, first));
    for (int part = 1; part <= parts; ++part) {
        const std::size_t end =
            part == parts
                ? last
                : std::min(last,
                           indicesIn({span.from, span.from + span.length() * part / parts}).second);
        if (end > first)
            all.push_back(extremesOf(std::exchange(first, end), end));
    }
    if (last > 0 && last < m_places.size())
        all.push_back(extremesOf(last, last + 1));
    return all;
}

} // namespace terrastage
