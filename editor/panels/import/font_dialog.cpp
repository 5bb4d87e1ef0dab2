#include "editor/panels/import/font_dialog.h"

#include "core/model/schema/problem.h"
#include "core/model/schema/schema.h"
#include "editor/document/text.h"
#include "editor/formats/fonts/font_import.h"
#include "editor/panels/import/form_parts.h"
#include "editor/widgets/pixel_view.h"
#include "editor/widgets/style.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace dabble {

FontDialog::FontDialog(Project project, SpriteSource source, const std::string& name,
                       QWidget* parent)
    : QDialog(parent), m_project(std::move(project)), m_source(std::move(source)),
      m_font(rasterizeFont(m_project, m_source)), m_view(new PixelView), m_summary(plainLabel()),
      m_isUsual(new QCheckBox(tr("Use it for all text that names no other font"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Import Font %1").arg(QFileInfo(qt(m_source.file)).fileName()));
    const Hints& hints = typeOf<FontOptions>().property("size")->hints;
    QSpinBox* size = importSpinBox("font size", tr("Size"), static_cast<int>(hints.min),
                                   static_cast<int>(hints.max));
    size->setSuffix(tr(" px"));
    size->setValue(m_source.font->size);
    auto* extra = new QLineEdit(qt(m_source.font->extra));
    extra->setObjectName("font extra");
    extra->setPlaceholderText(tr("Besides ASCII and those of the project's text"));
    m_isUsual->setObjectName("font usual");
    m_isUsual->setChecked(m_project.settings.font == name ||
                          (m_project.settings.font.empty() && !m_project.sprites.contains(name)));
    m_summary->setObjectName("font summary");
    m_summary->setWordWrap(true);
    m_view->setAccessibleName(tr("Characters"));
    m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));

    auto* form = new QFormLayout;
    form->addRow(tr("Size"), importRow({size}));
    form->addRow(tr("More characters"), extra);
    form->addRow(m_isUsual);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_summary);
    layout->addLayout(form);
    layout->addWidget(m_buttons);
    resize(600, 460);

    connect(size, &QSpinBox::valueChanged, this, [this](int pixels) {
        m_source.font->size = pixels;
        rasterize();
    });
    connect(extra, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_source.font->extra = text.toStdString();
        rasterize();
    });
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    rasterize();
    size->setFocus();
}

void FontDialog::rasterize() {
    QPushButton* accept = m_buttons->button(QDialogButtonBox::Ok);
    try {
        m_font = rasterizeFont(m_project, m_source);
    } catch (const Error& error) {
        m_summary->setText(qt(error.problem().cause));
        return accept->setEnabled(false);
    }
    accept->setEnabled(true);
    const Image& image = *m_font.image;
    QImage sheet = QImage(image.indices().data(), image.width(), image.height(), image.width(),
                          QImage::Format_Indexed8)
                       .copy();
    sheet.setColorTable({darkColors::well.rgb(), darkColors::text.rgb()});
    m_view->setImage(sheet);
    const QString lack = qt(lackOf(m_font));
    m_summary->setText(tr("Characters: %1. Any that the text gains later are added by themselves.")
                           .arg(m_font.frames.size()) +
                       (lack.isEmpty() ? "" : "\n" + lack.first(1).toUpper() + lack.mid(1)));
}

void FontDialog::addTo(Project& project, const std::string& name) const {
    addFont(project, name, m_font);
    if (std::string& usual = project.settings.font; m_isUsual->isChecked() || usual == name)
        usual = m_isUsual->isChecked() ? name : "";
}

} // namespace dabble
