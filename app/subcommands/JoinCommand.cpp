#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "app/StationOptions.h"
#include "core/files/Exports.h"
#include "core/files/Outputs.h"
#include "core/files/tables/EventTable.h"

#include <QDir>
#include <QJsonObject>

namespace terrastage {

namespace {

class JoinCommand : public Command {
public:
    QString name() const override { return "join"; }
    QString summary() const override {
        return Text::tr("Keep a copy of a shared exercise, and add events to it");
    }

    void declare(const Arguments& arguments) override {
        arguments.text("url", "URL", m_options.address.url, Text::tr("As share printed it"))
            .required();
        arguments.text("scenario", "FILE", m_path, Text::tr("It is made, or brought up to date"))
            .required();
        arguments.text(
            "--send", "EVENTS.csv", m_events,
            Text::tr("Add these events. One with an id that is there replaces that event"));
        arguments.text("--ground", "FILE.tif", m_ground,
                       Text::tr("First write the host's present ground, from its folded changes"));
        declareTableOptions(arguments, m_table);
        declareForce(arguments, m_force);
        const auto once = arguments.flag("--once", m_once, Text::tr("Quit once up to date"));
        arguments.flag("--json", m_json, Text::tr("For scripts"));
        for (const Arguments::Option& option : m_options.declare(arguments))
            option.excludes(once);
    }

    Result<> run() override {
        RETURN_IF_FAILED(checkOutputs({{m_ground, {"tif", "tiff"}}}, {m_path, m_events}, m_force));
        stopOnlyInOrder();
        const bool isNew = !QFile::exists(m_path);
        Result<> outcome = takePart();
        if (isNew && m_hasFailedToArrive) {
            QFile::remove(m_path);
            QDir(exerciseFolderOf(m_path)).removeRecursively();
        }
        return outcome;
    }

private:
    Result<> takePart() {
        auto admitted = joinExercise(m_path, m_options.address, m_options.name,
                                     consoleProgress(Text::tr("Joining")));
        RETURN_IF_FAILED(admitted);
        HeadlessStation member(m_path, std::move(*admitted), !m_once, printRemark);
        const Station& station = *member.station;
        const auto gateway = m_options.openGateway(member.session.stored());
        const Result<> arrived =
            gateway.and_then([&](const auto&) { return arrive(station, member.session); })
                .and_then([&] {
                    member.tick();
                    return member.file.save(consoleProgress(Text::tr("Saving")));
                });
        m_hasFailedToArrive = !arrived;
        RETURN_IF_FAILED(arrived);
        if (!m_once)
            RETURN_IF_FAILED(m_options.attend(member, gateway->get()));
        return printFacts({{"received_events", static_cast<qint64>(station.eventsReceived())},
                           {"received_bytes", static_cast<qint64>(station.bytesReceived())},
                           {"log_entries", static_cast<qint64>(station.state().position)}},
                          m_json);
    }

    static void warnOfReplacing(const Edit& edit, const Events& present) {
        std::vector<EventId> ids;
        for (const auto& [id, event] : edit.events)
            if (present.contains(id) && present.at(id) != event)
                ids.push_back(id);
        if (!ids.empty())
            printWarning(
                Text::tr("These ids were in the exercise, and their events are replaced: %1")
                    .arg(joinIds(ids)));
    }

    Result<> arrive(const Station& station, Session& session) const {
        auto edit = m_events.isEmpty()
                        ? Edit()
                        : importTable(tableOfEvents(), m_events, session.stored(), {}, m_table);
        RETURN_IF_FAILED(edit);
        RETURN_IF_FAILED(checkEdit(session.stored(), *edit));
        if (!m_ground.isEmpty())
            RETURN_IF_FAILED(station
                                 .fetchFoldedWorld(session.stored(),
                                                   consoleProgress(Text::tr("Fetching the ground")))
                                 .and_then([this](const WorldPointer& world) {
                                     return exportDem(m_ground, *world, {}, {});
                                 }));
        giveUids(session.stored(), *edit);
        warnOfReplacing(*edit, session.stored().events);
        RETURN_IF_FAILED(session.tryApply(name(), std::move(*edit)));
        return station.waitUntilSettled(consoleProgress(Text::tr("Sending")));
    }

    QString m_path;
    QString m_events;
    QString m_ground;
    TableOptions m_table;
    bool m_force = false;
    bool m_once = false;
    bool m_json = false;
    bool m_hasFailedToArrive = false;
    StationOptions m_options;
};

} // namespace

std::unique_ptr<Command> makeJoinCommand() {
    return std::make_unique<JoinCommand>();
}

} // namespace terrastage
