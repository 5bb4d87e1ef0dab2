#include "core/host/saved_progress.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"

#include <nlohmann/json.hpp>

namespace dabble {
namespace {

Variables storedVariables(std::string_view stored) {
    try {
        return stored.empty() ? Variables() : readVariables(stored);
    } catch (const Error&) {
        return {};
    }
}

} // namespace

std::string variablesJson(const Variables& variables) {
    std::vector<std::string> pairs;
    for (const auto& [name, value] : variables)
        pairs.push_back("[" + jsonString(name) + "," + jsonValue(value) + "]");
    return jsonLines(pairs, 0);
}

Variables readVariables(std::string_view json) {
    const nlohmann::json pairs = parseJson(json);
    const auto isPair = [](const nlohmann::json& item) {
        return item.is_array() && item.size() == 2 && item[0].is_string() &&
               variableValueOf(item[1]);
    };
    if (!pairs.is_array() || !std::all_of(pairs.begin(), pairs.end(), isPair))
        throw Error("", "", "expected a list of pairs, each of a name and a value");
    Variables variables;
    for (const nlohmann::json& pair : pairs)
        variables[pair[0].get<std::string>()] = *variableValueOf(pair[1]);
    return variables;
}

SavedProgress::SavedProgress(const Settings& settings, std::string_view stored) {
    const Variables values = storedVariables(stored);
    for (const Variable& variable : settings.variables)
        if (variable.saved)
            m_agreed[variable.name] =
                values.contains(variable.name) ? values.at(variable.name) : variable.start;
}

void SavedProgress::merge(Game& game, std::string_view stored,
                          const std::function<bool(const std::string& text)>& store) {
    // Variables that this version of the game lacks stay in the text.
    Variables merged = storedVariables(stored);
    for (const auto& [name, value] : game.progress()) {
        if (value != m_agreed[name])
            merged[name] = value;
        else if (merged.contains(name))
            m_agreed[name] = merged[name];
    }
    game.takeProgress(merged);
    if (isAhead(game) && store(variablesJson(merged)))
        m_agreed = game.progress();
}

} // namespace dabble
