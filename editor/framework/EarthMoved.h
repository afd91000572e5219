#pragma once

#include "core/session/Worker.h"
#include "core/world/CutAndFill.h"
#include "editor/framework/ViewLayer.h"

namespace terrastage {

/// Keeps the cut and fill between two grounds measured and painted, in the background.
class EarthMoved {
public:
    /// `changed` is called whenever there is a new answer.
    explicit EarthMoved(std::function<void()> changed) : m_changed(std::move(changed)) {}

    void ask(const Ground& before, const Ground& after);
    void clear();
    /// The heat map is drawn finest around here.
    void focusOn(const Box2& box);

    const std::optional<CutAndFill>& measured() const { return m_measured; }
    const ViewLayer::Tint& heatMap() const { return m_heatMap; }

private:
    void measure();

    std::function<void()> m_changed;
    std::vector<Ground> m_grounds;
    Box2 m_focus;
    std::optional<Hash> m_question;
    std::optional<CutAndFill> m_measured;
    ViewLayer::Tint m_heatMap;
    Worker m_worker;
};

/// Paints the same for a clip, whenever its grounds or its area have changed.
class ClipHeatMap {
public:
    ViewLayer::Tint of(const Ground& before, const Ground& after, const Box2& area);

private:
    Box2 m_focus;
    Hash m_question = 0;
    ViewLayer::Tint m_heatMap;
};

} // namespace terrastage
