#include "editor/document/lua_completion.h"

#include "core/model/queries/animation_rules.h"
#include "core/model/queries/name_uses.h"
#include "core/model/queries/variables.h"
#include "core/model/scripts/lua_tokens.h"
#include "editor/document/lua_definitions.h"
#include "editor/document/text.h"

#include <QMap>
#include <QRegularExpression>
#include <set>

namespace dabble {
namespace {

/// What `luaDefinitions` says.
struct Vocabulary {
    /// By what stands before the word: nothing, a colon, a class and a dot, or a library and a dot.
    QMap<QString, QStringList> words;
    QMap<QString, QString> tips; ///< By a function's name, after its colon if it is a method.

    Vocabulary() {
        static const QRegularExpression entry(
            R"(^(?:---@class (?<class>\w+)|---@field (?<field>\w+)|(?<global>\w+) = |function (?<method>Entity:)?(?<call>(?<name>\w+)\(.*\))))");
        QString owner;
        QString help;
        for (const QString& line : luaDefinitions().split('\n')) {
            const QRegularExpressionMatch match = entry.match(line);
            const QString colon = match.hasCaptured("method") ? ":" : "";
            if (match.hasCaptured("class"))
                owner = match.captured("class").toLower() + '.';
            if (match.hasCaptured("field"))
                words[owner] += match.captured("field");
            if (match.hasCaptured("global") || match.hasCaptured("name"))
                words[colon] += match.captured("global") + match.captured("name");
            if (match.hasCaptured("name"))
                tips[colon + match.captured("name")] =
                    match.captured("call") + QString(help).remove('`');
            if (line.startsWith("--- "))
                help += '\n' + line.mid(4);
            else if (!line.startsWith("---@"))
                help.clear();
        }
        words[""] += QString("assert elseif error false function ipairs local math pairs pcall "
                             "print return select "
                             "setmetatable string table tonumber tostring true type while")
                         .split(' ');
        words["math."] = QString("abs acos asin atan ceil cos deg exp floor fmod huge log max min "
                                 "modf pi rad random sin sqrt tan")
                             .split(' ');
        words["string."] =
            QString("byte char find format gmatch gsub len lower match rep reverse sub upper")
                .split(' ');
        words["table."] = QString("concat insert move pack remove sort unpack").split(' ');
    }
};

const Vocabulary& vocabulary() {
    static const Vocabulary known;
    return known;
}

/// The words for the text between quotes that `before` ends in. None if it ends in none.
std::optional<LuaCompletion> completeString(const Project& project, const QString& before) {
    const std::string source = before.toStdString() + "x";
    const std::vector<LuaToken> tokens = luaTokensOf(source);
    if (tokens.empty() || !tokens.back().text.ends_with('x'))
        return LuaCompletion(); // In a comment.
    if (tokens.back().kind != LuaToken::Kind::String)
        return std::nullopt;
    LuaCompletion found{qt(tokens.back().text).size() - 2, {}};
    for (const char* ending : {")", "]"})
        for (const LuaName& name : namesInLua(source + tokens.back().text[0] + ending))
            if (name.offset + name.length > source.size())
                found.words = namesInUse(project, name.kind, before.right(found.typed));
    return found;
}

LuaCompletion completeWord(const Project& project, const QString& before) {
    const QString tail = before.right(200);
    qsizetype start = tail.size();
    while (start > 0 && (tail[start - 1].isLetterOrNumber() || tail[start - 1] == '_'))
        --start;
    const QString front = tail.first(start);
    LuaCompletion found{tail.size() - start, {}};
    const QMap<QString, QStringList>& words = vocabulary().words;
    if (front.endsWith(':')) {
        found.words = words[":"];
    } else if (!front.endsWith('.') || front.endsWith("..")) {
        found.words = found.typed > 0 ? words[""] : QStringList();
    } else if (front.endsWith(".vars.")) {
        found.words = namesInUse(project, Refers::EntityVariable, before.right(found.typed));
    } else {
        static const QRegularExpression owner(R"(\w*\.$)");
        const QString name = owner.match(front).captured();
        found.words = name == "vars."     ? namesInUse(project, Refers::Variable)
                      : name[0].isDigit() ? QStringList()
                                          : words.value(name, words["entity."]);
    }
    found.words.removeIf([](const QString& word) { return word.contains(' '); });
    return found;
}

struct FoundNames {
    std::set<std::string> declared;
    std::multiset<std::string> used{}; ///< Of the kinds that need no declaration.
};

void addNamesOf(const Project& project, const Entity& entity, Refers kind, FoundNames& names) {
    if (kind == Refers::Tag && entity.tags)
        names.declared.insert(entity.tags->names.begin(), entity.tags->names.end());
    if (kind == Refers::EntityVariable)
        for (const std::string& name : variableNamesOf(project, entity))
            names.declared.insert(name);
    for (const Rule& rule : entity.rules) {
        if (kind == Refers::Rule)
            names.declared.insert(rule.label);
        if (kind == Refers::EntityVariable || kind == Refers::Message)
            forEachNameUse(View::of(rule), [&](const NameUse& use) {
                if (use.kind == kind && !use.isInactive)
                    names.used.insert(use.name);
            });
    }
}

void addNamesOf(const Project& project, const Level& level, Refers kind, FoundNames& names) {
    for (const Shared<Entity>& entity : level.entities) {
        addNamesOf(project, *entity, kind, names);
        if (kind == Refers::Entity || (kind == Refers::Tag && entity->prefab.empty()))
            names.declared.insert(entity->id);
    }
    for (std::size_t i = 0; kind == Refers::Layer && i < level.layers.size(); ++i)
        names.declared.insert(level.layers[i]->name);
    for (std::size_t i = 0; kind == Refers::Timeline && i < level.timelines.size(); ++i)
        names.declared.insert(level.timelines[i].name);
}

} // namespace

QStringList namesInUse(const Project& project, Refers kind, const QString& unfinished) {
    const std::vector<std::string> listed =
        project.names(kind == Refers::Tag ? Refers::Prefab : kind);
    FoundNames names{{listed.begin(), listed.end()}};
    for (const auto& [name, level] : project.levels)
        addNamesOf(project, *level, kind, names);
    for (const auto& [name, prefab] : project.prefabs)
        for (const Shared<Entity>& part : prefab->parts)
            addNamesOf(project, *part, kind, names);
    for (const auto& [name, script] : project.scripts)
        if (kind == Refers::EntityVariable || kind == Refers::Message)
            for (const LuaName& used : namesInLua(script->code.text()))
                names.used.insert(used.kind == kind ? used.name : "");
    for (const auto& [name, sprite] : project.sprites)
        for (const std::string& motion :
             kind == Refers::Sequence ? motionsOf(*sprite) : std::vector<std::string>())
            names.declared.insert(motion);
    if (const auto own = names.used.find(unfinished.toStdString()); own != names.used.end())
        names.used.erase(own);
    names.declared.insert(names.used.begin(), names.used.end());
    names.declared.erase("");
    if (kind == Refers::Tag)
        names.declared.emplace(anyEnemy);
    QStringList all;
    for (const std::string& name : names.declared)
        all += qt(name);
    return all;
}

LuaCompletion completeLua(const Project& project, const QString& before) {
    const std::optional<LuaCompletion> quoted = completeString(project, before);
    LuaCompletion found = quoted ? *quoted : completeWord(project, before);
    const QString typed = before.right(found.typed);
    found.words.removeIf([&](const QString& word) { return !word.startsWith(typed); });
    found.words.sort();
    found.words.removeDuplicates();
    // A word that is whole needs no list, and Enter must then end the line.
    if (found.words.contains(typed))
        found.words.clear();
    return found;
}

QString luaCallTip(const QString& before) {
    const std::string source = before.toStdString();
    const std::vector<LuaToken> tokens = luaTokensOf(source);
    for (std::size_t i = tokens.size(); i-- > 1;)
        if (tokens[i].is("(") && tokens[i].closedAfter == 0)
            return i > 1 && tokens[i - 2].is(".")
                       ? QString()
                       : vocabulary().tips.value((i > 1 && tokens[i - 2].is(":") ? ":" : "") +
                                                 qt(tokens[i - 1].text));
    return {};
}

} // namespace dabble
