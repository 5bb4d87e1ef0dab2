#include "core/model/io/json_writer.h"

#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {
namespace {

struct LeafWriter {
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(int number) const { return std::to_string(number); }
    std::string operator()(double number) const { return numberText(number); }
    std::string operator()(const std::string& text) const { return jsonString(text); }
    std::string operator()(Color color) const { return jsonString(color.hex()); }
    std::string operator()(Vec2 vector) const {
        return "[" + numberText(vector.x) + ", " + numberText(vector.y) + "]";
    }
    std::string operator()(Range range) const {
        return range.isFixed() ? numberText(range.min) : (*this)(Vec2(range.min, range.max));
    }
    std::string operator()(Range2 ranges) const {
        return "{\"x\": " + (*this)(ranges.x) + ", \"y\": " + (*this)(ranges.y) + "}";
    }
    std::string operator()(RandomSize size) const {
        return size.height ? (*this)(Range2(size.width, *size.height)) : (*this)(size.width);
    }
    std::string operator()(const Formula& formula) const {
        return formula.lua.empty() ? numberText(formula.number)
                                   : jsonString(formulaMark + formula.lua);
    }
    std::string operator()(const Formula2& formulas) const {
        return "[" + (*this)(formulas.x) + ", " + (*this)(formulas.y) + "]";
    }
    std::string operator()(const VariableValue& value) const { return jsonValue(value); }
};

/// Joins `parts` between brackets. With no `depth`, they all go on one line.
std::string enclosed(char open, const std::vector<std::string>& parts, char close,
                     std::optional<int> depth) {
    const std::string margin =
        depth ? "\n" + std::string(static_cast<std::size_t>(*depth) * 2, ' ') : "";
    std::string text(1, open);
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += depth ? "," : ", ";
        if (depth)
            text.append(margin).append("  ");
        text += part;
    }
    if (!parts.empty())
        text += margin;
    return text += close;
}

/// Frames, steps, keys and inputs read best as a table, and are only ever changed a row at a time.
bool isTableRow(const View& view) {
    const std::vector<Property>& properties = view.type->properties;
    return view.property && !properties.empty() && properties[0].hints.required &&
           properties[0].type->get &&
           (std::holds_alternative<int>(view.field(properties[0]).value()) ||
            properties[0].key == "time");
}

std::string written(const View& view, std::optional<int> depth);

void addEntries(std::vector<std::string>& parts, const JsonEntries& entries) {
    for (const auto& [key, json] : entries)
        parts.push_back(jsonString(key) + ": " + json);
}

void addProperties(std::vector<std::string>& parts, const View& record, std::optional<int> depth,
                   const JsonEntries& given = {}) {
    const std::vector<Property>& all = record.type->properties;
    const bool isReplaced = std::any_of(all.begin(), all.end(), [&](const Property& property) {
        return property.hints.standsAlone && !record.field(property).isDefault();
    });
    for (const Property& property : record.type->properties) {
        const View field = record.field(property);
        const auto entry = std::find_if(given.begin(), given.end(),
                                        [&](const auto& e) { return e.first == property.key; });
        if (entry != given.end())
            addEntries(parts, {*entry});
        else if ((property.hints.required && !isReplaced) || !field.isDefault())
            parts.push_back("\"" + property.key + "\": " + written(field, depth));
    }
    addEntries(parts, record.type->unknown(record.data));
}

std::string written(const View& view, std::optional<int> depth) {
    if (view.type->shape == Type::Shape::Optional)
        return view.size() > 0 ? written(view.item(0), depth) : "null";
    if (view.type->shape == Type::Shape::Leaf) {
        if (view.type->choices.empty())
            return std::visit(LeafWriter(), view.value());
        const auto choice = static_cast<std::size_t>(std::get<int>(view.value()));
        return jsonString(view.type->choices[choice]);
    }

    if (isTableRow(view))
        depth.reset();
    const auto inner = depth ? std::optional(*depth + 1) : std::nullopt;
    std::vector<std::string> parts;
    if (view.type->shape == Type::Shape::Record) {
        addProperties(parts, view, inner);
        return enclosed('{', parts, '}', depth);
    }
    parts.reserve(view.size());
    for (std::size_t i = 0; i < view.size(); ++i)
        parts.push_back(written(view.item(i), inner));
    return enclosed('[', parts, ']', depth);
}

std::string patched(const View& view, const std::set<std::string>& paths, const std::string& path,
                    int depth) {
    const Type::Shape shape = view.type->shape;
    if (view.overridden == false)
        return "null";
    if (shape == Type::Shape::Optional && view.size() > 0)
        return patched(view.item(0), paths, path, depth);
    if (shape != Type::Shape::Record && paths.contains(path))
        return written(view, depth);
    std::vector<std::string> parts;
    const auto add = [&](const std::string& key, const View& part) {
        const std::string at = joinPath(path, key);
        const auto under = paths.lower_bound(at + '.');
        if (paths.contains(at) || (under != paths.end() && under->starts_with(at + '.')))
            parts.push_back("\"" + key + "\": " + patched(part, paths, at, depth + 1));
    };
    for (const Property& property : view.type->properties)
        add(property.key, view.field(property));
    for (std::size_t i = 0; shape == Type::Shape::List && i < view.size(); ++i)
        add(std::to_string(i), view.item(i));
    if (shape == Type::Shape::Record)
        addEntries(parts, view.type->unknown(view.data));
    return enclosed('{', parts, '}', depth);
}

} // namespace

std::string jsonPatch(const View& view, const std::set<std::string>& paths, int depth) {
    return patched(view, paths, "", depth);
}

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonValue(const VariableValue& value) {
    if (value.kind == VariableKind::Entity)
        return "{\"entity\": " + jsonString(value.text) + "}";
    if (value.kind == VariableKind::Text)
        return jsonString(value.text);
    return value.kind == VariableKind::Flag ? value.shown() : numberText(value.number);
}

std::string jsonText(const View& view, int depth) {
    return written(view, depth);
}

std::string jsonFile(const JsonEntries& head, const View& record, const JsonEntries& tail) {
    std::vector<std::string> parts;
    addEntries(parts, head);
    addProperties(parts, record, 1, tail);
    for (const auto& [key, json] : tail)
        if (!record.type->property(key))
            parts.push_back(jsonString(key) + ": " + json);
    return enclosed('{', parts, '}', 0) + "\n";
}

std::string jsonLines(const std::vector<std::string>& items, int depth) {
    return enclosed('[', items, ']', depth);
}

} // namespace dabble
