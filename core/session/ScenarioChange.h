#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// Says what has changed, so that a view can redo only that. Valid only during its signal.
struct ScenarioChange {
    /// Those that undo it. They name its rows, and hold them as they were.
    std::vector<const Edit*> inverses = {};
    /// Anything may differ, as when another take is shown.
    bool isAll = false;

    static ScenarioChange all() { return {{}, true}; }

    /// Whether it touches any of these members of Edit.
    bool touches(auto... parts) const {
        return isAll || std::ranges::any_of(inverses, [&](const Edit* edit) {
                   return (isFilled(edit->*parts) || ...);
               });
    }

private:
    static bool isFilled(const auto& part) { return part != std::remove_cvref_t<decltype(part)>(); }
};

/// A test for whether a change touches any of these members of Edit.
auto touching(auto... parts) {
    return [parts...](const ScenarioChange& change) { return change.touches(parts...); };
}

} // namespace terrastage
