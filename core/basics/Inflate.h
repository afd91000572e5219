#pragma once

#include <QByteArray>
#include <QtEndian>

namespace terrastage {

/// `qUncompress` for bytes from outside, whose header may ask for gigabytes. Empty for damaged
/// ones.
inline QByteArray inflated(QByteArrayView bytes) {
    constexpr qsizetype maxRatio = 1100; // that zlib can reach
    if (bytes.size() < 4 || qFromBigEndian<quint32>(bytes.data()) > maxRatio * bytes.size())
        return {};
    return qUncompress(reinterpret_cast<const uchar*>(bytes.data()), bytes.size());
}

} // namespace terrastage
