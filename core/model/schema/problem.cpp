#include "core/model/schema/problem.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

std::function<std::string(const char*, const char*)>& hostTranslator() {
    static std::function<std::string(const char*, const char*)> translator;
    return translator;
}

} // namespace

std::string numberText(double number) {
    if (number == std::floor(number) && std::abs(number) < 1e15)
        return std::to_string(static_cast<long long>(number));
    return nlohmann::json(number).dump();
}

Phrase& Phrase::arg(std::string_view text) {
    m_arguments.emplace_back(text);
    return *this;
}

Phrase::operator std::string() const {
    // One pass, so that a "%2" in a user's name stays as it is.
    std::string text;
    for (std::size_t i = 0; i < m_pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(m_pattern[i + 1] - '1');
        if (m_pattern[i] == '%' && slot < m_arguments.size()) {
            text += m_arguments[slot];
            ++i;
        } else {
            text += m_pattern[i];
        }
    }
    return text;
}

Phrase translate(const char* context, const char* text) {
    return Phrase(hostTranslator() ? hostTranslator()(context, text) : text);
}

void setTranslator(std::function<std::string(const char*, const char*)> translator) {
    hostTranslator() = std::move(translator);
}

std::string Problem::text() const {
    if (file.ends_with(".lua") && !place.empty())
        return file + ":" + place + ": " + cause; // As Lua and code editors write a line.
    std::string line;
    for (const std::string* part : {&file, &place})
        if (!part->empty())
            line += *part + ": ";
    return line + cause;
}

Error Error::within(const std::string& container) const {
    Problem moved = m_problem;
    moved.file = moved.file.empty() ? container : container + "/" + moved.file;
    return Error(std::move(moved));
}

} // namespace dabble
