#include "core/scenario/Yield.h"

#include "core/basics/Numbers.h"

#include <QRegularExpression>

#include <array>

namespace terrastage {
namespace {

constexpr std::array<std::pair<const char*, double>, 4> yieldUnits{
    {{"Mt", 1e9}, {"kt", 1e6}, {"t", 1e3}, {"kg", 1}}};

} // namespace

Result<double> parseYield(const QString& text) {
    // A comma before three digits could as well group thousands, so it is refused.
    static const QRegularExpression form(R"(^\s*([\d.e+]+|\d+,\d\d?)\s*(kg|t|kt|mt)?(\s*tnt)?\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const auto number = parseNumber(match.captured(1).replace(',', '.'));
    if (!number || *number <= 0)
        return fail(
            Text::tr("\"%1\" is not a yield. Write it as 50 kg, 1.5 t, 20 kt or 1 Mt.").arg(text));
    for (const auto& [name, unitKg] : yieldUnits)
        if (match.captured(2).compare(name, Qt::CaseInsensitive) == 0)
            return *number * unitKg;
    return *number;
}

QString formatYield(double yieldKg) {
    const auto* unit = yieldUnits.begin();
    while (yieldKg < unit->second && unit + 1 != yieldUnits.end())
        ++unit;
    return QString::number(yieldKg / unit->second, 'g', 7) + ' ' + unit->first;
}

} // namespace terrastage
