#pragma once

#include "core/scenario/Scenario.h"
#include "core/stations/server/Shipments.h"

namespace terrastage {

/// What a host leaves on the server once stations can join.
struct Offer {
    qint64 protocol = protocolVersion;
    Hash exercise = 0;
    Hash ground = 0;  ///< The base's own hash.
    Shipment base;    ///< A scenario file with nothing on its ground.
    QByteArray proof; ///< That a station knows the token, on a server that asks for something else.

    /// None where nothing is shared.
    static Result<std::optional<Offer>> read(const Broker& broker);
    /// Sends the base too, unless an earlier offer has.
    static Result<> make(const Broker& broker, const Scenario& bare, const QString& token,
                         const Progress& progress);

    Result<> checkFor(const QString& token) const;
    /// A fetch that was cut short leaves its parts in the folder, and goes on from them.
    Result<> fetchBase(const Broker& broker, const QString& folder, const QString& path,
                       const Progress& progress) const;
};

} // namespace terrastage
