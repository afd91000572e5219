#pragma once

#include "core/basics/Inflate.h"

namespace terrastage {

/// Compressed where that is worth the time, behind a letter that says which.
inline QByteArray compressed(const QByteArray& bytes) {
    return bytes.size() < 1000 ? 'p' + bytes : 'z' + qCompress(bytes, 1);
}

/// Empty for damaged bytes.
inline QByteArray decompressed(const QByteArray& bytes) {
    if (bytes.startsWith('z'))
        return inflated(QByteArrayView(bytes).sliced(1));
    return bytes.startsWith('p') ? bytes.mid(1) : QByteArray();
}

} // namespace terrastage
