#pragma once

#include "core/model/schema/record.h"

#include <set>

namespace dabble {

/// A place where Lua names something of the project: a variable as `vars.NAME`, or anything as a
/// string that is the argument of one of our functions.
struct LuaName {
    Refers kind = Refers::Nothing;
    std::string name;
    /// Of an entity's variable or sequence: the word that stands for the entity, such as `self`.
    std::string owner;
    std::size_t offset = 0; ///< Of the string, or of the field's dot.
    std::size_t length = 0;
    int line = 1;
    bool isInProse = false; ///< `name` is the whole of a text that may hold placeholders.
};

/// In the order of the source.
std::vector<LuaName> namesInLua(std::string_view source);

/// The strings that are no such place, and so may name anything or nothing.
std::vector<LuaName> looseStringsInLua(std::string_view source);
/// The kinds of name that the Lua works out, as in `spawn(wave[i], x, y)` or `other.prefab`.
std::set<Refers> kindsComputedInLua(std::string_view source);

/// Puts `name` in the place of `use`. Rename the later uses of one source first.
void renameInLua(std::string& source, const LuaName& use, const std::string& name);

} // namespace dabble
