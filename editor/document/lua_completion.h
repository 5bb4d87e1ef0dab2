#pragma once

#include "core/model/assets/project.h"

#include <QStringList>

namespace dabble {

struct LuaCompletion {
    qsizetype typed = 0; ///< How many characters of the word are there already.
    QStringList words;   ///< In order. Each begins with those characters.
};

/// The names that may finish `before`, which is a line of Lua up to the cursor.
LuaCompletion completeLua(const Project& project, const QString& before);

/// The signature and the help of the function of ours whose arguments `before` ends among. Empty
/// if there is none.
QString luaCallTip(const QString& before);

/// The names of a kind that the project has anywhere, in order. Besides what `Project::names`
/// knows, it knows tags, ids, entities' variables, messages, labels and sequences.
/// One use of `unfinished` does not count, since that is the word which is being typed.
QStringList namesInUse(const Project& project, Refers kind, const QString& unfinished = {});

} // namespace dabble
