#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/tables/EventTable.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "core/session/SessionFile.h"
#include "core/world/RecordedOutcome.h"

namespace terrastage {

namespace {

class TakeCommand : public Command {
public:
    QString name() const override { return "take"; }
    QString summary() const override {
        return Text::tr("Record a take on the present plan, or branch from another");
    }

    void declare(const Arguments& arguments) override {
        arguments.text("scenario", "FILE", m_path, Text::tr("The scenario to add to")).required();
        arguments.text("name", "NAME", m_name, Text::tr("The new take's")).required();
        const auto from =
            arguments.text("--from", "OTHER", m_parent,
                           Text::tr("Keep this take's plan, and its inputs up to --at"));
        const auto at = arguments.add(
            "--at", "T", Text::tr("Where the branch parts from it"),
            [this](const QString& text) { return checkTimeForm(m_branchTime = text); });
        from.needs(at);
        at.needs(from);
        const auto again =
            arguments.text("--again", "OTHER", m_original,
                           Text::tr("Run this take's inputs again, on the present plan"));
        again.excludes(from);
        const auto like =
            arguments.text("--like", "OTHER", m_copied,
                           Text::tr("Keep this take's plan and all its inputs, to change some"));
        like.excludes(from);
        like.excludes(again);
        arguments
            .add("--fire", "ID=T", Text::tr("Fire a held event, or move any other, in this take"),
                 [this](const QString& text) -> Result<> {
                     if (text.section('=', 0, -2).trimmed().isEmpty())
                         return fail(
                             Text::tr("\"%1\" is not ID=T, such as bridge=1m30s.").arg(text));
                     m_firings.emplace_back(text.section('=', 0, -2).trimmed(),
                                            text.section('=', -1));
                     return checkTimeForm(m_firings.back().second);
                 })
            .repeated();
        arguments.text("--events", "FILE", m_eventFile,
                       Text::tr("A table of events to stage in this take alone"));
        declareTimeReading(arguments, m_times);
        declareTableOptions(arguments, m_table);
    }

    Result<> run() override {
        RETURN_IF_FAILED(editScenarioFile(
            m_path, [this](Session& session) { return record(session); },
            consoleProgress(Text::tr("Waiting for another program")),
            consoleProgress(Text::tr("Simulating"))));
        return printResult(Text::tr("Recorded \"%1\" in %2.").arg(m_name, m_path));
    }

private:
    Result<> record(Session& session) const {
        const auto apply = [&](const Edit& edit) { return session.tryApply(name(), edit); };
        RETURN_IF_FAILED(start(session.stored()).and_then(apply));
        session.showTake(m_name);
        if (!session.take())
            return viewOf(session.stored(), m_name).map([](const TakeView&) {});
        if (!m_eventFile.isEmpty())
            RETURN_IF_FAILED(stage(session.view()).and_then(apply));
        // One at a time, since a later one may come after an earlier.
        for (const auto& [id, text] : m_firings) {
            const auto time = parseTime(text, {.start = session.scenario().settings.start});
            const Result<> fired = time.and_then([&, event = id.toStdString()](Time at) {
                                           return retimeEvents(session.view(), {{event, at}});
                                       })
                                       .and_then(apply);
            if (!fired)
                return failAt("--fire " + id, fired.error());
        }
        stopOnlyInOrder(); // so that the exit status tells whether the file has changed
        return apply(closeTake(session.stored(), m_name));
    }

    Result<Edit> start(const Scenario& stored) const {
        RETURN_IF_FAILED(checkNewTakeName(stored, m_name));
        if (!m_original.isEmpty()) {
            QStringList dropped;
            auto edit = runAgain(stored, m_original, m_name, dropped);
            if (!dropped.isEmpty())
                printWarning(droppedMessage(dropped));
            return edit;
        }
        if (!m_copied.isEmpty())
            return copyTake(stored, m_copied, m_name);
        if (m_parent.isEmpty())
            return changeTake(stored, m_name, [](Take&) {});
        const auto time = parseTime(m_branchTime, {.start = stored.settings.start});
        if (!time)
            return failAt("--at", time.error());
        if (const Take* parent = stored.findTake(m_parent).value_or(nullptr);
            parent && hasOlderOutcome(*parent, stored))
            printWarning(olderOutcomeMessage(*parent));
        return branchTake(stored, m_parent, *time, m_name);
    }

    Result<Edit> stage(const TakeView& view) const {
        const auto table =
            importTable(tableOfEvents(), m_eventFile, view.scenario, m_times, m_table);
        RETURN_IF_FAILED(table);
        std::vector<Event> events;
        for (const auto& [id, event] : table->events)
            if (event)
                events.push_back(*event);
        return stageEvents(view, events);
    }

    QString m_path;
    QString m_name;
    QString m_parent;
    QString m_branchTime;
    QString m_original;
    QString m_copied;
    std::vector<std::pair<QString, QString>> m_firings;
    QString m_eventFile;
    TimeReading m_times;
    TableOptions m_table;
};

} // namespace

std::unique_ptr<Command> makeTakeCommand() {
    return std::make_unique<TakeCommand>();
}

} // namespace terrastage
