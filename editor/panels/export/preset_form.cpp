#include "editor/panels/export/preset_form.h"

#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/export/export.h"
#include "editor/panels/export/export_presets.h"
#include "editor/widgets/style.h"

#include <QFileDialog>
#include <QToolButton>

namespace dabble {

PresetForm::PresetForm(Document& document)
    : m_document(document), m_form(new QFormLayout(this)), m_title(plainLabel()),
      m_description(plainLabel()), m_subject(plainLabel()), m_name(new QLineEdit),
      m_path(new QLineEdit) {
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.2);
    m_title->setFont(large);
    m_description->setWordWrap(true);
    m_description->setForegroundRole(QPalette::PlaceholderText);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setFixedHeight(fontMetrics().lineSpacing() * 3);
    m_name->setObjectName("preset name");
    m_path->setObjectName("export path");
    m_path->setAccessibleName(tr("Export to"));
    QToolButton* choose = iconButton("open", tr("Choose where to export"));
    choose->setObjectName("browse");
    auto* place = new QHBoxLayout;
    place->addWidget(m_path);
    place->addWidget(choose);

    m_form->setContentsMargins({});
    m_form->addRow(m_title);
    m_form->addRow(m_description);
    m_form->addRow(tr("Preset name"), m_name);
    m_form->addRow(tr("Export to"), place);
    m_subject->setWordWrap(true);
    m_form->addRow(tr("Bakes"), m_subject);
    for (const QString& path : entryOf(ExportFormat::Bake).options)
        addOption(path.toStdString());
    for (const Property& property : typeOf<ExportPreset>().properties)
        if (!property.hints.hidden)
            addOption(property.key);

    connect(m_name, &QLineEdit::editingFinished, this, &PresetForm::rename);
    connect(m_path, &QLineEdit::editingFinished, this, [this] {
        if (m_path->isModified())
            setPath(QDir::fromNativeSeparators(m_path->text()));
    });
    connect(choose, &QToolButton::clicked, this, &PresetForm::browse);
}

void PresetForm::addOption(const std::string& path) {
    const Property& property = *View::of(m_preset).find(path).property;
    const auto access = [this, path](Draft& draft, const std::function<void(Value&)>& change) {
        ExportPreset& preset = editPreset(draft.project, m_preset.name);
        Value value = View::of(preset).find(path).value();
        change(value);
        Slot::of(preset).find(path).set(value);
    };
    const ValueEditor editor = makeEditor({&m_document, path, &property, access}, *property.type);
    editor.widget->setObjectName(qt(path));
    editor.widget->setAccessibleName(schemaText(property.label));
    editor.widget->setMaximumWidth(fontMetrics().averageCharWidth() * 24);
    QLabel* label = plainLabel(schemaText(property.label));
    for (QWidget* widget : {editor.widget, static_cast<QWidget*>(label)})
        widget->setToolTip(plainTip(schemaText(property.help)));
    m_form->addRow(label, editor.widget);
    m_options.emplace_back(path, editor);
}

void PresetForm::showPreset(const ExportPreset& preset) {
    m_preset = preset;
    m_title->setText(qt(entryOf(preset.format).title));
    m_description->setText(qt(entryOf(preset.format).description));
    m_name->setText(qt(preset.name));
    const QString path = exportPathOf(m_document.project(), preset, m_document.folder());
    const bool isRelative = !m_document.folder().isEmpty() && QDir::isRelativePath(qt(preset.path));
    m_path->setText(QDir::toNativeSeparators(
        isRelative ? QDir(realPath(m_document.folder())).relativeFilePath(path) : path));
    m_path->setToolTip(plainTip(QDir::toNativeSeparators(path)));
    const BakeSettings& bake = preset.bake;
    m_subject->setText(!bake.replay.empty() ? tr("The replay %1").arg(qt(bake.replay))
                       : !bake.sprite.empty()
                           ? tr("The sprite %1").arg(qt(bake.sprite))
                           : tr("%1, in the level %2").arg(qt(bake.entity), qt(bake.level)));
    m_form->setRowVisible(m_subject, preset.format == ExportFormat::Bake);
    for (const auto& [option, editor] : m_options) {
        m_form->setRowVisible(editor.widget, uses(preset.format, option));
        editor.show({View::of(preset).find(option).value()});
    }
}

void PresetForm::rename() {
    const std::string old = m_preset.name;
    const std::string wanted = m_name->text().trimmed().toStdString();
    if (wanted.empty() || wanted == old)
        return m_name->setText(qt(old));
    const std::string name = freePresetName(m_document.project(), wanted);
    emit renaming(name);
    m_document.edit(tr("Rename Export Preset"),
                    [&](Draft& draft) { editPreset(draft.project, old).name = name; });
}

void PresetForm::browse() {
    const QString filter = qt(entryOf(m_preset.format).fileFilter);
    QString start = exportPathOf(m_document.project(), m_preset, m_document.folder());
    if (!QFileInfo(start).dir().exists())
        start = QDir(m_document.folder()).filePath(QFileInfo(start).fileName());
    const QString path =
        filter.isEmpty()
            ? QFileDialog::getExistingDirectory(this, tr("Export to"), QFileInfo(start).path())
            : QFileDialog::getSaveFileName(this, tr("Export to"), start, filter);
    // Relative, it still holds on a teammate's machine.
    if (!path.isEmpty())
        setPath(m_document.folder().isEmpty()
                    ? path
                    : QDir(realPath(m_document.folder())).relativeFilePath(withRealFolder(path)));
}

void PresetForm::setPath(const QString& path) {
    const QString whole = path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
    ExportPreset chosen = m_preset;
    chosen.path = whole.toStdString();
    if (!whole.isEmpty())
        rememberPath(exportPathOf(m_document.project(), chosen, m_document.folder()),
                     Access::Write);
    m_document.edit(tr("Change Export Path"), [&](Draft& draft) {
        editPreset(draft.project, m_preset.name).path = whole.toStdString();
    });
}

} // namespace dabble
