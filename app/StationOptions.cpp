#include "app/StationOptions.h"

#include "app/Console.h"
#include "core/scenario/takes/Takes.h"

namespace terrastage {

using namespace std::chrono_literals;

std::vector<Arguments::Option> StationOptions::declare(const Arguments& arguments) {
    arguments.text("--token", "T", address.token,
                   Text::tr("Lets stations in. TERRASTAGE_TOKEN keeps it off the command line"));
    arguments.text("--exercise", "NAME", address.exercise,
                   Text::tr("Where a server holds several (exercise)"));
    arguments.text("--name", "NAME", name, Text::tr("This station's, for the others"));
    arguments.text("--credentials", "FILE", address.credentialsFile,
                   Text::tr("A NATS .creds file"));
    arguments.text("--tls-ca", "FILE", address.authorityFile,
                   Text::tr("Who signed the server's certificate"));
    arguments.text("--tls-cert", "FILE", address.certificateFile,
                   Text::tr("This station's certificate"));
    arguments.text("--tls-key", "FILE", address.keyFile, Text::tr("Its key"));
    return {arguments.number("--seconds", "N", seconds, 0.0, 1e7, Text::tr("End after this long")),
            arguments.text("--dis", "HOST:PORT", dis.listenOn, Text::tr("Listen for DIS there")),
            arguments.text("--dis-out", "HOST:PORT", dis.sendTo,
                           Text::tr("Send our events and actors there")),
            arguments.number("--dis-exercise", "N", dis.exercise, 1, 255,
                             Text::tr("Hear and send only this one (1)")),
            arguments.number("--dis-version", "N", dis.version, 5, 7, Text::tr("To send (7)")),
            arguments.number("--dis-site", "N", dis.site, 1, 65'534, Text::tr("Ours (1)")),
            arguments.number("--dis-application", "N", dis.application, 1, 65'534,
                             Text::tr("Ours (3101)"))};
}

Result<std::unique_ptr<Gateway>> StationOptions::openGateway(const Scenario& scenario) const {
    if (dis.listenOn.isEmpty() && dis.sendTo.isEmpty())
        return nullptr;
    return Gateway::open(dis, scenario.system);
}

Result<> StationOptions::attend(HeadlessStation& member, Gateway* gateway) const {
    const Station& station = *member.station;
    Session& session = member.session;
    SessionFile& file = member.file;
    const QDeadlineTimer end = seconds ? QDeadlineTimer(std::lround(1000 * *seconds))
                                       : QDeadlineTimer(QDeadlineTimer::Forever);

    for (QDeadlineTimer nextSave(5s);
         !isInterrupted() && !end.hasExpired() && !station.state().hasEnded;
         std::this_thread::sleep_for(10ms)) {
        if (gateway)
            gateway->serve(session);
        file.mergeOutsideChanges();
        member.tick();
        if (!nextSave.hasExpired() || !file.needsSave())
            continue;
        // The station's copy of the log has it all, so a save that fails here loses nothing.
        Stopwatch watch;
        bool isBusy = false; // with another writer, which the exercise must not wait for
        if (const Result<> saved = file.save(Progress([&](double) { return !(isBusy = true); }));
            !saved && !isBusy)
            printWarning(saved.error().message);
        nextSave.setRemainingTime(5000 + std::lround(20 * watch.lapMs()));
    }
    if (gateway) {
        gateway->drain(session);
        printRemark({gateway->report(), false});
    }
    file.mergeOutsideChanges();
    if (station.isHost() && station.leads())
        session.applyExternal(closeTake(session.stored(), session.takeName()));
    const QDeadlineTimer grace(3s);
    Result<> settled =
        station.waitUntilSettled(Progress([&](double) { return !grace.hasExpired(); }));
    member.tick();
    RETURN_IF_FAILED(file.save());
    if (station.state().hasEnded)
        return settled;
    if (station.state().unsent > 0)
        printWarning(Text::tr("Some changes have not reached the exercise. They are in the file, "
                              "and are sent next time."));
    return {};
}

void printRemark(const Remark& remark) {
    if (remark.isWarning)
        printWarning(remark.text);
    else
        printNote(remark.text);
}

} // namespace terrastage
