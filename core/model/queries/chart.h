#pragma once

#include "core/model/components/rhythm.h"

namespace dabble {

/// The notes of a rhythm's riffs, row by row from the start of the level's beat.
class Chart {
public:
    static constexpr int rest = -1;

    struct Row {
        int lane = rest;
        bool isDemonstrated = false; ///< The opponent plays this row.
        bool isRepeated = false;     ///< The player is repeating what was demonstrated.
        /// The rows of the current pass through the riff, from `first` up to `end`.
        std::int64_t first = 0;
        std::int64_t end = 0;
    };

    explicit Chart(const Rhythm& rhythm);

    /// True if there are no riffs, so that any key counts on any beat.
    bool isFree() const { return m_length == 0; }
    Row at(std::int64_t row) const;

private:
    struct Part {
        std::vector<int> lanes;
        bool taught;
        std::int64_t length;
    };

    std::vector<Part> m_parts;
    std::int64_t m_start;
    std::int64_t m_length = 0;
    bool m_loops;
};

/// The index of the riff's first character that is not a note on one of `laneCount` lanes, a rest
/// or a spacer.
std::optional<std::size_t> firstInvalidCharacter(const Riff& riff, std::size_t laneCount);

} // namespace dabble
