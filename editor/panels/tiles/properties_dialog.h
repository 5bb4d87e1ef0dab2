#pragma once

#include "editor/document/document.h"

#include <QDialog>

class QScrollArea;

namespace dabble {

class PropertyForm;

/// Edits a copy of custom properties whose owner the inspector cannot show.
class PropertiesDialog : public QDialog {
    Q_OBJECT

public:
    PropertiesDialog(const QString& title, const CustomProperties& properties, QWidget* parent);
    ~PropertiesDialog() override;

    const CustomProperties& properties() const { return m_scratch.level().properties; }

private:
    void refresh();

    Document m_scratch; ///< A temporary document whose level holds the properties being edited.
    QScrollArea* m_scroll;
    PropertyForm* m_form = nullptr;
    std::size_t m_rows = 0;
};

} // namespace dabble
