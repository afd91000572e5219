#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/package/ScenarioFile.h"
#include "core/world/Comparison.h"

#include <QJsonArray>

namespace terrastage {

namespace {

QJsonObject asJson(const ActorComparison& actor, Time time) {
    QJsonObject json{{"id", toText(actor.entity().id)},
                     {"apart_m", actor.apartM ? QJsonValue(*actor.apartM) : QJsonValue()}};
    for (std::size_t side = 0; const QString suffix : {"_a", "_b"}) {
        const ActorRecord* record = actor.records.at(side++);
        json["state" + suffix] =
            record ? QJsonValue(nameOf(activityOf(*record, time))) : QJsonValue();
        json["damage" + suffix] = record ? QJsonValue(record->damageAt(time)) : QJsonValue();
    }
    return json;
}

QString asText(const Comparison& compared) {
    QStringList lines{
        compared.firstDifference
            ? Text::tr("They first differ at %1.").arg(formatClock(*compared.firstDifference))
            : Text::tr("They have the same events and inputs."),
        Text::tr("At %1, from the first's ground to the second's: %L2 m³ cut, %L3 m³ filled.")
            .arg(formatClock(compared.time))
            .arg(compared.moved.cutM3, 0, 'f', 0)
            .arg(compared.moved.fillM3, 0, 'f', 0)};
    for (const ActorComparison& actor : compared.actors) {
        const QString first = describeState(actor.records[0], compared.time);
        const QString second = describeState(actor.records[1], compared.time);
        if (first != second || actor.apartM.value_or(0) >= 0.5)
            lines.append(
                Text::tr("%1: %2, against %3.").arg(titleOf(actor.entity()), first, second) +
                (actor.apartM ? ' ' + Text::tr("%L1 m apart.").arg(*actor.apartM, 0, 'f', 0)
                              : QString()));
    }
    return lines.join('\n');
}

class CompareCommand : public Command {
public:
    QString name() const override { return "compare"; }
    QString summary() const override {
        return Text::tr("Compare two takes, or a take and the plan");
    }

    void declare(const Arguments& arguments) override {
        arguments.text("scenario", "FILE", m_path, Text::tr("A scenario, such as exercise.gpkg"))
            .required();
        arguments.text("a", "A", m_takes[0], Text::tr("A take, or none for the plan")).required();
        arguments.text("b", "B", m_takes[1], Text::tr("Another")).required();
        arguments.add("--time", "T", Text::tr("By default when both have ended"),
                      [this](const QString& text) { return checkTimeForm(m_time = text); });
        arguments.flag("--json", m_json, Text::tr("For scripts"));
    }

    Result<> run() override {
        const auto stored = openScenario(m_path);
        RETURN_IF_FAILED(stored);
        RETURN_IF_FAILED(stored->findTake(m_takes[0]).and_then([&](const Take*) {
            return stored->findTake(m_takes[1]);
        }));
        const auto first = wholeWorldOf(*stored, m_takes[0]);
        RETURN_IF_FAILED(first);
        const auto second = wholeWorldOf(*stored, m_takes[1], *first);
        RETURN_IF_FAILED(second);
        const auto time = m_time.isEmpty()
                              ? std::max((*first)->endOfRecord(), (*second)->endOfRecord())
                              : resolveTime(m_time, (*first)->scenario());
        RETURN_IF_FAILED(time);
        const auto compared =
            compareWorlds(**first, **second, *time, consoleProgress(Text::tr("Digging")));
        RETURN_IF_FAILED(compared);
        RETURN_IF_FAILED(stored->base->checkReads());
        if (!m_json)
            return printResult(asText(*compared));

        QJsonArray actors;
        for (const ActorComparison& actor : compared->actors)
            actors.append(asJson(actor, *time));
        return printFacts(
            {{"time", toSeconds(*time)},
             {"first_difference", compared->firstDifference
                                      ? QJsonValue(toSeconds(*compared->firstDifference))
                                      : QJsonValue()},
             {"cut_m3", compared->moved.cutM3},
             {"fill_m3", compared->moved.fillM3},
             {"actors", actors}},
            true);
    }

private:
    QString m_path;
    std::array<QString, 2> m_takes;
    QString m_time;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeCompareCommand() {
    return std::make_unique<CompareCommand>();
}

} // namespace terrastage
