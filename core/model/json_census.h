#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dabble {

inline constexpr std::size_t maxNesting = 64;
inline constexpr std::size_t maxValuesPerFile = std::size_t{1} << 25;
inline constexpr std::size_t maxObjectsPerFile = std::size_t{1} << 22;

/// Counts what JSON text holds and builds none of it, so that text past a limit is refused before
/// it takes memory. It knows the lists of projects, sheets and maps by their keys. It does not
/// check the syntax.
class JsonCensus {
public:
    /// Takes the text in pieces of any size. Throws `Error`, with no file named.
    void add(std::string_view piece);

private:
    struct Container {
        std::string_view key; ///< Only of a list that has a limit.
        std::size_t limit = maxObjectsPerFile;
        std::size_t objects = 0;
    };

    void addToString(char letter);
    void open(char bracket);
    void countValue();
    void countObjects(std::size_t count);

    std::vector<Container> m_open;
    std::string m_string; ///< The start of the last one.
    std::size_t m_values = 0;
    std::size_t m_objects = 0;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_afterKey = false;
};

} // namespace dabble
