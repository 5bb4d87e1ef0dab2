#pragma once

#include "editor/panels/inspector/value_editors.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace dabble {

/// One export preset's name, path and options. Each change is an undo step.
class PresetForm : public QWidget {
    Q_OBJECT

public:
    explicit PresetForm(Document& document);

    void showPreset(const ExportPreset& preset);

signals:
    /// Before the document changes.
    void renaming(const std::string& name);

private:
    void addOption(const std::string& path);
    void rename();
    void browse();
    void setPath(const QString& path);

    Document& m_document;
    ExportPreset m_preset;
    QFormLayout* m_form;
    QLabel* m_title;
    QLabel* m_description;
    QLabel* m_subject; ///< What a bake is of.
    QLineEdit* m_name;
    QLineEdit* m_path;
    std::vector<std::pair<std::string, ValueEditor>> m_options; ///< By path.
};

} // namespace dabble
