#pragma once

#include "core/basics/Hash.h"

#include <QCborMap>
#include <QtEndian>

namespace terrastage {

// What the messages between stations have in common. Each is a CBOR map.

/// A station joins only an exercise of its own protocol.
constexpr int protocolVersion = 1;

inline QCborValue packed(Hash hash) {
    return std::bit_cast<qint64>(hash);
}

inline Hash hashIn(const QCborValue& value) {
    return std::bit_cast<Hash>(value.toInteger());
}

inline QByteArray bytesOf(const QCborMap& map) {
    return map.toCborValue().toCbor();
}

/// Empty for bytes that are no map.
inline QCborMap mapOf(const QByteArray& bytes) {
    QCborParserError error;
    const QCborValue value = QCborValue::fromCbor(bytes, &error);
    return error.error == QCborError::NoError ? value.toMap() : QCborMap();
}

/// Compressed where that is worth the time, behind a letter that says which.
inline QByteArray squeezed(const QByteArray& bytes) {
    return bytes.size() < 1000 ? 'p' + bytes : 'z' + qCompress(bytes, 1);
}

/// Empty for damaged bytes.
inline QByteArray unsqueezed(const QByteArray& bytes) {
    constexpr qsizetype mostRatio = 1100; // that zlib can reach
    if (bytes.startsWith('p'))
        return bytes.mid(1);
    if (!bytes.startsWith('z') || bytes.size() < 5 ||
        qFromBigEndian<quint32>(bytes.data() + 1) > mostRatio * bytes.size())
        return {};
    return qUncompress(reinterpret_cast<const uchar*>(bytes.data()) + 1, bytes.size() - 1);
}

/// Names bytes that are too many for one message, and travel in parts.
struct Shipment {
    static constexpr qint64 partBytes = qint64{256} * 1024;

    Hash hash = 0; ///< Of each part in turn, seeded with the hash so far.
    qint64 size = 0;

    qint64 parts() const { return (size + partBytes - 1) / partBytes; }
    QCborMap toMap() const { return {{"hash", packed(hash)}, {"size", size}}; }
    static Shipment in(const QCborValue& map) {
        return {hashIn(map["hash"]),
                std::clamp<qint64>(map["size"].toInteger(), 0, qint64{1} << 40U)};
    }
};

} // namespace terrastage
