#include "core/stations/server/Shipments.h"

#include <QBuffer>

namespace terrastage {

namespace {

QByteArray nameOf(const Shipment& shipment, qint64 part) {
    return QByteArray::number(static_cast<qulonglong>(shipment.hash), 16) + '.' +
           QByteArray::number(part);
}

Hash hashOfParts(QIODevice& device) {
    Hash hash = 0;
    device.seek(0);
    for (QByteArray part; !(part = device.read(Shipment::partBytes)).isEmpty();)
        hash = hashRange(part, hash);
    return hash;
}

double shareOf(qint64 part, const Shipment& shipment) {
    return static_cast<double>(part) / static_cast<double>(shipment.parts());
}

} // namespace

Result<Shipment> sendShipment(const Broker& broker, QIODevice& source, const Progress& progress) {
    const Shipment shipment{hashOfParts(source), source.size()};
    source.seek(0);
    for (qint64 part = 0; part < shipment.parts(); ++part) {
        RETURN_IF_FAILED(progress.report(shareOf(part, shipment)));
        RETURN_IF_FAILED(broker.store(nameOf(shipment, part), source.read(Shipment::partBytes)));
    }
    return shipment;
}

Result<> sendShipment(const Broker& broker, QByteArray bytes, const Progress& progress) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return sendShipment(broker, buffer, progress).map([](const Shipment&) {});
}

Result<bool> isStored(const Broker& broker, const Shipment& shipment) {
    return broker.stored(nameOf(shipment, std::max<qint64>(0, shipment.parts() - 1)))
        .map([](const QByteArray& part) { return !part.isEmpty(); });
}

PartSource storedPartsOf(const Broker& broker, const Shipment& shipment) {
    return [&broker, shipment](qint64 part) { return broker.stored(nameOf(shipment, part)); };
}

Result<bool> fetchShipment(const Shipment& shipment, const PartSource& source, QIODevice& target,
                           const Progress& progress) {
    const qint64 first =
        target.size() == shipment.size ? shipment.parts() : target.size() / Shipment::partBytes;
    target.seek(std::min(first * Shipment::partBytes, target.size()));
    for (qint64 part = first; part < shipment.parts(); ++part) {
        RETURN_IF_FAILED(progress.report(shareOf(part, shipment)));
        const auto bytes = source(part);
        RETURN_IF_FAILED(bytes);
        if (bytes->isEmpty())
            return false;
        if (target.write(*bytes) != bytes->size())
            return fail(
                Text::tr("What was fetched could not be kept: %1.").arg(target.errorString()));
    }
    return target.size() == shipment.size && hashOfParts(target) == shipment.hash;
}

Result<QByteArray> fetchShipment(const Shipment& shipment, const PartSource& source,
                                 const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    return fetchShipment(shipment, source, buffer, progress).map([&](bool isWhole) {
        return isWhole ? buffer.data() : QByteArray();
    });
}

} // namespace terrastage
