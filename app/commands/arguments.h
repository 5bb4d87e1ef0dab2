#pragma once

#include <QCommandLineParser>
#include <stdexcept>

namespace dabble {

/// The command was called wrongly, as opposed to being given bad input.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const std::string& message) : std::runtime_error(message) {}
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The parsed arguments of one command. Arguments that do not match its usage throw `UsageError`.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(dabble::Arguments)

public:
    /// `usage` declares the options, in the form `PROJECT FILE... --ticks N [--json]`.
    Arguments(const QString& usage, const QStringList& words);

    const QStringList& positional() const { return m_positional; }
    /// False for an option that the command does not take.
    bool has(const QString& option) const {
        return m_options.contains(option) && m_parser.isSet(option);
    }
    QStringList all(const QString& option) const { return m_parser.values(option); }

    /// Without a `fallback`, the option is required.
    QString text(const QString& option, const std::optional<QString>& fallback = {}) const;
    int number(const QString& option, int min, int max, std::optional<int> fallback = {}) const;

private:
    QCommandLineParser m_parser;
    QStringList m_options;
    QStringList m_positional;
};

} // namespace dabble
