#include "core/scenario/SideTitles.h"

#include "core/scenario/Entity.h"

namespace terrastage {
namespace {

/// In the order of `usualSides`.
QStringList usualSideTitles() {
    return {Text::tr("blue"), Text::tr("red"), Text::tr("green"), Text::tr("yellow"),
            Text::tr("neutral")};
}

} // namespace

QString titleOfSide(const QString& side) {
    return usualSideTitles().value(usualSides().indexOf(side), side);
}

QString sideTitled(const QString& title) {
    return usualSides().value(usualSideTitles().indexOf(title), title);
}

} // namespace terrastage
