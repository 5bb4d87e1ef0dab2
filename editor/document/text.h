#pragma once

#include "core/model/problem.h"

#include <QString>

namespace dabble {

/// The core's text is UTF-8.
inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// For a menu, button or tab, which would take an ampersand as the mark of its key.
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
