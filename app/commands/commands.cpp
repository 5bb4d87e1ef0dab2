#include "app/commands/commands.h"

#include "core/model/schema/problem.h"

#include <array>
#include <ostream>

namespace dabble {
namespace {

struct Command {
    const char* name;
    const char* usage;
    ExitCode (*run)(const Arguments&, const Console&);
};

constexpr std::array commands = {
    Command{"new", "DIR [--template NAME]", newCommand},
    Command{
        "import",
        "PROJECT FILE... [--colors N | --full-color | --palette NAME] [--dither ordered|diffusion] "
        "[--merge-strays] [--grid WxH|auto [--margin N] [--spacing N] | --islands] [--numbered] "
        "[--as-palette] [--dialect zzfx|zzfxm] [--size N] [--characters TEXT] [--replace | "
        "--keep-both | --merge] [--json]",
        importCommand},
    Command{"reload", "PROJECT [--json]", reloadCommand},
    Command{"check", "PROJECT", checkCommand},
    Command{"simulate",
            "PROJECT --ticks N [--level NAME] [--replay FILE] [--every K] [--set PATH=JSON]...",
            simulateCommand},
    Command{
        "render",
        "PROJECT -o FILE ([--level NAME] [--map] [--tick N] [--replay FILE] [--set PATH=JSON]... | "
        "--sprite NAME [--frame N] | --sound NAME | --song NAME)",
        renderCommand},
    Command{"profile",
            "PROJECT --ticks N [--level NAME] [--warmup N] [--threads N] [--replay FILE] "
            "[--set PATH=JSON]...",
            profileCommand},
    Command{
        "export",
        "PROJECT (--format bundle|web|windows|linux|atlas|js|tiled|godot|love|phaser|zzfx|zzfxm -o "
        "PATH | "
        "--preset NAME | --all) "
        "[--budget BYTES] [--drop-unused] [--encoding smallest|latin1|base64|arithmetic] "
        "[--indexed] [--no-trim] [--keep-duplicates] [--padding N] [--extrude N] [--page-size N] "
        "[--level NAME | --sound NAME | --song NAME] [--replace]",
        exportCommand},
    Command{"bake",
            "PROJECT (--entity ID [--level NAME] [--emitter N | --only ripples|caustics] [--speed "
            "N] | --sprite NAME "
            "[--sequence NAME] | --replay FILE [--from TICK] --to TICK [--transparent]) "
            "(-o PATH [--preset NAME] | --into NAME) [--fps N] [--seconds N] [--directions 1|4|8] "
            "[--opaque] "
            "[--replace]",
            bakeCommand},
    Command{"test", "PROJECT", testCommand},
    Command{"playtest",
            "PROJECT [--level NAME] [--seconds N | --ticks N] [--seed N] [--threads N] [--save "
            "NAME [--replace]] [--json]",
            playtestCommand},
    Command{"merge", "BASE OURS THEIRS", mergeCommand},
    Command{"reference", "[--strings] [-o FILE]", referenceCommand},
};

const Command* findCommand(const QString& word) {
    for (const Command& command : commands)
        if (word == command.name)
            return &command;
    return nullptr;
}

std::string usageLine(const Command& command) {
    return std::string("  dabble ") + command.name + " " + command.usage + "\n";
}

} // namespace

bool isCommand(const QString& word) {
    return findCommand(word) != nullptr;
}

std::string usageText() {
    std::string text = std::string(translate("commands", "Open the editor:")) +
                       "\n  dabble [PROJECT]\n\n" +
                       std::string(translate("commands", "These commands need no display:")) + "\n";
    for (const Command& command : commands)
        text += usageLine(command);
    return text + "\n" +
           std::string(translate(
               "commands",
               "With --trust, any of them lets the project's own paths lead outside it.")) +
           "\n";
}

ExitCode runCommand(const QStringList& words, const Console& console) {
    const Command& command = *findCommand(words.front());
    if (words.contains("--help") || words.contains("-h")) {
        console.out << usageLine(command);
        return Success;
    }
    try {
        return command.run(Arguments(QString(command.usage) + " [--trust]", words.mid(1)), console);
    } catch (const UsageError& error) {
        console.err << "dabble " << command.name << ": " << error.what() << '\n'
                    << usageLine(command);
        return BadUsage;
    } catch (const Error& error) {
        console.err << error.what() << '\n';
        return BadInput;
    }
}

} // namespace dabble
