#pragma once

#include "editor/window/welcome/live_pictures.h"

#include <QDialog>

namespace dabble {

/// Asks whether a new project starts empty, or from one of the templates.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewProjectDialog(QWidget* parent);

    /// For `newProjectFrom`.
    const QString& chosen() const { return m_chosen; }

private:
    QString m_chosen = "empty";
    LivePictures m_pictures;
};

} // namespace dabble
