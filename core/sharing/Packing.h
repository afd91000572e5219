#pragma once

#include "core/basics/Compression.h"
#include "core/basics/Hash.h"

#include <QCborMap>

namespace terrastage {

// What the messages between stations have in common. Each is a CBOR map.

/// A station joins only an exercise of its own protocol. It reads logs of earlier ones too.
constexpr int protocolVersion = 2;

inline QCborValue packed(Hash hash) {
    return std::bit_cast<qint64>(hash);
}

/// 0 for anything else. Qt would cast a real number, even one that no integer holds.
inline qint64 integerIn(const QCborValue& value) {
    return value.isInteger() ? value.toInteger() : 0;
}

inline Hash hashIn(const QCborValue& value) {
    return std::bit_cast<Hash>(integerIn(value));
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

/// Names bytes that are too many for one message, and travel in parts.
struct Shipment {
    static constexpr qint64 partBytes = qint64{256} * 1024;

    Hash hash = 0; ///< Of each part in turn, seeded with the hash so far.
    qint64 size = 0;

    qint64 parts() const { return (size + partBytes - 1) / partBytes; }
    QCborMap toMap() const { return {{"hash", packed(hash)}, {"size", size}}; }
    static Shipment in(const QCborValue& map) {
        return {hashIn(map["hash"]),
                std::clamp<qint64>(integerIn(map["size"]), 0, qint64{1} << 40U)};
    }
};

} // namespace terrastage
