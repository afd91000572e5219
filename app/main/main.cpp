#include "app/Arguments.h"
#include "app/Console.h"
#include "core/basics/Listed.h"

namespace terrastage {

using MakeCommand = std::unique_ptr<Command>();

constexpr std::array commandMakers{
    LISTED(MakeCommand, makeEditCommand),   LISTED(MakeCommand, makeNewCommand),
    LISTED(MakeCommand, makeImportCommand), LISTED(MakeCommand, makeInfoCommand),
    LISTED(MakeCommand, makeProbeCommand),  LISTED(MakeCommand, makeExportCommand),
    LISTED(MakeCommand, makeRenderCommand), LISTED(MakeCommand, makeInjectCommand),
    LISTED(MakeCommand, makeBenchCommand),  LISTED(MakeCommand, makeStatsCommand),
    LISTED(MakeCommand, makeSweepCommand),  LISTED(MakeCommand, makeExperimentCommand),
    LISTED(MakeCommand, makeShareCommand),  LISTED(MakeCommand, makeJoinCommand),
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
    return outcome ? 0 : 1;
}
