#pragma once

#include "editor/panels/inspector/value_editors.h"

#include <QWidget>

class QGridLayout;

namespace dabble {

/// A row for each property of one record, made from the schema. Each row's editor has the
/// property's path as its object name.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// `record` is the value at `path` in the first selected object.
    PropertyForm(Document& document, const std::string& path, const View& record);

    /// A name and a value for each item of `list`, and a menu that adds one of any type.
    static PropertyForm* forCustomProperties(Document& document, const View& list);

    /// `subjects` must have the same components and list lengths as when the form was built.
    void refresh(const std::vector<View>& subjects);

private:
    explicit PropertyForm(Document& document);

    void editAt(const Binding& binding, const std::function<void(const Slot&)>& change);
    QWidget* removeButton(const Binding& list, std::size_t index);
    QWidget* raiseButton(const Binding& list, std::size_t index);
    QWidget* placeEditor(const Binding& binding, const Type& type, int row, int column);
    void addRecord(const std::string& path, const View& record);
    void addList(const Binding& binding, const View& list);
    void addLeaf(const Binding& binding, const View& leaf, const QString& label, QWidget* button);
    QWidget* revertButton(const Binding& binding);
    void markOverride(QWidget* name, const std::string& path);
    /// True if a subject's value at `path` differs from its prefab's, or from the default if the
    /// subject is not an instance.
    bool isChanged(const std::vector<View>& subjects, const std::string& path) const;
    int addRow(const QString& label, const Property& property);
    int addHeading(const QString& label, const Property& property);

    Document& m_document;
    QGridLayout* m_grid;
    /// For each subject that is a prefab instance, the values that it inherits.
    std::vector<std::optional<Entity>> m_inherited;
    std::vector<std::function<void(const std::vector<View>&)>> m_refreshers;
};

} // namespace dabble
