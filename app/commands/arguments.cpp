#include "app/commands/arguments.h"

#include <QRegularExpression>

namespace dabble {

Arguments::Arguments(const QString& usage, const QStringList& words) {
    static const QRegularExpression optionPattern(R"((?<![\w-])--?([a-z-]+)(?: (\w\S*))?)");
    for (const QRegularExpressionMatch& match : optionPattern.globalMatch(usage)) {
        const QString name = match.captured(1);
        m_options += name;
        m_parser.addOption(
            {name == "o" ? QStringList{"o", "output"} : QStringList{name}, {}, match.captured(2)});
    }
    if (!m_parser.parse(QStringList("dabble") + words))
        throw UsageError(m_parser.errorText());

    static const QRegularExpression positionalPattern(R"(^(?:[A-Z]+(?:\.\.\.)? ?)*)");
    const QStringList expected =
        positionalPattern.match(usage).captured().split(' ', Qt::SkipEmptyParts);
    m_positional = m_parser.positionalArguments();
    if (m_positional.size() < expected.size())
        throw UsageError(tr("%1 is missing.").arg(expected[m_positional.size()]));
    if (m_positional.size() > expected.size() && !expected.join("").endsWith("..."))
        throw UsageError(tr("\"%1\" was not expected.").arg(m_positional[expected.size()]));
}

QString Arguments::text(const QString& option, const std::optional<QString>& fallback) const {
    if (has(option))
        return m_parser.value(option);
    if (!fallback)
        throw UsageError(tr("%1 is missing.").arg((option.size() == 1 ? "-" : "--") + option));
    return *fallback;
}

int Arguments::number(const QString& option, int min, int max, std::optional<int> fallback) const {
    if (!has(option) && fallback)
        return *fallback;
    bool isNumber = false;
    const int value = text(option).toInt(&isNumber);
    if (!isNumber || value < min || value > max)
        throw UsageError(
            tr("--%1 takes a whole number from %2 to %3.").arg(option).arg(min).arg(max));
    return value;
}

} // namespace dabble
