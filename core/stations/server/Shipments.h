#pragma once

#include "core/basics/Progress.h"
#include "core/sharing/Packing.h"
#include "core/stations/server/Broker.h"

#include <QIODevice>

namespace terrastage {

/// Gives a part by its number.
using PartSource = std::function<Result<QByteArray>(qint64)>;

/// Stores all of a device's bytes.
Result<Shipment> sendShipment(const Broker& broker, QIODevice& source,
                              const Progress& progress = {});
Result<> sendShipment(const Broker& broker, QByteArray bytes, const Progress& progress);
/// By its last part, which a server loses first.
Result<bool> isStored(const Broker& broker, const Shipment& shipment);
PartSource storedPartsOf(const Broker& broker, const Shipment& shipment);

/// Keeps the whole parts that the device already holds. False where parts are missing or damaged.
Result<bool> fetchShipment(const Shipment& shipment, const PartSource& source, QIODevice& target,
                           const Progress& progress = {});
/// Empty where parts are missing or damaged.
Result<QByteArray> fetchShipment(const Shipment& shipment, const PartSource& source,
                                 const Progress& progress = {});

} // namespace terrastage
