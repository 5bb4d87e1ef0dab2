#include "editor/document/lua_definitions.h"

#include "core/model/rules/rule_types.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/file_system.h"
#include "editor/document/text.h"

#include <QDir>

namespace dabble {
namespace {

QString luaTypeOf(const Property& property) {
    const Type& type = *property.type;
    if (property.key == "value")
        return "number|boolean|string|Place|number[]";
    if (property.key == "towards" || property.key == "receiver")
        return property.key == "receiver" ? "Entity" : "Place";
    QStringList choices;
    for (const char* choice : type.choices)
        choices += QString("\"%1\"").arg(choice);
    if (property.key == "switching")
        choices += "boolean";
    if (!choices.isEmpty())
        return choices.join('|');
    const Value value = type.get(type.defaults);
    if (std::holds_alternative<Formula>(value) || std::holds_alternative<Formula2>(value))
        return "number";
    return std::holds_alternative<bool>(value) ? "boolean" : "string";
}

QString definitionOf(const RuleActionType& type) {
    const RuleActionKind kind = ruleActionNamed(type.name);
    QString text = QString("\n--- %1\n").arg(type.help);
    QStringList names;
    for (const Property* property : luaParametersOf(kind)) {
        const bool isPair = property->type == typeOf<RuleAction>().property("offset")->type;
        const QString key = qt(property->key);
        const bool isNeeded = property->key == type.needs || property->key == "towards";
        for (const QString& name :
             isPair ? QStringList{key + "_x", key + "_y"} : QStringList{key}) {
            names += name;
            text +=
                QString("---@param %1%2 %3\n").arg(name, isNeeded ? "" : "?", luaTypeOf(*property));
        }
    }
    if (uses(kind, "prefab"))
        text += "---@return Entity\n";
    return text + QString("function %1%2(%3) end\n")
                      .arg(isMethod(kind) ? "Entity:" : "", type.name, names.join(", "));
}

} // namespace

const QString& luaDefinitions() {
    static const QString all = [] {
        QString text = qt(readWholeFile(":/scripts/dabble.d.lua"));
        for (const RuleActionType& type : ruleActionTypes())
            if (type.isInLua)
                text += definitionOf(type);
        return text;
    }();
    return all;
}

void writeLuaDefinitions(const QString& folder, const Project& project) {
    const QString path = QDir(folder).filePath("dabble.d.lua");
    if (project.scripts.empty() || isLink(QFileInfo(path)))
        return;
    const std::string text = luaDefinitions().toStdString();
    const std::string old = QFileInfo::exists(path) ? readWholeFile(path) : "";
    if (old != text && (old.empty() || old.find("-- Dabble writes this file") != std::string::npos))
        writeWholeFile(path, text);
}

} // namespace dabble
