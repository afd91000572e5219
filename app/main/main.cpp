#include "app/Commands.h"
#include "app/Console.h"

namespace terrastage {

constexpr std::array commandMakers{
    makeEditCommand,       makeNewCommand,   makeImportCommand,  makeInfoCommand,
    makeProbeCommand,      makeSightCommand, makeExportCommand,  makeRenderCommand,
    makeInjectCommand,     makeBenchCommand, makeStatsCommand,   makeSweepCommand,
    makeExperimentCommand, makeTakeCommand,  makeCompareCommand, makeReportCommand,
    makeShareCommand,      makeJoinCommand,
};

namespace {

Result<> run(Command& command, std::unique_ptr<QCoreApplication> application) {
    if (command.screen() == Screen::Window && !hasDisplay())
        return fail(Text::tr("The editor needs a display, and there is none. The subcommands "
                             "need none: see terrastage --help."));
    if (command.screen() != Screen::None) {
        application.reset();
        application = startApplication(command.screen());
    }

    if (command.screen() != Screen::Window)
        catchInterruptions();
    return withinMemory([&] { return command.run(); });
}

} // namespace
} // namespace terrastage

int main(int argc, char** argv) {
    using namespace terrastage;
    auto plain = startApplication(Screen::None); // for help and errors in the user's language
    Commands commands;
    for (const auto makeCommand : commandMakers)
        commands.push_back(makeCommand());
    const auto command = chooseCommand(commands, argc, argv);
    if (!command)
        return command.error();

    const Result<> outcome = run(**command, std::move(plain));
    if (!outcome)
        printError(outcome.error().message);
    return outcome ? 0 : (*command)->statusOfFailure();
}
