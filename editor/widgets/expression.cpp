#include "editor/widgets/expression.h"

#include "core/model/math/geometry.h"

#include <QRegularExpression>
#include <limits>

namespace dabble {
namespace {

/// A recursive-descent evaluator. A syntax error makes the result NaN.
class Calculator {
public:
    explicit Calculator(QString text) : m_text(std::move(text)) {}

    bool isDone() const { return m_text.trimmed().isEmpty(); }

    double sum() {
        double value = product();
        while (true) {
            if (take("+"))
                value += product();
            else if (take("-"))
                value -= product();
            else
                return value;
        }
    }

private:
    static constexpr double mistake = std::numeric_limits<double>::quiet_NaN();

    bool take(const QString& token) {
        m_text = m_text.trimmed();
        const bool found = m_text.startsWith(token);
        if (found)
            m_text.remove(0, token.size());
        return found;
    }

    double product() {
        double value = operand();
        while (true) {
            if (take("*"))
                value *= operand();
            else if (take("/"))
                value /= operand();
            else
                return value;
        }
    }

    double operand() {
        if (take("-"))
            return -operand();
        if (take("+"))
            return operand();
        if (take("pi"))
            return pi;
        if (take("(")) {
            const double value = sum();
            return take(")") ? value : mistake;
        }
        static const QRegularExpression number(R"(^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?)");
        const QString digits = number.match(m_text).captured();
        take(digits);
        bool isNumber = false;
        const double value = digits.toDouble(&isNumber);
        return isNumber ? value : mistake;
    }

    QString m_text;
};

} // namespace

std::optional<double> evaluate(const QString& text) {
    constexpr int longest = 200; // This limit also bounds the recursion depth.
    if (text.size() > longest)
        return std::nullopt;
    Calculator evaluator(text.toLower().replace(',', '.'));
    const double value = evaluator.sum();
    return evaluator.isDone() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace dabble
