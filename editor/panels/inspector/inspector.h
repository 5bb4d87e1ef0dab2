#pragma once

#include "core/model/schema/schema.h"
#include "core/sim/scripts/script_machine.h"
#include "editor/document/document.h"

#include <QPointer>
#include <QWidget>
#include <set>

class QLabel;
class QLineEdit;
class QMenu;
class QScrollArea;
class QToolButton;
class QVBoxLayout;

namespace dabble {

class ItemSection;
class LuaField;
class Playback;
class PropertyForm;
class RowFilter;
class RuleSheet;
class Section;
class VariablesForm;

/// Edits the properties of the selection. The rows come from the schema, apart from the rules,
/// which are sentences, and the variables.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Document& document, Playback& playback);

    QSize sizeHint() const override;

private:
    // inspector.cpp
    void refresh();
    void rebuild(const std::vector<View>& subjects);
    void showValues(const std::vector<View>& subjects);
    void showOpenPart(QWidget& sentence);
    /// Shows the running game in the rules' lamps, the variables and the expressions.
    void followGame();
    void showHeading();
    void rename();
    void addAssetSection(QVBoxLayout& layout, const View& asset);

    // inspector_components.cpp
    void addComponentSection(QVBoxLayout& layout, const std::vector<View>& subjects,
                             const Property& component, std::optional<std::size_t> item);
    /// Adds a component's plots and rows to its section.
    void fillSection(Section& section, const View& subject, const Property& component,
                     const std::string& path, std::size_t item);
    QWidget* scriptButton(std::size_t item);

    // inspector_favourites.cpp
    void addFavourites(QVBoxLayout& layout, const std::vector<View>& subjects);

    // inspector_add_menu.cpp
    void scrollToSection(const std::string& key);
    void fillAddMenu(QMenu& menu);

    Document& m_document;
    Playback& m_playback;
    QLabel* m_icon;
    QLineEdit* m_name;
    QToolButton* m_add;
    QScrollArea* m_scroll;
    RowFilter* m_filter;
    std::vector<ItemSection*> m_items;
    std::vector<PropertyForm*> m_forms;
    RuleSheet* m_sheet = nullptr;
    VariablesForm* m_variables = nullptr;
    QList<QPointer<LuaField>> m_luaFields;
    ScriptMachine m_machine;         ///< For the expressions' present values.
    std::set<std::string> m_endless; ///< Those that used up a budget, and are not tried again.
    std::string m_layout; ///< A signature of the rows, which are rebuilt when it changes.
    bool m_awaitsRebuild = false;
    Selection m_shown;
    std::set<std::string> m_folded;
};

} // namespace dabble
