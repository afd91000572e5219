#include "app/FrameFigures.h"

#include "app/Console.h"
#include "core/basics/Numbers.h"
#include "core/statistics/FrameSummary.h"

#include <QJsonObject>

namespace terrastage {

Result<> printFrameFigures(const Run& run, bool asJson) {
    for (const QString& caveat : run.caveats)
        printWarning(caveat);
    constexpr int keyWidth = 24;
    const FrameSummary summary = summariseFrames(run.frames);
    QJsonObject facts;
    QString text;
    for (const Statistic& statistic : statistics()) {
        if (statistic.needsOwnLog && run.ground == 0)
            continue;
        const double value = summary.*statistic.value;
        facts[statistic.key] = value;
        text += QString("%1%2  %3\n")
                    .arg(statistic.key, -keyWidth)
                    .arg(formatFixed(value, statistic.decimals), 8)
                    .arg(statistic.definition);
    }
    for (const auto& [key, value] :
         {std::pair("renderer", run.renderer), {"size", run.size}, {"settings", run.settings}}) {
        if (value.isEmpty())
            continue;
        facts[key] = value;
        text += QString(key).leftJustified(keyWidth) + value + '\n';
    }
    return asJson ? printFacts(facts, true) : printResult(text);
}

} // namespace terrastage
