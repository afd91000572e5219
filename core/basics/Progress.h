#pragma once

#include "core/basics/Result.h"

#include <functional>

namespace terrastage {

/// Tells the caller of a long job how far it has got, and lets the caller cancel it.
class Progress {
public:
    /// Gets the share that is done, on the job's thread, and returns whether to go on.
    using Listener = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Fails once the job is cancelled.
    [[nodiscard]] Result<> report(double share) const {
        if (m_listener && !m_listener(share))
            return fail(Text::tr("Cancelled."));
        return {};
    }

    /// For a step that covers this part of the job.
    Progress part(double from, double to) const {
        return Progress([whole = *this, from, to](double share) {
            return whole.report(from + share * (to - from)).has_value();
        });
    }

private:
    Listener m_listener;
};

} // namespace terrastage
