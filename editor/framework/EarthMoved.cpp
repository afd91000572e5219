#include "editor/framework/EarthMoved.h"

namespace terrastage {

namespace {

/// With a margin, so that small moves of the camera paint nothing anew.
Box2 refocused(const Box2& focus, const Box2& box) {
    return focus.contains(box) && focus.diagonal().norm() < 3 * box.diagonal().norm()
               ? focus
               : grown(box, 0.2 * box.sizes().maxCoeff());
}

Hash questionOf(const Ground& before, const Ground& after, const Box2& focus) {
    return hashOf(before.summary().stamp, after.summary().stamp, focus.min().x(), focus.max().y());
}

ViewLayer::Tint heatMapOf(const Ground& before, const Ground& after, const CutAndFill& moved,
                          const Box2& focus) {
    const Box2 changes = grown(moved.bounds, 1);
    const Box2 box = focus.isEmpty() ? changes : changes.intersection(focus);
    if (moved.bounds.isEmpty() || box.isEmpty() || box.volume() <= 0)
        return nullptr;
    return std::make_shared<const Raster<Texel>>(
        paintCutAndFill(before, after, box, std::max(moved.deepestCutM, moved.highestFillM) / 2));
}

} // namespace

void EarthMoved::ask(const Ground& before, const Ground& after) {
    m_grounds = {before, after};
    measure();
}

void EarthMoved::clear() {
    m_worker.abandon();
    m_grounds.clear();
    m_question.reset();
    m_measured.reset();
    m_heatMap.reset();
}

void EarthMoved::focusOn(const Box2& box) {
    m_focus = refocused(m_focus, box);
    if (!m_grounds.empty())
        measure();
}

void EarthMoved::measure() {
    if (const Hash question = questionOf(m_grounds[0], m_grounds[1], m_focus);
        std::exchange(m_question, question) == question)
        return;
    m_worker.replaceWaiting([this, before = m_grounds[0], after = m_grounds[1],
                             focus = m_focus](const Progress& progress) -> Worker::Finish {
        const auto answer = withinMemory([&] {
            return measureCutAndFill(before, after, progress).map([&](const CutAndFill& moved) {
                return std::pair(moved, heatMapOf(before, after, moved, focus));
            });
        });
        return [this, answer] {
            m_measured = answer ? std::optional(answer->first) : std::nullopt;
            m_heatMap = answer ? answer->second : nullptr;
            m_changed();
        };
    });
}

ViewLayer::Tint ClipHeatMap::of(const Ground& before, const Ground& after, const Box2& area) {
    m_focus = refocused(m_focus, area);
    if (const Hash question = questionOf(before, after, m_focus);
        std::exchange(m_question, question) != question)
        m_heatMap = heatMapOf(before, after,
                              measureCutAndFill(before, after).value_or(CutAndFill()), m_focus);
    return m_heatMap;
}

} // namespace terrastage
