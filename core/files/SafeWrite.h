#pragma once

#include "core/basics/Result.h"

#include <QFile>

#include <functional>

namespace terrastage {

// A file is replaced whole or not at all, through any symbolic link. A pipe or a device is written
// to.

/// Has `write` make a draft, with any companions, and puts them in place only if all went well. The
/// old file's journals, overviews and indexes go.
Result<> replaceFile(const QString& path,
                     const std::function<Result<>(const QString& draft)>& write);

Result<> writeFile(const QString& path, const QByteArray& content);

/// Appends all of `source`, which it opens and leaves open.
Result<> copyInto(const QString& path, QFile& source);

/// Before long work that ends in a write.
Result<> checkWritable(const QString& path);

Result<QByteArray> readFile(const QString& path);

inline tl::unexpected<Error> failToWrite(const QString& path, const QString& cause) {
    return fail(Text::tr("%1 could not be written: %2.").arg(path, cause));
}

} // namespace terrastage
