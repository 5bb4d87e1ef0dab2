#pragma once

#include "core/model/schema/problem.h"

#include <QString>

namespace dabble {

/// Converts the core's text, which is UTF-8, to a `QString`.
inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Escapes ampersands, which a menu, button or tab would take as the mark of a mnemonic.
inline QString menuText(QString text) {
    return text.replace('&', "&&");
}

inline QString menuText(const std::string& name) {
    return menuText(qt(name).simplified());
}

/// A property's label or help, or the name of a choice, in the user's language.
inline QString schemaText(const std::string& english) {
    return qt(std::string(translate("schema", english.c_str())));
}

} // namespace dabble
