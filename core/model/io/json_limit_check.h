#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dabble {

inline constexpr std::size_t maxNesting = 64;
inline constexpr std::size_t maxValuesPerFile = std::size_t{1} << 25;
inline constexpr std::size_t maxObjectsPerFile = std::size_t{1} << 22;

/// Checks JSON text against size limits without parsing it, so that oversized text is refused
/// before it takes memory. The lists of projects, sheets and maps are recognised by their keys.
/// Syntax is not checked.
class JsonLimitCheck {
public:
    /// Takes the text in pieces of any size. Throws `Error`, with no file named.
    void add(std::string_view piece);

private:
    struct Container {
        std::string_view key; ///< Set only for a list that has its own limit.
        std::size_t limit = maxObjectsPerFile;
        std::size_t objects = 0;
    };

    void addToString(char letter);
    void open(char bracket);
    void countValue();
    void countObjects(std::size_t count);

    std::vector<Container> m_open;
    std::string m_string; ///< The first characters of the last string read.
    std::size_t m_values = 0;
    std::size_t m_objects = 0;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_afterKey = false;
};

} // namespace dabble
