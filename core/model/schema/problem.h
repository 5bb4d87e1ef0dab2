#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace dabble {

/// The shortest text that reads back as `number`, whatever the locale.
std::string numberText(double number);

/// Translated text with `%1` to `%9` to fill in.
class Phrase {
public:
    explicit Phrase(std::string pattern) : m_pattern(std::move(pattern)) {}

    Phrase& arg(std::string_view text);
    Phrase& arg(double number) { return arg(numberText(number)); }
    Phrase& count(std::size_t number) { return arg(std::to_string(number)); }

    // NOLINTNEXTLINE(google-explicit-constructor): a phrase is text
    operator std::string() const;

private:
    std::string m_pattern;
    std::vector<std::string> m_arguments;
};

/// Translates `text`. The signature is one that Qt's `lupdate` recognises, so the core needs no Qt.
Phrase translate(const char* context, const char* text);

/// A host may set the translator once, before it starts any thread. The default is English.
void setTranslator(std::function<std::string(const char* context, const char* text)> translator);

/// An error or a warning that a user can fix.
struct Problem {
    std::string file;
    std::string place; ///< A line and column, or a property path; empty for the file as a whole.
    std::string cause;
    bool isError = true; ///< Otherwise a warning.

    /// `file: place: cause`
    std::string text() const;
};

class Error : public std::runtime_error {
public:
    explicit Error(Problem problem)
        : std::runtime_error(problem.text()), m_problem(std::move(problem)) {}
    Error(std::string file, std::string place, std::string cause)
        : Error(Problem{std::move(file), std::move(place), std::move(cause)}) {}

    const Problem& problem() const { return m_problem; }

    /// A copy of this error whose file path starts with `container`, a folder or an archive.
    Error within(const std::string& container) const;

private:
    Problem m_problem;
};

} // namespace dabble
