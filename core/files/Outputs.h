#pragma once

#include "core/basics/Result.h"

#include <QStringList>

namespace terrastage {

/// A file that a command is about to write.
struct Output {
    QString path;        ///< Empty where it is not asked for.
    QStringList endings; ///< Of the files of its kind.
};

/// An output may replace a file of its own kind. With `force` it may also replace a scenario or a
/// file of another kind. It never replaces an input, or another output.
Result<> checkOutputs(const std::vector<Output>& outputs, const QStringList& inputs, bool force);

/// Through any links. Neither need exist yet.
bool isSameFile(const QString& one, const QString& other);

} // namespace terrastage
