#pragma once

#include "app/Arguments.h"

namespace terrastage {

/// The editor itself, which runs where no subcommand is named.
std::unique_ptr<Command> makeEditCommand();

std::unique_ptr<Command> makeNewCommand();
std::unique_ptr<Command> makeImportCommand();
std::unique_ptr<Command> makeTakeCommand();
std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeReportCommand();
std::unique_ptr<Command> makeInfoCommand();
std::unique_ptr<Command> makeProbeCommand();
std::unique_ptr<Command> makeSightCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makeRenderCommand();
std::unique_ptr<Command> makeInjectCommand();
std::unique_ptr<Command> makeBenchCommand();
std::unique_ptr<Command> makeStatsCommand();
std::unique_ptr<Command> makeSweepCommand();
std::unique_ptr<Command> makeExperimentCommand();
std::unique_ptr<Command> makeShareCommand();
std::unique_ptr<Command> makeJoinCommand();

} // namespace terrastage
