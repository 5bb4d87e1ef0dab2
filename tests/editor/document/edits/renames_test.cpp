#include "core/model/assets/prefab.h"
#include "core/model/checks/check.h"
#include "core/model/io/json_reader.h"
#include "core/model/io/project_files.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/edits/variable_edits.h"
#include "editor/document/subject.h"
#include "tests/support/fixtures.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class RenamesTest : public QObject {
    Q_OBJECT

    /// A project in which every kind of name is used in every kind of place. Each name is
    /// `old_KIND`.
    static Draft draftWithEveryUse() {
        const std::string rules = R"([
            {"when": "enter", "tag": "old_tag"}, {"when": "leave", "tag": "old_prefab"},
            {"when": "collision", "tag": "old_id"}, {"when": "timeline_trigger", "name": "old_timeline"},
            {"when": "input_action", "action": "old_action", "actions": [
                {"kind": "remove", "target": "old_id"}, {"kind": "play_timeline", "timeline": "old_timeline"},
                {"kind": "wait", "seconds": "=count('old_tag') + count('old_prefab') + vars.old_variable"},
                {"kind": "if", "conditions": [{"expression": "entity('old_id') or held('old_action') == true"}],
                 "otherwise": [{"kind": "play_sound", "sound": "old_sound"}]},
                {"kind": "spawn", "prefab": "old_prefab"}, {"kind": "show_dialogue", "text": "{old_variable}!"},
                {"kind": "set_property", "target": "old_id", "property": "sprite.name", "text": "old_sprite"},
                {"kind": "set_property", "target": "old_id", "property": "sprite.sequence", "text": "old_sequence"},
                {"kind": "set_property", "target": "old_id", "property": "sprite.color_map", "text": "old_sprite"},
                {"kind": "set_property", "target": "old_id", "property": "hazard.tag", "text": "old_tag"},
                {"kind": "set_property", "target": "old_id", "property": "text.text", "text": "{old_variable}"},
                {"kind": "set_property", "target": "old_id", "property": "door.level", "text": "old_level"},
                {"kind": "set_property", "target": "old_id", "property": "follower.call_sound", "text": "old_sound"},
                {"kind": "set_property", "target": "old_id", "property": "follower.target", "text": "old_id"}]}])";
        const std::string timelines = R"([{"name": "old_timeline", "events": [
            {"time": 0, "kind": "trigger", "name": "old_timeline"}, {"time": 0, "kind": "particles", "target": "old_id"}],
            "tracks": [{"layer": "old_layer", "property": "opacity", "keys": [{"time": 0, "value": [1]}]},
            {"target": "old_id", "property": "sprite.sequence", "keys": [{"time": 0, "text": "old_sequence"}]},
            {"target": "old_id", "property": "text.text", "keys": [{"time": 0, "text": "{old_variable}"}]},
            {"target": "old_id", "property": "follower.target", "keys": [{"time": 0, "text": "old_id"}]}]}])";
        const std::string properties = R"([{"name": "friend", "entity": "old_id"}])";
        Project project = readProject(
            {{settingsFile,
              R"({"variables": [{"name": "old_variable"}], "actions": [{"name": "old_action"}]})"},
             {"sounds/old_sound.json", "{}"},
             {"scripts/old_script.lua", "return 1\n"},
             {"scripts/user.lua", R"(local one = import("old_script")
                function tick(self)
                  vars.old_variable = vars["old_variable"] + #tagged("old_tag")
                  if pressed("old_action") then spawn("old_prefab", 0, 0) play_sound("old_sound") end
                  set_mission("{old_variable} left")
                  change_level("old_level")
                end)"},
             {"replays/run.json",
              R"({"inputs": [{"tick": 0, "hold": ["old_action"]}], "expect": [{"kind": "reaches", "target": "old_id"}]})"},
             {"prefabs/old_prefab.json",
              R"({"parts": [{"id": "root", "hazard": {"tag": "old_id"}, "rules": )" + rules +
                  "}]}"},
             {"levels/old_level.json",
              R"({"layers": [{"name": "old_layer", "kind": "entities", "properties": )" +
                  properties + R"(}], "properties": )" + properties + R"(, "timelines": )" +
                  timelines + R"(, "entities": [
                 {"id": "old_id", "sprite": {"name": "old_sprite"}, "hazard": {"tag": "old_prefab"}, "text": {}, "door": {},
                  "follower": {}, "tags": {"names": ["old_tag"]}, "layer": "old_layer"},
                 {"id": "band", "rhythm": {"dancer": "old_tag", "opponent": "old_id", "stumble": "old_sequence"}},
                 {"id": "placed", "prefab": "old_prefab", "scripts": [{"name": "old_script"}]}, {"id": "lever", "rules": )" +
                  rules + "}]}"}});
        addTestSprite(project, "old_sprite", 2, 2, 1);
        project.sprites.at("old_sprite").edit().sequences[0] = {
            .name = "old_sequence",
            .steps = {{}},
            .tracks = {{.layer = "old_layer", .property = "opacity", .keys = {{.value = {1}}}}},
            .events = {{.kind = CueKind::Trigger, .name = "old_timeline"}}};
        return {project, {"old_level"}};
    }

    static QString textOf(const Project& project) {
        QString text;
        for (const auto& [name, file] : writeProject(project).written)
            text += QString::fromStdString(name + "\n" + file);
        return text;
    }

    static std::string problemsOf(const Project& project) {
        std::string text;
        for (const Problem& problem : checkProject(project))
            text += problem.text() + "\n";
        return text;
    }

    static void type(Draft& draft, const char* path, const char* text) {
        editSubjects(draft, [&](const Slot& subject) { subject.find(path).set(text); });
    }

private slots:
    void inLuaOnlyNamesAreRenamed() {
        const auto lua = [](const std::string& access) {
            return "-- vars.a\nlocal a, t = 'vars.a', {vars = 1} x = t.vars.a + self.vars.a + "
                   "vars.ab + vars" +
                   access + "\n";
        };
        Project project = Scenario()
                              .file("project.dabble", "{'variables': [{'name': 'a'}]}")
                              .script("s", lua(".a"))
                              .project();
        renameVariable(project, 0, "end");
        QCOMPARE(project.scripts.at("s")->code.text(), lua("[\"end\"]"));
    }

    void aPrefabInAScriptsTableIsRenamedIfScriptsSpawnFromVariables() {
        const auto renamed = [](const std::string& call) {
            Draft draft{Scenario()
                            .file("prefabs/bat.json", "{'parts': [{'id': 'root'}]}")
                            .script("data", "return {'bat'}")
                            .script("waves", call + " send_message('bat')")
                            .project(),
                        {"main"}};
            renameAsset(draft, {Refers::Prefab, "bat"}, "moth");
            return draft.project.scripts.at("data")->code.text() +
                   draft.project.scripts.at("waves")->code.text();
        };
        QCOMPARE(renamed("spawn(list[1], 0, 0)"),
                 "return {'moth'}spawn(list[1], 0, 0) send_message('bat')");
        QCOMPARE(renamed("spawn('bat', 0, 0)"),
                 "return {'bat'}spawn('moth', 0, 0) send_message('bat')");
    }

    void anEntitysVariableIsRenamedInItsRulesAndInThoseThatMeetIt() {
        const auto projectFor = [](const QString& name) {
            return Scenario()
                .add("bat", {}, {1, 1},
                     QString("'variables': [{'name': '%1'}], 'rules': [{'when': 'tick', "
                             "'conditions': [{'expression': 'self.vars.%1 > 0'}]}]")
                         .arg(name))
                .rules(QString("{'when': 'enter', 'tag': 'bat', 'actions': [{'kind': "
                               "'add_to_variable', 'variable': 'other.%1'}]}")
                           .arg(name))
                .project();
        };
        Draft draft{projectFor("hits"), {"main"}};
        draft.select({"bat"});
        renameEntityVariable(draft, "hits", "lives");
        QCOMPARE(textOf(draft.project), textOf(projectFor("lives")));
    }

    void everyUseFollows() {
        const std::map<QString, Change> renames = {
            {"id", [](Draft& d) { renameEntity(d, "old_id", "new_id"); }},
            {"tag",
             [](Draft& d) {
                 d.select({"old_id"});
                 type(d, "tags.names.0", "new_tag");
             }},
            {"action",
             [](Draft& d) {
                 d.select(AssetId());
                 type(d, "actions.0.name", "new_action");
             }},
            {"variable", [](Draft& d) { renameVariable(d.project, 0, "new_variable"); }},
            {"layer",
             [](Draft& d) {
                 d.selection.layer = "old_layer";
                 renameLayer(d, "new_layer");
             }},
            {"timeline", [](Draft& d) { renameSequence(d, {"", 0}, "new_timeline"); }},
            {"sequence", [](Draft& d) { renameSequence(d, {"old_sprite", 0}, "new_sequence"); }},
            {"prefab",
             [](Draft& d) { renameAsset(d, {Refers::Prefab, "old_prefab"}, "new_prefab"); }},
            {"level", [](Draft& d) { renameAsset(d, {Refers::Level, "old_level"}, "new_level"); }},
            {"sound", [](Draft& d) { renameAsset(d, {Refers::Sound, "old_sound"}, "new_sound"); }},
            {"script",
             [](Draft& d) { renameAsset(d, {Refers::Script, "old_script"}, "new_script"); }},
            {"sprite", [](Draft& d) {
                 renameAsset(d, {Refers::Sprite, "old_sprite"}, "new_sprite");
                 renameAsset(d, {Refers::Palette, "old_sprite"}, "new_sprite");
             }}};
        for (const auto& [kind, rename] : renames) {
            Draft draft = draftWithEveryUse();
            // The files are as a search and replace would leave them, so no instance gains an
            // override.
            const QStringList expected =
                textOf(draft.project).replace("old_" + kind, "new_" + kind).split('\n');
            rename(draft);
            QCOMPARE(textOf(draft.project).split('\n'), expected);
        }
    }

    void theCheckWarnsOfEveryUseThatMatchesNothing() {
        const Project whole = draftWithEveryUse().project;
        QVERIFY2(problemsOf(whole).find("old_") == std::string::npos, problemsOf(whole).c_str());
        const std::map<QString, std::function<void(Project&, Level&)>> removals = {
            {"old_id", [](Project&, Level& level) { level.edit("old_id")->id = "x"; }},
            {"old_tag", [](Project&, Level& level) { level.edit("old_id")->tags.reset(); }},
            {"old_variable", [](Project& project, Level&) { project.settings.variables.clear(); }},
            {"old_action", [](Project& project, Level&) { project.settings.actions.clear(); }},
            {"old_sound", [](Project& project, Level&) { project.sounds.clear(); }},
            {"old_layer", [](Project&, Level& level) { level.layers[0].edit().name = "x"; }}};
        for (const auto& [name, remove] : removals) {
            Project project = whole;
            remove(project, project.levels.at("old_level").edit());
            project.levels.at("old_level")
                .edit()
                .entities.erase(project.levels.at("old_level")->entities.begin() + 2);
            const auto problems = checkProject(project);
            const auto reports =
                std::count_if(problems.begin(), problems.end(),
                              [&, quoted = '"' + name.toStdString() + '"'](const Problem& problem) {
                                  return problem.cause.find(quoted) != std::string::npos;
                              });
            QVERIFY2(reports == textOf(project).count(name),
                     qPrintable(name + "\n" + problemsOf(project).c_str()));
        }
    }

    void aNameThatOthersAnswerToIsKeptForThem() {
        Draft draft{projectWith(R"({"id": "coin"}, {"id": "b", "tags": {"names": ["coin"]}},
            {"id": "c", "tags": {"names": ["coin"]}}, {"id": "trap", "hazard": {"tag": "coin"}})"),
                    {"main"}};
        renameEntity(draft, "coin", "gold");
        draft.select({"b"});
        type(draft, "tags.names.0", "gem");
        QCOMPARE(draft.level().find("trap")->hazard->tag, "coin");
        QCOMPARE(draft.level().find("gold")->tags->names, std::vector<std::string>{"coin"});
    }

    void theTagForTilesNamesNoEntity() {
        const std::string ball = R"({"id": "ball", "body": {}, "collider": {},
            "rules": [{"when": "collision", "tag": "tiles", "actions": [{"kind": "remove"}]}]})";
        QVERIFY(problemsOf(projectWith(ball)).find("tiles") == std::string::npos);
        Draft draft{projectWith(ball + R"(, {"id": "tiles"})"), {"main"}};
        renameEntity(draft, "tiles", "roof");
        QCOMPARE(draft.level().find("ball")->rules[0].tag, "tiles");
    }

    void anotherLevelsEntityOfTheSameIdIsLeftAlone() {
        Draft draft = draftWithEveryUse();
        duplicateAsset(draft, {Refers::Level, "old_level"});
        const Project before = draft.project;
        renameEntity(draft, "old_id", "gate");
        QVERIFY(draft.project.levels.at("old_level") == before.levels.at("old_level") &&
                draft.project.prefabs == before.prefabs);
        QCOMPARE(draft.level().find("placed")->rules.back().actions[0].target, "gate");
    }

    void theSamplesLackNothingWithEveryAssetRenamed() {
        for (const QString& sample : sampleNames()) {
            Draft draft{loadSample(sample), {}};
            const Project before = draft.project;
            QCOMPARE(problemsOf(before), "");
            forEachAssetKind([&](const AssetKind& kind, auto) {
                for (const std::string& name : before.names(kind.refers))
                    renameAsset(draft, {kind.refers, name}, name + "x");
            });
            QCOMPARE(problemsOf(draft.project), "");
        }
    }
};

DABBLE_SUITE(RenamesTest);

} // namespace dabble::test

#include "renames_test.moc"
