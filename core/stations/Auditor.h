#pragma once

#include "core/stations/GroundDesk.h"
#include "core/stations/Outbox.h"

namespace terrastage {

/// Takes the digest of a station's ground. The host's answers for its ground; another's compares it
/// with the host's, and mends it.
class Auditor {
public:
    /// Only the host has `questions`.
    Auditor(const Broker& broker, std::optional<Broker::Inbox> questions, Roll& roll,
            Outbox& outbox);

    /// `head` is 0 unless the world is that of the log up to there, and of nothing else.
    void show(const WorldPointer& world, Hash head);
    /// With the host's patches in place of ours, once after they have come.
    WorldPointer takeMended();

private:
    void run(const std::stop_token& stop);
    void mark(const World& world, Hash head);
    void compare(const World& world, const Progress& progress);
    Result<WorldPointer> mend(const World& world, const Progress& progress) const;

    const Broker& m_broker;
    std::optional<Broker::Inbox> m_questions;
    Roll& m_roll;
    Outbox& m_outbox;

    std::mutex m_mutex;
    WorldPointer m_world;
    Hash m_head = 0;
    WorldPointer m_mended;

    GroundDesk m_desk;
    GroundMark m_mark;
    std::weak_ptr<const World> m_marked;
    GroundMark m_lastMended;
    std::jthread m_thread;
};

} // namespace terrastage
