#pragma once

#include "core/model/assets/project.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>

namespace dabble {

class PixelView;

/// Chooses the size at which a font is imported, and shows its characters so.
class FontDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws `Error` if the file is no font.
    FontDialog(Project project, SpriteSource source, const std::string& name, QWidget* parent);

    void addTo(Project& project, const std::string& name) const;

private:
    void rasterize();

    Project m_project;
    SpriteSource m_source;
    Sprite m_font;
    PixelView* m_view;
    QLabel* m_summary;
    QCheckBox* m_isUsual;
    QDialogButtonBox* m_buttons;
};

} // namespace dabble
