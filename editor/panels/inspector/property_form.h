#pragma once

#include "editor/panels/inspector/value_editors.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace dabble {

class RowFilter;

/// A row for each property of one record, made from the schema. Each row's editor has the
/// property's path as its object name.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// `record` is the value at `path` in the first selected object. With a `filter`, there are
    /// only the rows that it shows, and groups fold.
    PropertyForm(Document& document, const std::string& path, const View& record,
                 RowFilter* filter = nullptr);
    /// A form of the rows at some paths of `subject`, each with its label.
    PropertyForm(Document& document, const View& subject,
                 const std::vector<std::pair<std::string, QString>>& rows, RowFilter& filter);

    /// `subjects` must have the same components and list lengths as when the form was built.
    void refresh(const std::vector<View>& subjects);
    /// Puts what `make` gives for a heading's English name, unless that is null, under the heading.
    void addUnderHeadings(const std::function<QWidget*(std::string_view)>& make);

protected:
    static constexpr int buttonWidth = 20;

    explicit PropertyForm(Document& document);

    int labelWidth() const;
    void editAt(const Binding& binding, const std::function<void(const Slot&)>& change);
    static QToolButton* addButton(const Binding& list);
    QWidget* removeButton(const Binding& list, std::size_t index);
    /// Shows the editor the value at the binding's path, whenever the form is refreshed.
    QWidget* placeEditor(const Binding& binding, const ValueEditor& editor, int row, int column);
    int addRow(const QString& label, const Property& property);

    Document& m_document;
    QGridLayout* m_grid;
    /// For each subject that is a prefab instance, the values that it inherits.
    std::vector<std::optional<Entity>> m_inherited;
    std::vector<std::function<void(const std::vector<View>&)>> m_refreshers;

private:
    // property_form.cpp
    void addProperty(const std::string& path, const View& record, const Property& property,
                     RowFilter* filter);
    void offerFavourite(const std::string& path, int row, RowFilter& filter);
    void skipRevertButtons();
    void addLeaf(const Binding& binding, const View& leaf, const QString& label, QWidget* button);
    QWidget* revertButton(const Binding& binding);
    void markOverride(QWidget* name, const std::string& path);
    /// True if a subject's value at `path` differs from its prefab's, or from the default if the
    /// subject is not an instance.
    bool isChanged(const std::vector<View>& subjects, const std::string& path) const;

    // property_form_groups.cpp
    void addRecord(const std::string& path, const View& record, RowFilter* filter = nullptr);
    /// Adds the heading of the rows at `paths`. Returns whether those are to be shown.
    bool addGroup(const std::string& name, const QString& label,
                  const std::vector<std::string>& paths, RowFilter* filter);
    int addHeading(const QString& label, const QString& help);

    // property_form_lists.cpp
    void addList(const Binding& binding, const View& list);
    QWidget* raiseButton(const Binding& list, std::size_t index);

    // property_form_lua.cpp
    void addAssignment(const Binding& binding, const View& channels);
    void addLuaSwitch(const std::string& path, bool isLua);
    /// While an editor shows Lua, it has the form's whole width, under its label's `row`.
    void widenForLua(QWidget* editor, int row);

    std::vector<std::pair<std::string_view, int>> m_headings; ///< Each with the free row under it.
};

/// Whether a target, or the value that an action assigns, is Lua. Its rows differ then.
bool isGivenByLua(const View& field);

/// The widget around a form that is still there once an edit has replaced the form.
const QWidget& lastingHolderOf(const QWidget& form);

/// Sends the next typing to the new item at `path`, if its first editor takes a name or a key.
void focusNewItem(const QWidget& holder, const QString& path);

} // namespace dabble
