#include "core/model/io/variables_json.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"
#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {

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

Variables storedVariables(std::string_view stored) {
    try {
        return stored.empty() ? Variables() : readVariables(stored);
    } catch (const Error&) {
        return {};
    }
}

} // namespace dabble
