#pragma once

#include "core/basics/Result.h"

#include <functional>

namespace terrastage {

/// Has `write` make a file beside `path`, and puts it in place only if all went well.
Result<> replaceFile(const QString& path,
                     const std::function<Result<>(const QString& draft)>& write);

/// The whole content, or the old file.
Result<> writeFile(const QString& path, const QByteArray& content);

Result<QByteArray> readFile(const QString& path);

inline tl::unexpected<Error> failToWrite(const QString& path, const QString& cause) {
    return fail(Text::tr("%1 could not be written: %2.").arg(path, cause));
}

} // namespace terrastage
