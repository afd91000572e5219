#pragma once

#include "core/basics/Picture.h"
#include "core/basics/Result.h"

namespace terrastage {

/// Fails unless the path ends in .png or .bmp, and that format can hold such pixels.
Result<> checkPicturePath(const QString& path, PixelFormat format);

Result<> writePicture(const QString& path, const Picture& picture);
Result<QByteArray> pngOf(const Picture& picture);

} // namespace terrastage
