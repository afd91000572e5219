#include "app/Console.h"
#include "app/subcommands/Subcommands.h"

using namespace terrastage;

namespace {

constexpr std::array commandMakers{
    makeEditCommand,   makeNewCommand,        makeImportCommand, makeInfoCommand,  makeProbeCommand,
    makeExportCommand, makeRenderCommand,     makeInjectCommand, makeBenchCommand, makeStatsCommand,
    makeSweepCommand,  makeExperimentCommand, makeShareCommand,  makeJoinCommand};

Result<> run(Command& command) {
    if (!command.needsDisplay())
        catchInterruptions();
    return withinMemory([&] { return command.run(); });
}

} // namespace

int main(int argc, char** argv) {
    Commands commands;
    for (const auto makeCommand : commandMakers)
        commands.push_back(makeCommand());
    const auto command = chooseCommand(commands, argc, argv);
    if (!command)
        return command.error();
    const Result<> outcome = run(**command);
    if (!outcome)
        printError(outcome.error().message);
    return outcome ? 0 : 1;
}
