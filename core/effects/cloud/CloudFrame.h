#pragma once

#include "core/effects/cloud/CloudFlow.h"

#include <QByteArray>

namespace terrastage {

/// One step of a cloud, reduced to what drawing needs and compressed.
class CloudFrame {
public:
    // A byte of `distances` is the distance to the cloud's surface, in cells, negative inside.
    // cloud.frag reads it.
    static constexpr float deepestCells = 3;
    static constexpr float levelsPerCell = 16;
    static constexpr double glowsUntilS = 45;

    explicit CloudFrame(const CloudFlow& flow);

    double ageS;
    double cellM;
    CloudFlow::Extent extent;

    QByteArray distances() const { return qUncompress(m_distances); }
    /// Against the hottest spot. Empty once the cloud is too cool to glow.
    QByteArray heats() const { return m_heats.isEmpty() ? QByteArray() : qUncompress(m_heats); }
    std::size_t bytes() const { return m_distances.size() + m_heats.size(); }

private:
    QByteArray m_distances;
    QByteArray m_heats;
};

} // namespace terrastage
