#pragma once

#include "core/stations/PresenceList.h"
#include "core/stations/server/Shipments.h"
#include "core/world/World.h"

#include <deque>

namespace terrastage {

/// Where the host answers stations that ask for its ground itself. An answer is fetched in parts.
class GroundServer {
public:
    /// Gives what answers a question.
    QByteArray answer(const QByteArray& question, const WorldPointer& world, Time time);

    /// The host's ground as its clock now has it, as one patch on the base.
    static Result<QByteArray> askFolded(const Broker& broker, const Progress& progress);
    static Result<QByteArray> askIndex(const Broker& broker, const Progress& progress);
    static Result<QByteArray> askPatches(const Broker& broker, const QStringList& ids,
                                         const Progress& progress);

private:
    std::deque<std::pair<Hash, QByteArray>> m_answers;
    /// A station that is kept waiting asks again.
    QByteArray m_lastQuestion;
    QByteArray m_lastAnswer;
};

} // namespace terrastage
