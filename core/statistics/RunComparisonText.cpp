#include "core/statistics/RunComparison.h"

#include <QLocale>

#include <numeric>

namespace terrastage {

namespace {

QString withSign(double value) {
    if (std::abs(value) < 0.05)
        return QLocale().toString(0.0, 'f', 1);
    return (value > 0 ? "+" : "") + QLocale().toString(value, 'f', std::abs(value) < 100 ? 1 : 0);
}

} // namespace

QString describePercent(double percent) {
    return Text::tr("%1 %").arg(withSign(percent));
}

QString describeInterval(const Span& percents) {
    return Text::tr("%1 to %2 %").arg(withSign(percents.from), withSign(percents.to));
}

QString RunComparison::verdict() const {
    const double percent = rate().percent.value_or(0);
    if (!rate().interval)
        return Text::tr("The rate differs by %1. There are too few frames to tell that from noise.")
            .arg(describePercent(percent));
    QString sentence =
        Text::tr("No clear difference: the rate differs by %1, within the noise (%2).");
    if (rate().isBeyondNoise())
        sentence = percent > 0 ? Text::tr("Faster: the rate differs by %1, beyond the noise (%2).")
                               : Text::tr("Slower: the rate differs by %1, beyond the noise (%2).");
    return sentence.arg(describePercent(percent), describeInterval(*rate().interval));
}

QString RunComparison::describeMethod() const {
    if (method == Method::None)
        return {};
    return method == Method::Repeats
               ? Text::tr("The 95 % intervals are from the repeats.")
               : Text::tr("The 95 % intervals are from ten blocks of each run. They miss how the "
                          "machine drifts from run to run, which repeats would show.");
}

QString RunComparison::describeSettings() const {
    const auto shown = [](const QString& value) {
        return value.isEmpty() ? Text::tr("default") : value;
    };
    QStringList parts;
    for (const SettingChange& setting : settings)
        parts << Text::tr("%1 from %2 to %3")
                     .arg(setting.name, shown(setting.base), shown(setting.value));
    return parts.isEmpty() ? Text::tr("No recorded setting differs.")
                           : Text::tr("Changed: %1.").arg(parts.join("; "));
}

QString RunComparison::describeClock() const {
    if (!widestGap)
        return {};
    const QString where = Text::tr("They differ most from %1 to %2, by %3 ms a frame.")
                              .arg(formatClock(fromSeconds(widestGap->seconds.from), 1),
                                   formatClock(fromSeconds(widestGap->seconds.to), 1),
                                   withSign(widestGap->ms - widestGap->baseMs));
    return widestGap->stage ? where + ' ' +
                                  Text::tr("The stage that moves most there is %1.")
                                      .arg(terrastage::stages()
                                               .at(static_cast<std::size_t>(*widestGap->stage))
                                               .title)
                            : where;
}

Plot RunComparison::plotClock(const QString& baseName, const QString& name) const {
    Plot plot{Text::tr("Mean frame time on the scenario's clock"),
              Text::tr("Scenario time, s"),
              Text::tr("Frame time, ms"),
              {},
              {{baseName, Curve::Kind::Dotted, 0}, {name, Curve::Kind::Dotted, 1}}};
    for (const ClockPart& part : clock) {
        const double middle = std::midpoint(part.seconds.from, part.seconds.to);
        plot.curves[0].points.emplaceBack(middle, part.baseMs);
        plot.curves[1].points.emplaceBack(middle, part.ms);
    }
    if (!clock.empty())
        plot.x = {clock.front().seconds.from, clock.back().seconds.to};
    if (widestGap)
        plot.selection = widestGap->seconds;
    plot.subtitle = verdict() + ' ' + describeSettings();
    return plot;
}

} // namespace terrastage
