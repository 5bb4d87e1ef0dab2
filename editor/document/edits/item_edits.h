#pragma once

#include "core/model/schema/schema.h"
#include "editor/document/draft.h"

namespace dabble {

// The items of the selected entities' lists, such as `emitters`, `weapons`, `joints` and `scripts`.
// Sources, rules, timelines and bakes that name an item by its number go on naming the same item.

/// Makes the list of the items with these old indices. An index may be left out or repeated.
void rearrangeItems(Draft& draft, const std::string& list, const std::vector<std::size_t>& order);

// These also choose the item that results.
void removeItem(Draft& draft, const std::string& list, std::size_t index);
void duplicateItem(Draft& draft, const std::string& list, std::size_t index);
void swapItems(Draft& draft, const std::string& list, std::size_t index, std::size_t other);

/// Switches every other item off, or all on if that is how they are.
void soloItem(Draft& draft, const std::string& list, std::size_t index);

/// Clipboard text for one item.
std::string textOfItem(const Entity& entity, const std::string& list, std::size_t index);
/// The list that clipboard text has an item of. Null if it is any other text.
const Property* listInText(const std::string& text);
void pasteItem(Draft& draft, const std::string& text);

} // namespace dabble
