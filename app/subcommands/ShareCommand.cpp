#include "app/Commands.h"
#include "app/Console.h"
#include "app/StationOptions.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/takes/Takes.h"

#include <unistd.h>

namespace terrastage {

namespace {

class ShareCommand : public Command {
public:
    QString name() const override { return "share"; }
    QString summary() const override {
        return Text::tr("Offer an exercise to other stations and simulators, and run its clock");
    }

    void declare(const Arguments& arguments) override {
        arguments.text("scenario", "FILE", m_path, Text::tr("What arrives is recorded into it"))
            .required();
        const auto server =
            arguments.text("--server", "URL", m_options.address.url,
                           Text::tr("A NATS server or cluster, in place of one of our own"));
        arguments
            .number("--port", "N", m_server.port, 0, 65'535,
                    Text::tr("Of our own server (4422); 0 takes any"))
            .excludes(server);
        arguments
            .text("--listen", "HOST", m_server.host,
                  Text::tr("0.0.0.0 lets other machines in (127.0.0.1)"))
            .excludes(server);
        arguments.text("--take", "NAME", m_take, Text::tr("Go on in this take (none)"));
        m_options.declare(arguments);
    }

    Result<> run() override {
        auto scenario = openScenario(m_path);
        RETURN_IF_FAILED(scenario);
        if (m_take != noTake)
            RETURN_IF_FAILED(reopenTake(*scenario, m_take));
        const auto gateway = m_options.openGateway(*scenario);
        RETURN_IF_FAILED(gateway);
        auto admitted = shareExercise(m_path, std::move(*scenario),
                                      {m_options.address, m_server, m_options.name},
                                      consoleProgress(Text::tr("Sharing")));
        RETURN_IF_FAILED(admitted);
        stopOnlyInOrder();

        HeadlessStation host(m_path, std::move(*admitted), true, printRemark);
        const Station& station = *host.station;
        if (m_take != noTake)
            RETURN_IF_FAILED(reopenTake(host.session.stored(), m_take).map([&](const Edit& edit) {
                host.session.applyExternal(edit);
            }));
        host.session.setClockState({{}, 1, m_take});
        host.tick();
        RETURN_IF_FAILED(host.file.save(consoleProgress(Text::tr("Saving"))));
        RETURN_IF_FAILED(
            printResult(Text::tr("Stations can join %1 at %2").arg(m_path, station.url()) +
                        describeName() + describeToken(station)));
        return m_options.attend(host, gateway->get());
    }

private:
    QString describeName() const {
        const QString& name = m_options.address.exercise;
        return name == Address().exercise ? QString()
                                          : '\n' + Text::tr("They need --exercise %1").arg(name);
    }

    /// Output that is no terminal may be a log.
    QString describeToken(const Station& station) const {
        if (!m_options.address.token.isEmpty())
            return {};
        return '\n' + (isatty(STDOUT_FILENO) != 0
                           ? Text::tr("The token is %1").arg(station.address().token)
                           : Text::tr("The token is in %1").arg(tokenFileOf(m_path)));
    }

    QString m_path;
    QString m_take = noTake;
    ChildServer::Settings m_server;
    StationOptions m_options;
};

} // namespace

std::unique_ptr<Command> makeShareCommand() {
    return std::make_unique<ShareCommand>();
}

} // namespace terrastage
