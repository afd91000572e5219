#pragma once

#include <QString>

namespace terrastage {

/// A usual side's name in the user's language, and any other as it is; and back.
QString titleOfSide(const QString& side);
QString sideTitled(const QString& title);

} // namespace terrastage
