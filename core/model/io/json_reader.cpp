#include "core/model/io/json_reader.h"

#include "core/model/assets/level.h"
#include "core/model/io/json_limit_check.h"
#include "core/model/io/json_writer.h"
#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {
namespace {

using Json = nlohmann::json;

[[noreturn]] void refuse(const std::string& place, const std::string& expected, const Json& found) {
    constexpr std::size_t longest = 60;
    std::string shown = found.dump(-1, ' ', true);
    if (shown.size() > longest)
        shown = shown.substr(0, longest) + "...";
    throw Error("", place, translate("core", "expected %1, but found %2").arg(expected).arg(shown));
}

class LeafReader {
public:
    LeafReader(const Hints& hints, const std::string& place) : m_hints(hints), m_place(place) {}

    void read(const Json& json, bool& flag) const {
        if (!json.is_boolean())
            refuse(m_place, translate("core", "true or false"), json);
        flag = json.get<bool>();
    }

    void read(const Json& json, double& number) const { number = checked(json, m_hints.whole); }

    void read(const Json& json, int& number) const {
        number = static_cast<int>(checked(json, true));
    }

    void read(const Json& json, std::string& text) const {
        if (!json.is_string())
            refuse(m_place, translate("core", "text in quotes"), json);
        text = json.get<std::string>();
    }

    void read(const Json& json, Color& color) const {
        const auto read = Color::fromHex(json.is_string() ? json.get<std::string>() : "");
        if (!read)
            refuse(m_place, translate("core", "a colour as \"rrggbb\" or \"rrggbbaa\""), json);
        color = *read;
    }

    void read(const Json& json, Vec2& vector) const {
        if (!json.is_array() || json.size() != 2)
            refuse(m_place, "[x, y]", json);
        read(json[0], vector.x);
        read(json[1], vector.y);
    }

    void read(const Json& json, Range& range) const {
        if (json.is_number()) {
            read(json, range.min);
            range.max = range.min;
            return;
        }
        if (!json.is_array() || json.size() != 2)
            refuse(m_place, translate("core", "a number or [min, max]"), json);
        read(json[0], range.min);
        read(json[1], range.max);
        if (range.min > range.max)
            refuse(m_place, translate("core", "[min, max] with the smaller number first"), json);
    }

    void read(const Json& json, Range2& ranges) const {
        if (!json.is_object() || json.size() != json.count("x") + json.count("y"))
            refuse(m_place, R"({"x": ..., "y": ...})", json);
        if (json.contains("x"))
            read(json["x"], ranges.x);
        if (json.contains("y"))
            read(json["y"], ranges.y);
    }

    void read(const Json& json, RandomSize& size) const {
        if (json.is_object()) {
            Range2 sides(size.width, size.height.value_or(size.width));
            read(json, sides);
            size = RandomSize(sides.x, sides.y);
        } else {
            read(json, size.width);
            size.height.reset();
        }
    }

    void read(const Json& json, Formula& formula) const {
        const std::string text = json.is_string() ? json.get<std::string>() : "";
        if (json.is_string() && (text.size() < 2 || text[0] != formulaMark))
            refuse(m_place, translate("core", "a number, or = and then Lua"), json);
        formula = json.is_string() ? Formula::ofLua(text.substr(1))
                                   : Formula(checked(json, m_hints.whole));
    }

    void read(const Json& json, Formula2& formulas) const {
        if (!json.is_array() || json.size() != 2)
            refuse(m_place, "[x, y]", json);
        read(json[0], formulas.x);
        read(json[1], formulas.y);
    }

    void read(const Json& json, VariableValue& value) const {
        const auto held = variableValueOf(json);
        if (!held)
            refuse(m_place, translate("core", "a number, true, false, text or {\"entity\": ID}"),
                   json);
        value = json.is_number() ? VariableValue(checked(json, false)) : *held;
    }

private:
    double checked(const Json& json, bool whole) const {
        if (!json.is_number())
            refuse(m_place, translate("core", "a number"), json);
        const auto number = json.get<double>();
        if (whole && number != std::floor(number))
            refuse(m_place, translate("core", "a whole number"), json);
        if (number < m_hints.min || number > m_hints.max)
            refuse(m_place,
                   translate("core", "a number from %1 to %2").arg(m_hints.min).arg(m_hints.max),
                   json);
        return number + 0.0; // Turns -0 into 0, which is how it would be saved.
    }

    const Hints& m_hints;
    const std::string& m_place;
};

std::string lowerCase(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return text;
}

void readChoice(const Json& json, const Slot& slot, const std::string& place) {
    const std::string wanted = json.is_string() ? lowerCase(json.get<std::string>()) : "";
    std::string all;
    int index = 0;
    for (const char* choice : slot.type->choices) {
        if (wanted == choice) {
            slot.type->set(slot.data, index);
            return;
        }
        all += (index++ == 0 ? "" : ", ") + jsonString(choice);
    }
    refuse(place, translate("core", "one of %1").arg(all), json);
}

void readRecord(const Json& json, const Slot& slot, const std::string& place) {
    if (!json.is_object())
        refuse(place, "{...}", json);
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const Property* property = slot.type->property(entry.key());
        if (property && slot.type->given && entry->is_null()) {
            slot.revert(property->key);
        } else if (property) {
            readJson(*entry, slot.field(*property), joinPath(place, entry.key()));
        } else {
            UnknownKeys& unknown = slot.type->editUnknown(slot.data);
            const auto known = std::lower_bound(unknown.begin(), unknown.end(),
                                                std::pair(entry.key(), std::string()));
            if (known != unknown.end() && known->first == entry.key())
                known->second = entry->dump();
            else
                unknown.emplace(known, entry.key(), entry->dump());
        }
    }
}

/// Reads each entry into the list item whose index is its key, as for an instance's overrides.
void readItems(const Json& json, const Slot& slot, const std::string& place) {
    for (const auto& entry : json.items()) {
        const std::string& key = entry.key();
        if (key.empty() || key.size() > 3 ||
            key.find_first_not_of("0123456789") != std::string::npos)
            refuse(place, "[...]", json);
        while (slot.type->size(slot.data) <= std::stoul(key))
            slot.append();
        readJson(entry.value(), slot.find(key), joinPath(place, key));
    }
}

void readList(const Json& json, const Slot& slot, const std::string& place) {
    if (json.is_object() && !json.empty() && !slot.property->hints.hidden &&
        slot.type->item->shape == Type::Shape::Record) {
        readItems(json, slot, place);
        return;
    }
    if (!json.is_array())
        refuse(place, "[...]", json);
    slot.type->assign(slot.data, slot.type->defaults);
    std::size_t index = 0;
    for (const Json& item : json) {
        // Errors name an entity by its id, as `--set` does.
        const auto id = slot.type->item == &typeOf<Entity>() ? item.find("id") : item.end();
        const bool named = id != item.end() && id->is_string();
        readJson(item, slot.append(),
                 named ? id->get<std::string>() : joinPath(place, std::to_string(index)));
        ++index;
    }
}

/// The JSON for the whole of `leaf`, with the axis or range end `part` replaced by `json`.
std::optional<Json> withPart(const Slot& leaf, std::string_view part, const Json& json) {
    const Value value = leaf.type->get(leaf.data);
    const bool random =
        std::holds_alternative<Range2>(value) || std::holds_alternative<RandomSize>(value);
    if (random && (part == "x" || part == "y"))
        return std::make_optional(Json{{part, json}});

    Json pair;
    if (const auto* vector = std::get_if<Vec2>(&value))
        pair = {vector->x, vector->y};
    else if (const auto* range = std::get_if<Range>(&value))
        pair = {range->min, range->max};
    else if (std::holds_alternative<Formula2>(value))
        pair = parseJson(jsonText({leaf.type, leaf.data, leaf.data, leaf.property}));
    if (pair.is_null() || (part != "0" && part != "1"))
        return std::nullopt;
    pair[part == "0" ? 0 : 1] = json;
    return std::make_optional(std::move(pair));
}

/// Throws if `text` has git conflict markers. Valid JSON has none, so call it after a parse fails.
void refuseConflictMarkers(std::string_view text) {
    constexpr std::size_t mostNamed = 20;
    std::vector<std::size_t> starts;
    std::size_t firstMarker = 0; // A half-resolved conflict has only the later markers.
    for (std::size_t line = 1; !text.empty() && starts.size() < mostNamed; ++line) {
        if (text.starts_with("<<<<<<<"))
            starts.push_back(line);
        else if (firstMarker == 0 && (text.starts_with("=======") || text.starts_with("|||||||") ||
                                      text.starts_with(">>>>>>>")))
            firstMarker = line;
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    if (firstMarker != 0 && (starts.empty() || firstMarker < starts.front()))
        starts.insert(starts.begin(), firstMarker);
    if (starts.empty())
        return;
    std::string others;
    for (std::size_t i = 1; i < starts.size(); ++i)
        others += (i > 1 ? ", " : "") + std::to_string(starts[i]);
    throw Error("", translate("core", "line %1").count(starts.front()),
                others.empty()
                    ? translate("core", "git's conflict markers are still here")
                    : translate("core", "git's conflict markers are still here, and at line %1")
                          .arg(others));
}

} // namespace

Json parseJson(std::string_view text) {
    JsonLimitCheck().add(text);
    Json json;
    try {
        json = Json::parse(text);
    } catch (const Json::parse_error& error) {
        refuseConflictMarkers(text);
        const std::string_view before = text.substr(0, error.byte > 0 ? error.byte - 1 : 0);
        const auto line = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
        const std::size_t column = before.size() - (before.rfind('\n') + 1);
        const std::string_view message = error.what();
        throw Error("", translate("core", "line %1, column %2").count(line + 1).count(column + 1),
                    std::string(message.substr(message.find(": ") + 2, 200)));
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw Error("", "", std::string(message.substr(message.find("] ") + 2, 200)));
    }
    return json;
}

std::optional<double> numberInJson(std::string_view text) {
    try {
        const Json json = parseJson(text);
        return json.is_number() ? std::optional(json.get<double>()) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<VariableValue> variableValueOf(const Json& json) {
    if (json.is_number())
        return json.get<double>();
    if (json.is_boolean())
        return VariableValue::ofFlag(json.get<bool>());
    if (json.is_string())
        return VariableValue::ofText(json.get<std::string>());
    if (json.size() == 1 && json.contains("entity") && json["entity"].is_string())
        return VariableValue::ofEntity(json["entity"].get<std::string>());
    return std::nullopt;
}

void readJson(const Json& json, const Slot& slot, const std::string& place) {
    switch (slot.type->shape) {
    case Type::Shape::Record:
        readRecord(json, slot, place);
        return;
    case Type::Shape::List:
        readList(json, slot, place);
        return;
    case Type::Shape::Optional:
        if (json.is_null())
            slot.type->assign(slot.data, slot.type->defaults);
        else
            readJson(json, slot.content(), place);
        return;
    case Type::Shape::Leaf:
        break;
    }
    if (!slot.type->choices.empty()) {
        readChoice(json, slot, place);
        return;
    }
    Value value = slot.type->get(slot.data);
    std::visit([&](auto& held) { LeafReader(slot.property->hints, place).read(json, held); },
               value);
    slot.type->set(slot.data, value);
}

void assignJson(const Slot& root, std::string_view path, std::string_view jsonText) {
    const Json json = parseJson(jsonText);
    if (const Slot slot = root.find(path)) {
        if (slot.type->shape != Type::Shape::Leaf)
            slot.type->assign(slot.data, slot.type->defaults);
        readJson(json, slot, "");
        return;
    }
    const auto [parent, part] = splitPath(path);
    const Slot leaf = root.find(parent);
    const auto whole =
        leaf && leaf.type->shape == Type::Shape::Leaf ? withPart(leaf, part, json) : std::nullopt;
    if (!whole)
        throw Error("", "", translate("core", "there is no property \"%1\"").arg(path));
    readJson(*whole, leaf, "");
}

void reassignJson(const Slot& root, std::string_view path, std::string_view jsonText) {
    try {
        assignJson(root, path, jsonText);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): as documented
    }
}

std::string jsonAt(const View& root, std::string_view path) {
    if (const View view = root.find(path))
        return jsonText(view);
    const auto [parent, part] = splitPath(path);
    if (const View leaf = root.find(parent); leaf && leaf.type->shape == Type::Shape::Leaf) {
        const Value value = leaf.value();
        const bool hasAxes =
            std::holds_alternative<Range2>(value) || std::holds_alternative<RandomSize>(value);
        const bool isPair = std::holds_alternative<Vec2>(value) ||
                            std::holds_alternative<Range>(value) ||
                            std::holds_alternative<Formula2>(value);
        // A fixed range, and a size with equal axes, are written as their one part.
        const Json whole = parseJson(jsonText(leaf));
        if (hasAxes && (part == "x" || part == "y"))
            return (whole.is_object() ? whole.at(part) : whole).dump();
        if (isPair && (part == "0" || part == "1"))
            return (whole.is_array() ? whole.at(part == "0" ? 0U : 1U) : whole).dump();
    }
    throw Error("", "", translate("core", "there is no property \"%1\"").arg(path));
}

} // namespace dabble
