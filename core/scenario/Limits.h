#pragma once

#include "core/scenario/Event.h"

#include <span>

namespace terrastage {

/// A value of a table's column, and the range that it must lie in.
struct Limit {
    const char* column;
    double value;
    double least;
    double most;
};

inline std::optional<EventFault> findBrokenLimit(std::span<const Limit> limits) {
    for (const Limit& limit : limits)
        if (!(limit.value >= limit.least && limit.value <= limit.most))
            return EventFault{limit.column, Text::tr("%1 is %L2 to %L3, not %L4.")
                                                .arg(limit.column)
                                                .arg(limit.least)
                                                .arg(limit.most, 0, 'f', 0)
                                                .arg(limit.value)};
    return std::nullopt;
}

} // namespace terrastage
