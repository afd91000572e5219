#pragma once

#include "core/stations/GroundServer.h"
#include "core/stations/Outbox.h"

namespace terrastage {

/// Takes the digest of a station's ground. The host's answers for its ground; another's compares it
/// with the host's, and repairs it.
class Auditor {
public:
    /// Only the host has `questions`.
    Auditor(const Broker& broker, std::optional<Broker::Inbox> questions, PresenceList& presences,
            Outbox& outbox);

    /// `head` is 0 unless the world is that of the log up to there, and of nothing else.
    void show(const WorldPointer& world, Hash head);
    /// With the host's patches in place of ours, once after they have come.
    WorldPointer takeRepaired();

private:
    void run(const std::stop_token& stop);
    Result<> mark(const World& world, Hash head, const Progress& progress);
    void compare(const World& world, const Progress& progress);
    Result<WorldPointer> repair(const World& world, const Progress& progress) const;

    const Broker& m_broker;
    std::optional<Broker::Inbox> m_questions;
    PresenceList& m_presences;
    Outbox& m_outbox;

    std::mutex m_mutex;
    WorldPointer m_world;
    Hash m_head = 0;
    WorldPointer m_repaired;

    GroundServer m_server;
    GroundMark m_mark;
    std::weak_ptr<const World> m_marked;
    GroundMark m_lastRepaired;
    std::jthread m_thread;
};

} // namespace terrastage
