#pragma once

// The commands that need no display.

#include "app/commands/arguments.h"

#include <iosfwd>

namespace dabble {

enum ExitCode : std::uint8_t { Success, BadInput, BadUsage };

struct Console {
    std::ostream& out;
    std::ostream& err;
};

bool isCommand(const QString& word);
std::string usageText();

/// `words` starts with the command's name.
ExitCode runCommand(const QStringList& words, const Console& console);

// Each command throws `Error` for bad input and `UsageError` for bad arguments.
ExitCode newCommand(const Arguments& arguments, const Console& console);
ExitCode importCommand(const Arguments& arguments, const Console& console);
ExitCode reloadCommand(const Arguments& arguments, const Console& console);
ExitCode checkCommand(const Arguments& arguments, const Console& console);
ExitCode simulateCommand(const Arguments& arguments, const Console& console);
ExitCode renderCommand(const Arguments& arguments, const Console& console);
ExitCode profileCommand(const Arguments& arguments, const Console& console);
ExitCode testCommand(const Arguments& arguments, const Console& console);
ExitCode playtestCommand(const Arguments& arguments, const Console& console);
ExitCode exportCommand(const Arguments& arguments, const Console& console);
ExitCode bakeCommand(const Arguments& arguments, const Console& console);
ExitCode mergeCommand(const Arguments& arguments, const Console& console);
ExitCode referenceCommand(const Arguments& arguments, const Console& console);

} // namespace dabble
