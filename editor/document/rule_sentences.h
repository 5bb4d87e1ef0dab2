#pragma once

#include "core/sim/session_state.h"

#include <QString>

namespace dabble {

/// A run of words of a rule's sentence.
struct SentencePiece {
    enum class Kind : std::uint8_t {
        Glue,
        Words,   ///< Of a trigger, a condition or an action.
        Chosen,  ///< The same, and the user has chosen them.
        Missing, ///< Stands for a value that is still to be chosen.
        Add,
    };

    Kind kind = Kind::Glue;
    QString text;
    std::string path{}; ///< Of the part that it belongs to. For `Add`, of the list of actions.

    bool operator==(const SentencePiece&) const = default;
};

struct SentenceLine {
    int indent = 0;
    std::vector<SentencePiece> pieces;

    bool operator==(const SentenceLine&) const = default;
};

/// A rule in words, such as "When the player enters: add 1 to pearls, play coin, remove this". Each
/// action that holds others has a line of its own. `path` is the rule's.
std::vector<SentenceLine> sentenceOf(const Rule& rule, const std::string& path);

QString textOf(const std::vector<SentenceLine>& sentence);
QString textOf(const Comparison& condition);

/// What has last become of a rule, as of the level's `clock`.
QString describe(const RuleLog& log, const Rule& rule, std::int64_t clock);

} // namespace dabble
