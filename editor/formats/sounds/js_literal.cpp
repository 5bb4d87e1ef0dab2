#include "editor/formats/sounds/js_literal.h"

#include "core/model/schema/problem.h"

#include <QByteArray>
#include <cmath>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

constexpr int deepestList = 16;
constexpr std::size_t mostValues = 1'200'000;
/// Growing a list briefly doubles its memory, so no list may be most of a file.
constexpr std::size_t longestList = 65'536;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return isDigit(letter) || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || letter == '_' || letter == '$' ||
           (letter & 0x80) != 0;
}

bool isQuote(char letter) {
    return letter == '"' || letter == '\'' || letter == '`';
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// `u` is a variable that is never set, with which some games save bytes.
bool meansEmpty(std::string_view word) {
    return isOneOf(word, {"undefined", "null", "u"});
}

class Scanner {
public:
    explicit Scanner(std::string_view source) : m_source(source) {}

    std::vector<JsLiteral> findAll() {
        if (const char first = peek(); isDigit(first) || isOneOf({&first, 1}, {",", ".", "-"}))
            return {{list(0, 0), {}}};
        while (peek() != 0)
            scanToken();
        return std::move(m_found);
    }

private:
    [[noreturn]] void refuse(std::string cause) const {
        throw Error("", placeIn(m_source, m_at), std::move(cause));
    }

    [[noreturn]] void refuseProgram() const {
        refuse(translate("formats", "this is a program and not plain data; save it without "
                                    "packing, or write the values out"));
    }

    bool comes(std::string_view text) const { return m_source.substr(m_at).starts_with(text); }

    /// How many bytes of white space come next. Text from web pages may have non-ASCII spaces.
    std::size_t blank() const {
        for (const std::string_view space : {" ", "\t", "\n", "\r", "\f", "\v", "\xc2\xa0",
                                             "\xe2\x80\xaf", "\xe2\x80\x8b", "\xef\xbb\xbf"})
            if (comes(space))
                return space.size();
        return 0;
    }

    /// The next character after white space and comments; 0 at the end.
    char peek() {
        while (m_at < m_source.size()) {
            const char letter = m_source[m_at];
            if (letter > ' ' && letter != '/')
                return letter;
            if (const std::size_t spaces = blank()) {
                m_at += spaces;
            } else if (comes("//")) {
                m_at = std::min(m_source.find_first_of("\r\n", m_at), m_source.size());
            } else if (comes("/*")) {
                const std::size_t end = m_source.find("*/", m_at + 2);
                if (end == std::string_view::npos)
                    refuse(translate("formats", "this comment is never closed"));
                m_at = end + 2;
            } else if (letter == 0) {
                refuse(translate("formats", "this is not text"));
            } else {
                return letter;
            }
        }
        return 0;
    }

    std::string_view word() {
        const std::size_t start = m_at;
        while (m_at < m_source.size() && isWordLetter(m_source[m_at]) && blank() == 0)
            ++m_at;
        return m_source.substr(start, m_at - start);
    }

    /// Steps over code, looking for data.
    void scanToken() {
        const char letter = peek();
        const std::string_view before = std::exchange(m_previous, m_source.substr(m_at, 1));
        const bool followsValue = !before.empty() && !isOneOf(before, {"default", "return"}) &&
                                  (isWordLetter(before.back()) || isOneOf(before, {")", "]"}));
        if (isQuote(letter)) {
            m_previous = m_source.substr(m_at, 0);
            m_name = text();
        } else if (isWordLetter(letter)) {
            m_previous = word();
            if (isOneOf(m_previous, {"zzfx", "zzfxG", "zzfxM", "play", "buildSamples"}) &&
                before != "function")
                scanCall(m_previous != "play" || m_receiver == "ZZFX");
            else if (peek() == '=' || peek() == ':')
                m_name = m_previous;
            m_receiver = m_previous;
        } else if (letter == '[' && (!followsValue || startsLine())) {
            ++m_at;
            keep(list(']', 0));
        } else {
            if (letter == ';')
                m_name.clear();
            ++m_at;
        }
    }

    bool startsLine() const { return m_at > 0 && m_source[m_at - 1] == '\n'; }

    void scanCall(bool isZzfx) {
        if (!isZzfx || peek() != '(')
            return;
        ++m_at;
        m_previous = "(";
        const char first = peek();
        const std::size_t start = m_at;
        const bool passesData =
            !comes("...") && (!isWordLetter(first) || isDigit(first) || meansEmpty(word()));
        m_at = start;
        if (!passesData)
            return;
        JsValue arguments = list(')', 0);
        const bool isWrapped = arguments.items.size() == 1 && arguments[0].isList();
        keep(isWrapped ? std::move(arguments.items.front()) : std::move(arguments));
    }

    void keep(JsValue found) {
        // The look-ahead is limited, so that one long line of lists stays quick to parse.
        std::string_view rest = m_source.substr(m_at, 100);
        rest = rest.substr(0, rest.find_first_of("\r\n"));
        if (const std::size_t comment = rest.find_first_not_of(" \t);,");
            m_name.empty() && comment != std::string_view::npos &&
            rest.substr(comment).starts_with("//"))
            m_name = QByteArray::fromStdString(std::string(rest.substr(comment + 2)))
                         .trimmed()
                         .toStdString();
        if (peek() == '.' && !comes("..."))
            refuseProgram();
        if (m_found.size() == longestList)
            refuse(translate("formats", "there are more than %1 lists").count(longestList));
        m_found.push_back({std::move(found), std::exchange(m_name, {})});
        m_previous = "]";
    }

    std::string text() {
        const std::size_t start = m_at;
        const char quote = m_source[m_at];
        std::string read;
        for (++m_at; m_at < m_source.size() && m_source[m_at] != quote; ++m_at) {
            if (m_source[m_at] != '\\' || m_at + 1 == m_source.size()) {
                read += m_source[m_at];
                continue;
            }
            // JSON has JavaScript's escapes, and the JSON parser joins surrogate pairs.
            const bool isPair = comes("\\ud") || comes("\\uD");
            const std::string escape(m_source.substr(m_at, comes("\\u") ? (isPair ? 12 : 6) : 2));
            const auto meant = nlohmann::json::parse('"' + escape + '"', nullptr, false);
            read += meant.is_string() ? meant.get<std::string>() : escape.substr(1, 1);
            m_at += meant.is_string() ? escape.size() - 1 : 1;
        }
        if (m_at >= m_source.size()) {
            m_at = start;
            refuse(translate("formats", "this text is never closed"));
        }
        ++m_at;
        return read;
    }

    double number() {
        const std::size_t start = m_at;
        const auto continues = [this, start] {
            const char letter = m_source[m_at];
            const bool takesSign = m_at == start || (m_source[m_at - 1] | 0x20) == 'e';
            return (isWordLetter(letter) && blank() == 0) || letter == '.' ||
                   (takesSign && (letter == '-' || letter == '+'));
        };
        while (m_at < m_source.size() && continues())
            ++m_at;
        const std::string written(m_source.substr(start, m_at - start));
        bool isNumber = false;
        const double value = QByteArray::fromStdString(written).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value)) {
            m_at = start;
            refuse(translate("formats", "expected a number, but found \"%1\"")
                       .arg(written.empty() ? m_source.substr(start, 1) : written.substr(0, 24)));
        }
        return value;
    }

    JsValue value(int depth) {
        const char letter = peek();
        JsValue read{.offset = m_at};
        if (letter == '[' || letter == '{') {
            ++m_at;
            return list(letter == '[' ? ']' : '}', depth + 1);
        }
        if (isQuote(letter)) {
            read.kind = JsValue::Kind::Text;
            read.text = text();
            return read;
        }
        const std::string_view name = word();
        if (name == "void" && peek() == '0')
            word();
        else if (isOneOf(name, {"true", "false"}))
            read = {.kind = JsValue::Kind::Text, .text = std::string(name), .offset = read.offset};
        else if (!meansEmpty(name)) {
            m_at = read.offset;
            read.kind = JsValue::Kind::Number;
            read.number = number();
        }
        return read;
    }

    JsValue entry(int depth) {
        std::string key = isQuote(peek()) ? text() : std::string(word());
        if (peek() != ':')
            refuse(translate("formats", "expected \"%1\"").arg(":"));
        ++m_at;
        JsValue read = value(depth);
        read.key = std::move(key);
        return read;
    }

    /// Parses a list from after its opening bracket. A trailing comma adds no item.
    JsValue list(char closing, int depth) {
        if (depth > deepestList)
            refuse(translate("formats", "lists are nested more than %1 deep").arg(deepestList));
        JsValue read{.kind = closing == '}' ? JsValue::Kind::Object : JsValue::Kind::List,
                     .offset = m_at - (closing == 0 ? 0 : 1)};
        while (peek() != closing) {
            if (peek() == 0) {
                m_at = read.offset;
                refuse(translate("formats", "this list is never closed"));
            }
            if (++m_values > mostValues)
                refuse(translate("formats", "there are more than %1 values").count(mostValues));
            if (read.items.size() == longestList)
                refuse(translate("formats", "a list has more than %1 values").count(longestList));
            if (peek() == ',')
                read.items.push_back({.offset = m_at});
            else
                read.items.push_back(closing == '}' ? entry(depth) : value(depth));
            const char after = peek();
            if (isOneOf({&after, 1}, {".", "*", "/", "+", "-", "("}))
                refuseProgram();
            if (after == ',')
                ++m_at;
            else if (after != closing && after != 0)
                refuse(translate("formats", "expected \"%1\"").arg(","));
        }
        m_at += closing == 0 ? 0 : 1;
        read.items.shrink_to_fit();
        return read;
    }

    std::string_view m_source;
    std::size_t m_at = 0;
    std::string_view m_previous; ///< The last token outside data.
    std::string_view m_receiver; ///< The last word outside data.
    std::string m_name;
    std::size_t m_values = 0;
    std::vector<JsLiteral> m_found;
};

} // namespace

const JsValue& JsValue::operator[](std::size_t index) const {
    static const JsValue none;
    return index < items.size() ? items[index] : none;
}

std::vector<JsLiteral> findLiterals(std::string_view source) {
    if (source.size() > maxJavaScriptBytes)
        throw Error("", "",
                    translate("files", "is larger than %1 bytes").count(maxJavaScriptBytes));
    return Scanner(source).findAll();
}

std::string placeIn(std::string_view source, std::size_t offset) {
    const std::string_view before = source.substr(0, offset);
    return translate("formats", "line %1, column %2")
        .count(static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1)
        .count(before.size() - (before.rfind('\n') + 1) + 1);
}

} // namespace dabble
