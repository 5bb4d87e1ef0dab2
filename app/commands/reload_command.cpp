#include "app/commands/commands.h"
#include "app/commands/opened_project.h"
#include "editor/formats/reload/sources.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace dabble {

ExitCode reloadCommand(const Arguments& arguments, const Console& console) {
    OpenedProject opened(arguments);
    ExitCode result = Success;
    const Project before = opened.project;
    for (const Source& source : sourcesToReload(before)) {
        const Reload reload = reloadSource(opened.project, source, opened.trust());
        if (reload.outcome == Reload::Outcome::Unchanged)
            continue;
        if (reload.outcome != Reload::Outcome::Changed) {
            Problem problem = whyNotReloaded(source, reload);
            problem.isError = reload.outcome == Reload::Outcome::Failed;
            result = problem.isError ? BadInput : result;
            opened.report(std::move(problem), console.err);
        }
        for (const std::string& note : reload.notes)
            console.err << source.file << ": " << note << '\n';
        for (const std::string& clash : reload.clashes)
            console.err << source.file << ": "
                        << std::string(translate("commands", "clash: %1").arg(clash)) << '\n';
    }
    opened.save();
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        for (const auto& [name, asset] : opened.project.*member) {
            if ((before.*member).contains(name) && (before.*member).at(name) == asset)
                continue;
            if (arguments.has("json"))
                console.out << nlohmann::ordered_json{{"kind", kind.name}, {"name", name}}.dump()
                            << '\n';
            else
                console.out << kind.name << ' ' << name << '\n';
        }
    });
    return result;
}

} // namespace dabble
