#pragma once

#include "core/model/schema/schema.h"
#include "editor/document/document.h"
#include "editor/panels/inspector/section.h"

class QMenu;
class QToolButton;

namespace dabble {

/// The section of one item of an entity's list, such as an emitter. Its header has the item's name
/// and a summary, and mutes, solos, moves and copies it.
class ItemSection : public Section {
    Q_OBJECT

public:
    ItemSection(Document& document, const Property& list, std::size_t index, std::size_t count,
                bool open);

    /// `subject` is the first selected entity.
    void refresh(const View& subject);

    /// Adds an action that pastes the clipboard's item, if it holds one.
    static void addPasteAction(QMenu& menu, Document& document);

private:
    void fillMenu(QMenu& menu);

    Document& m_document;
    const Property& m_list;
    std::size_t m_index;
    std::size_t m_count;
    std::string m_path;
    QToolButton* m_mute;
    QToolButton* m_solo = nullptr;
};

/// The item's own name, or else its list's label with its number.
QString titleOfItem(const View& list, std::size_t index);

} // namespace dabble
