#pragma once

#include "core/basics/Result.h"

namespace terrastage {

/// UTF-16 with its mark, UTF-8, or else GBK or Windows-1252, whichever fits.
Result<QString> decodeText(const QByteArray& bytes);

} // namespace terrastage
