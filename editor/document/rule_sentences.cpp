#include "editor/document/rule_sentences.h"

#include "editor/document/text.h"
#include "editor/document/tunable_parameters.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace dabble {
namespace {

using Kind = SentencePiece::Kind;

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(dabble::Sentences)
};

QString shortened(const QString& text, qsizetype most) {
    const QString line = text.simplified();
    return line.size() > most ? line.first(most - 1) + "…" : line;
}

/// A comma would be ambiguous beside Lua, or where it is the decimal point.
QString separatorOf(const Formula2& pair) {
    if (!pair.x.lua.empty() || !pair.y.lua.empty())
        return "; ";
    return QString(QLocale().decimalPoint() == "," ? ";" : ",") + QChar(QChar::Nbsp);
}

/// A number with its unit, which no line break may part.
QString unbroken(double number, const Hints& hints) {
    constexpr QChar wordJoiner(0x2060);
    return quantityText(number, hints)
        .replace(' ', QChar::Nbsp)
        .replace('/', QString('/') + wordJoiner);
}

QString textOf(const Formula& formula, const Hints& hints) {
    return formula.lua.empty() ? unbroken(formula.number, hints) : shortened(qt(formula.lua), 60);
}

QString nameOfTarget(const std::string& target) {
    for (const auto& [name, text] : {std::pair(std::string_view(), Sentences::tr("this")),
                                     {theOther, Sentences::tr("the other")},
                                     {thePlayer, Sentences::tr("the player")},
                                     {theSpawned, Sentences::tr("the spawned")},
                                     {thePointer, Sentences::tr("the pointer")}})
        if (target == name)
            return text;
    return shortened(qt(target.starts_with(formulaMark) ? target.substr(1) : target), 60);
}

QString nameIn(const std::string& name, const Hints& hints) {
    if (hints.prose)
        return Sentences::tr("“%1”").arg(shortened(qt(name), 40));
    if (hints.refers == Refers::Entity)
        return nameOfTarget(name);
    if (hints.refers == Refers::Tag && name == anyEnemy)
        return Sentences::tr("an enemy");
    if (hints.refers == Refers::Tag && (name.empty() || name == anything))
        return name.empty() ? Sentences::tr("the player") : Sentences::tr("anything");
    return shortened(qt(name), 60);
}

QString assignedValueOf(const RuleAction& action) {
    QStringList channels;
    for (const Formula& channel : action.value)
        channels += textOf(channel, {});
    if (channels.isEmpty())
        return shortened(qt(action.text), 40);
    return channels.size() == 1 ? channels.front() : "(" + channels.join("; ") + ")";
}

/// Empty if the value is still to be chosen.
QString textOf(const View& record, const View& field) {
    if (field.type->shape != Type::Shape::Leaf)
        return assignedValueOf(*static_cast<const RuleAction*>(record.data));
    const Hints& hints = field.property->hints;
    const Value value = field.value();
    if (!field.type->choices.empty()) {
        const char* choice = field.type->choices[static_cast<std::size_t>(std::get<int>(value))];
        return schemaText(labelFor(choice)).toLower();
    }
    if (const auto* name = std::get_if<std::string>(&value))
        return nameIn(*name, hints);
    if (const auto* formula = std::get_if<Formula>(&value))
        return textOf(*formula, hints);
    if (const auto* pair = std::get_if<Formula2>(&value))
        return "(" + textOf(pair->x, {}) + separatorOf(*pair) + textOf(pair->y, {}) + ")";
    if (const auto* color = std::get_if<Color>(&value))
        return '#' + qt(color->hex());
    return unbroken(
        std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value), hints);
}

class SentenceWriter {
public:
    std::vector<SentenceLine> write(const Rule& rule, const std::string& path) {
        lines.emplace_back();
        if (!rule.label.empty())
            add(Kind::Glue, "[" + shortened(qt(rule.label), 30) + "] ");
        addPattern(entryOf(rule.when).sentence, View::of(rule), path);
        const bool isOwnTrigger = rule.when == triggerNamed("condition");
        if (!rule.conditions.empty())
            add(Kind::Glue, isOwnTrigger ? " " : Sentences::tr(", if "));
        addConditions(rule.conditions, path);
        if (rule.once)
            add(Kind::Words, Sentences::tr(", once"), path);
        if (rule.probability < 1)
            add(Kind::Words,
                Sentences::tr(", %1% of the time").arg(quantityText(rule.probability * 100, {})),
                path);
        if (!rule.enabled)
            add(Kind::Missing, Sentences::tr(" (off)"), path);
        addActions(rule.actions, path + ".actions", 1);
        return lines;
    }

    void addCondition(const Comparison& condition, const std::string& path) {
        if (!condition.expression.empty())
            return add(Kind::Chosen, shortened(qt(condition.expression), 90), path);
        constexpr std::array signs = {" = ", " ≠ ", " < ", " ≤ ", " > ", " ≥ "};
        addValue(qt(condition.variable), path);
        add(Kind::Words, signs[static_cast<std::size_t>(condition.is)], path);
        addValue(quantityText(condition.value, {}) +
                     (condition.plus.empty() ? "" : " + " + qt(condition.plus)),
                 path);
    }

    std::vector<SentenceLine> lines;

private:
    void add(Kind kind, const QString& text, const std::string& path = {}) {
        if (!text.isEmpty())
            lines.back().pieces.push_back({kind, text, path});
    }

    void addValue(const QString& text, const std::string& path) {
        add(text.isEmpty() ? Kind::Missing : Kind::Chosen, text.isEmpty() ? "?" : text, path);
    }

    void addPattern(const char* english, const View& record, const std::string& path) {
        static const QRegularExpression optional(R"(\[([^\]]*\{(\w+)\}[^\]]*)\])");
        static const QRegularExpression slot(R"(\{(\w+)\})");
        QString pattern = schemaText(english);
        for (auto match = optional.match(pattern); match.hasMatch();
             match = optional.match(pattern)) {
            const View field = record.find(match.captured(2).toStdString());
            pattern.replace(match.capturedStart(), match.capturedLength(),
                            !field || field.isDefault() ? "" : match.captured(1));
        }
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : slot.globalMatch(pattern)) {
            add(Kind::Words, pattern.mid(done, match.capturedStart() - done), path);
            if (const View field = record.find(match.captured(1).toStdString()))
                addValue(textOf(record, field), path);
            done = match.capturedEnd();
        }
        add(Kind::Words, pattern.mid(done), path);
    }

    void addConditions(const std::vector<Comparison>& conditions, const std::string& owner) {
        for (std::size_t i = 0; i < conditions.size(); ++i) {
            add(Kind::Glue, i > 0 ? Sentences::tr(" and ") : "");
            addCondition(conditions[i], owner + ".conditions." + std::to_string(i));
        }
    }

    void addActions(const std::vector<RuleAction>& actions, const std::string& list, int indent) {
        add(Kind::Glue, Sentences::tr(": "));
        bool followsBlock = false;
        for (std::size_t i = 0; i < actions.size(); ++i) {
            const RuleAction& action = actions[i];
            const std::string path = joinPath(list, std::to_string(i));
            const bool isBlock = uses(action.kind, "actions");
            if (std::exchange(followsBlock, isBlock) || isBlock)
                lines.push_back({indent, {}});
            else if (i > 0)
                add(Kind::Glue, Sentences::tr(", "));
            addPattern(entryOf(action.kind).sentence, View::of(action), path);
            if (isBlock)
                addBlock(action, path, indent);
        }
        if (followsBlock)
            lines.push_back({indent, {}});
        else if (!actions.empty())
            add(Kind::Glue, QChar(QChar::Nbsp));
        add(Kind::Add, QString("%1+%1").arg(QChar(QChar::Nbsp)), list);
    }

    void addBlock(const RuleAction& action, const std::string& path, int indent) {
        if (const bool isChoice = uses(action.kind, "text");
            uses(action.kind, "conditions") && !(isChoice && action.conditions.empty())) {
            add(Kind::Glue, isChoice ? Sentences::tr(", if ") : " ");
            addConditions(action.conditions, path);
        }
        addActions(action.actions, path + ".actions", indent + 1);
        if (!uses(action.kind, "otherwise"))
            return;
        lines.push_back({indent, {}});
        add(Kind::Glue, Sentences::tr("otherwise"));
        addActions(action.otherwise, path + ".otherwise", indent + 1);
    }
};

QString reasonFor(const RuleLog& log, const Rule& rule) {
    switch (log.refusal) {
    case Refusal::Condition:
        return log.condition < rule.conditions.size()
                   ? Sentences::tr("%1 did not hold")
                         .arg(dabble::textOf(rule.conditions[log.condition]))
                   : Sentences::tr("a condition did not hold");
    case Refusal::Off:
        return Sentences::tr("it was switched off");
    case Refusal::Busy:
        return Sentences::tr("its actions were still running");
    case Refusal::Once:
        return Sentences::tr("it fires only once");
    case Refusal::Chance:
        return Sentences::tr("chance was against it");
    default:
        return Sentences::tr("see Problems");
    }
}

} // namespace

std::vector<SentenceLine> sentenceOf(const Rule& rule, const std::string& path) {
    return SentenceWriter().write(rule, path);
}

QString textOf(const std::vector<SentenceLine>& sentence) {
    QStringList lines;
    for (const SentenceLine& line : sentence) {
        QString text;
        for (const SentencePiece& piece : line.pieces)
            text += piece.kind == Kind::Add ? "" : piece.text;
        if (!text.isEmpty())
            lines += QString(2 * static_cast<qsizetype>(line.indent), ' ') + text.trimmed();
    }
    return lines.join('\n');
}

QString textOf(const Comparison& condition) {
    SentenceWriter writer;
    writer.lines.emplace_back();
    writer.addCondition(condition, {});
    return textOf(writer.lines);
}

QString describe(const RuleLog& log, const Rule& rule, std::int64_t clock) {
    const auto when = [clock](std::int64_t then) {
        const double seconds = static_cast<double>(clock - 1 - then) * secondsPerTick;
        return seconds < 0.1 ? Sentences::tr("just now")
                             : Sentences::tr("%1 s ago").arg(QLocale().toString(seconds, 'f', 1));
    };
    if (log.isRefused() && log.refusal == Refusal::Failure)
        return Sentences::tr("Its Lua failed %1. Problems says why.").arg(when(*log.refusedAt));
    if (log.isRefused())
        return Sentences::tr("Did not fire %1: %2.")
            .arg(when(*log.refusedAt), reasonFor(log, rule));
    return log.firedAt ? Sentences::tr("Fired %1.").arg(when(*log.firedAt))
                       : Sentences::tr("Nothing has set it off yet.");
}

} // namespace dabble
