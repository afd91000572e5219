#pragma once

#include "core/session/Session.h"

#include <mutex>

namespace terrastage {

/// Takes remarks from any thread to the session's.
class Outbox {
public:
    void post(const Remark& remark) {
        constexpr std::size_t maxHeld = 50;
        const std::scoped_lock lock(m_mutex);
        if (m_remarks.size() < maxHeld &&
            (m_remarks.empty() || m_remarks.back().text != remark.text))
            m_remarks.push_back(remark);
    }

    void deliverTo(Session& session) {
        std::unique_lock lock(m_mutex);
        const std::vector<Remark> remarks = std::exchange(m_remarks, {});
        lock.unlock();
        for (const Remark& remark : remarks)
            session.tell(remark);
    }

private:
    std::mutex m_mutex;
    std::vector<Remark> m_remarks;
};

} // namespace terrastage
