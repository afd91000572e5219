#include "core/sharing/Entry.h"

#include <QCborArray>

namespace terrastage {

namespace {

bool isOfKnownProtocol(const QCborMap& message) {
    const qint64 version = integerIn(message["v"]);
    return version >= 1 && version <= protocolVersion;
}

} // namespace

EncodedEntry encodeEntry(const Entry& entry, QByteArray packedRows) {
    constexpr std::size_t maxOverruled = 20;
    QCborMap map{{"v", protocolVersion},
                 {"id", packed(entry.id)},
                 {"previous", packed(entry.previous)},
                 {"station", packed(entry.station)},
                 {"by", entry.author}};
    QCborArray overruled;
    for (const RowKey& key :
         std::span(entry.overruled).first(std::min(entry.overruled.size(), maxOverruled)))
        overruled.append(
            QCborArray{QString::fromStdString(key.table), QString::fromStdString(key.name)});
    if (!overruled.isEmpty())
        map.insert(QString("overruled"), overruled);

    QCborArray supersedes;
    for (const Hash hash : entry.supersedes)
        supersedes.append(packed(hash));
    if (!supersedes.isEmpty())
        map.insert(QString("supersedes"), supersedes);

    const QByteArray rows = packedRows.isEmpty() ? packRows(entry.rows) : std::move(packedRows);
    const bool isInline = rows.size() <= EncodedEntry::maxInline;
    map.insert(QString("rows"), isInline ? QCborValue(rows) : shipmentOf(rows).toMap());
    return {bytesOf(map), isInline ? QByteArray() : rows};
}

Hash previousOf(const QCborMap& message) {
    return isOfKnownProtocol(message) ? hashIn(message["previous"]) : 0;
}

Shipment attachmentOf(const QCborMap& message) {
    return Shipment::in(message["rows"]);
}

std::optional<Entry> decodeEntry(const QCborMap& message, const QByteArray& attachment) {
    auto rows = unpackRows(message["rows"].toByteArray(attachment));
    if (!rows || !isOfKnownProtocol(message))
        return std::nullopt;
    Entry entry{hashIn(message["id"]), hashIn(message["previous"]), hashIn(message["station"]),
                message["by"].toString().left(60), std::move(*rows)};
    for (const QCborValue key : message["overruled"].toArray())
        entry.overruled.push_back(
            {key[0].toString().toStdString(), key[1].toString().toStdString()});
    for (const QCborValue hash : message["supersedes"].toArray())
        entry.supersedes.push_back(hashIn(hash));
    return entry;
}

Shipment shipmentOf(const QByteArray& bytes) {
    Shipment shipment{0, bytes.size()};
    for (qint64 part = 0; part < shipment.parts(); ++part)
        shipment.hash =
            hashRange(bytes.mid(part * Shipment::partBytes, Shipment::partBytes), shipment.hash);
    return shipment;
}

} // namespace terrastage
