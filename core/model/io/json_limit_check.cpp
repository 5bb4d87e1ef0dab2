#include "core/model/io/json_limit_check.h"

#include "core/model/assets/level.h"
#include "core/model/assets/sprite.h"
#include "core/model/schema/problem.h"

namespace dabble {

namespace {

constexpr std::size_t longestCountedKey = 16;

constexpr std::array<std::pair<std::string_view, std::size_t>, 7> limitedLists = {
    {{"entities", maxEntities},
     {"parts", maxEntities},
     {"objects", maxEntities},
     {"entityInstances", maxEntities},
     {"frames", maxFrames},
     {"layers", maxLayers},
     {"layerInstances", maxLayers}}};

/// How many list items `key` implies: overriding an item creates all the items before it.
std::size_t itemsImpliedBy(const std::string& key) {
    const bool isIndex =
        !key.empty() && key.size() <= 3 && key.find_first_not_of("0123456789") == std::string::npos;
    return isIndex ? std::stoul(key) : 0;
}

} // namespace

void JsonLimitCheck::add(std::string_view piece) {
    for (const char letter : piece) {
        if (m_inString) {
            addToString(letter);
        } else if (letter == '"') {
            m_inString = true;
            m_string.clear();
        } else if (letter == ':') {
            m_afterKey = true;
            countObjects(itemsImpliedBy(m_string));
        } else if (letter == ',') {
            countValue();
        } else if (letter == '[' || letter == '{') {
            open(letter);
        } else if ((letter == ']' || letter == '}') && !m_open.empty()) {
            m_open.pop_back();
        }
    }
}

void JsonLimitCheck::addToString(char letter) {
    m_inString = m_escaped || letter != '"';
    m_escaped = !m_escaped && letter == '\\';
    if (m_inString && m_string.size() < longestCountedKey)
        m_string += letter;
}

void JsonLimitCheck::open(char bracket) {
    if (m_open.size() == maxNesting)
        throw Error("", "", translate("core", "nested more than %1 deep").count(maxNesting));
    if (bracket == '{') {
        countObjects(1);
        if (!m_open.empty() && ++m_open.back().objects > m_open.back().limit)
            throw Error("", std::string(m_open.back().key),
                        translate("core", "has too many items; the limit is %1")
                            .count(m_open.back().limit));
    }
    Container& opened = m_open.emplace_back();
    for (const auto& [key, limit] : limitedLists)
        if (m_afterKey && key == m_string)
            opened = {key, limit};
    countValue();
}

void JsonLimitCheck::countValue() {
    m_afterKey = false;
    if (++m_values > maxValuesPerFile)
        throw Error("", "", translate("core", "holds more than %1 values").count(maxValuesPerFile));
}

void JsonLimitCheck::countObjects(std::size_t count) {
    m_objects += count;
    if (m_objects > maxObjectsPerFile)
        throw Error("", "",
                    translate("core", "holds more than %1 objects").count(maxObjectsPerFile));
}

} // namespace dabble
