#include "editor/formats/export/reference_export.h"

#include "core/model/assets/project.h"
#include "core/model/io/json_writer.h"
#include "core/model/rules/rule_types.h"
#include "core/model/schema/problem.h"
#include "editor/document/content/library.h"
#include "editor/document/content/templates.h"

#include <set>

namespace dabble {
namespace {

const Type& innermost(const Type& type) {
    return type.item ? innermost(*type.item) : type;
}

std::string typeName(const Type& type) {
    if (type.item)
        return (type.shape == Type::Shape::List ? "list of " : "") + typeName(*type.item);
    if (type.shape == Type::Shape::Record)
        return "object";
    std::string choices;
    for (const char* choice : type.choices)
        choices.append(choices.empty() ? "`" : ", `").append(choice).append("`");
    constexpr std::array names = {"true or false",
                                  "whole number",
                                  "number",
                                  "text",
                                  "colour",
                                  "[x, y]",
                                  "random",
                                  "random x, y",
                                  "random size",
                                  "number or =Lua",
                                  "[x, y], each a number or =Lua",
                                  "value"};
    static_assert(names.size() == std::variant_size_v<Value>);
    return choices.empty() ? names[type.get(type.defaults).index()] : choices;
}

std::string limitsOf(const Hints& hints) {
    const Hints open;
    std::string text;
    if (hints.max != open.max)
        text = numberText(hints.min) + " to " + numberText(hints.max);
    else if (hints.min != open.min)
        text = "from " + numberText(hints.min);
    return text;
}

void addRows(std::string& text, const Type& record, const std::string& prefix) {
    const View defaults{&record, record.defaults, record.defaults};
    for (const Property& property : record.properties) {
        const Type& inner = innermost(*property.type);
        const bool hasDefault = property.type->shape == Type::Shape::Leaf && !record.given;
        const std::string path = joinPath(prefix, property.key);
        for (const std::string& cell :
             {"`" + path + "`", typeName(*property.type),
              hasDefault ? "`" + jsonText(defaults.field(property)) + "`" : "",
              std::string(unitSymbol(property.hints.unit)), limitsOf(property.hints),
              std::string(property.help)})
            text.append("| ").append(cell).append(" ");
        text += "|\n";
        if (inner.shape == Type::Shape::Record && &inner != &typeOf<Entity>() && &inner != &record)
            addRows(text, inner, property.type->shape == Type::Shape::List ? path + ".N" : path);
    }
}

void addSection(std::string& text, const std::string& title, const char* help, const Type& record) {
    text.append("\n### ").append(title).append("\n\n").append(help).append("\n");
    if (record.properties.empty())
        return;
    text += "\n| Key | Type | Default | Unit | Range | Meaning |\n|---|---|---|---|---|---|\n";
    addRows(text, record, "");
}

/// `Kind` is a rule's trigger, or the kind of one of its actions.
template <class Kind> void addRuleTable(std::string& text, const char* title, const char* key) {
    text += QString("\n## %1\n\n| `%2` | Uses | Meaning |\n|---|---|---|\n")
                .arg(title, key)
                .toStdString();
    for (std::size_t i = 0; i < choicesOf(Kind()).size(); ++i) {
        const auto& entry = entryOf(static_cast<Kind>(i));
        const QString keys = QString(entry.keys).replace(" ", "`, `");
        text += QString("| `%1` | %2 | %3 |\n")
                    .arg(entry.name, keys.isEmpty() ? keys : "`" + keys + "`", entry.help)
                    .toStdString();
    }
}

template <class Visit> void forEachFileType(Visit visit) {
    visit(std::string("project.dabble"), typeOf<Settings>());
    forEachAssetKind([&]<class T>(const AssetKind& kind, Assets<T> Project::* /*member*/) {
        if (kind.refers != Refers::Script)
            visit(std::string(kind.folder) + "/NAME.json", typeOf<T>());
    });
}

void collectStrings(const Type& type, std::set<std::string>& strings) {
    for (const char* choice : type.choices)
        strings.insert(labelFor(choice));
    strings.insert(type.choiceHelp.begin(), type.choiceHelp.end());
    for (const Property& property : type.properties) {
        strings.insert(
            {property.label, property.help, property.hints.group, unitSymbol(property.hints.unit)});
        if (const Type& inner = innermost(*property.type); &inner != &type)
            collectStrings(inner, strings);
    }
}

std::string markedForTranslation(const std::string& context, const std::set<std::string>& strings) {
    std::string text;
    for (const std::string& english : strings)
        text.append("QT_TRANSLATE_NOOP(")
            .append(jsonString(context))
            .append(", ")
            .append(jsonString(english))
            .append(");\n");
    return text;
}

} // namespace

std::string writeReference() {
    std::string text =
        "# Property reference\n\n"
        "`dabble reference` writes this page from the schema; change the structs in `core/model`, "
        "not the page.\n"
        "[Formats](formats.md) explains the types. `u` is one world unit. A number with no range "
        "given lies within a million of 0.\n\n## Components\n";
    for (const Property& component : typeOf<Entity>().properties)
        if (const Type& record = innermost(*component.type); record.shape == Type::Shape::Record)
            addSection(text, "`" + component.key + "`", component.help, record);
    addRuleTable<Trigger>(text, "Triggers", "when");
    addRuleTable<RuleActionKind>(text, "Actions", "kind");
    text += "\n## Files\n";
    forEachFileType([&](const std::string& file, const Type& record) {
        addSection(text, "`" + file + "`", "Beside `format`, it holds:", record);
    });
    return text;
}

std::string writeSchemaStrings() {
    std::set<std::string> strings;
    forEachFileType([&](const std::string&, const Type& type) { collectStrings(type, strings); });
    for (const RuleActionType& type : ruleActionTypes())
        strings.insert(type.sentence);
    for (const TriggerType& type : triggerTypes())
        strings.insert(type.sentence);
    strings.erase("");
    std::set<std::string> titles;
    for (const QString& sample : sampleNames())
        titles.insert(labelFor(sample.toStdString()));
    for (const LibraryItem& item : libraryItems())
        titles.insert(labelFor(item.asset.name));
    return markedForTranslation("schema", strings) + markedForTranslation("library", titles);
}

} // namespace dabble
