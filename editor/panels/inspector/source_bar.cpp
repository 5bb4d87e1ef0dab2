#include "editor/panels/inspector/source_bar.h"

#include "editor/document/document.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDir>
#include <QLabel>

namespace dabble {

namespace {

struct SourceBar {
    Q_DECLARE_TR_FUNCTIONS(dabble::SourceBar)
};

View selectedSourceField(const Document& document, const char* path) {
    return subjectsOf(document.project(), document.selection()).front().find(path);
}

void setReloading(Draft& draft, bool on) {
    const View subject = subjectsOf(draft.project, draft.selection).front();
    if (subject.type != &typeOf<Level>())
        return editSubjects(draft,
                            [on](const Slot& asset) { asset.find("source.reload").set(on); });
    // The levels of one file are reloaded together.
    const std::string file = draft.level().source->file;
    for (auto& [name, level] : draft.project.levels)
        if (level->source && level->source->file == file)
            level.edit().source->reload = on;
}

} // namespace

QWidget* makeSourceBar(Document& document, QWidget* parent) {
    auto* bar = new QWidget(parent);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 0, 8, 4);
    QLabel* name = plainLabel();
    name->setObjectName("source file");
    name->setForegroundRole(QPalette::PlaceholderText);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* reloads = new QCheckBox(SourceBar::tr("Reload"));
    reloads->setObjectName("source.reload");
    reloads->setFocusPolicy(Qt::TabFocus);
    reloads->setToolTip(
        plainTip(SourceBar::tr("Merge in the file's changes whenever it is saved.")));
    row->addWidget(name, 1);
    row->addWidget(reloads);
    QObject::connect(reloads, &QCheckBox::clicked, bar, [&document](bool on) {
        document.edit(SourceBar::tr("Change Reloading"),
                      [on](Draft& draft) { setReloading(draft, on); });
    });
    const auto refresh = [=, &document] {
        const View file = document.selection().entities.empty()
                              ? selectedSourceField(document, "source.file")
                              : View();
        bar->setHidden(!file);
        if (!file)
            return;
        const QString path = qt(std::get<std::string>(file.value()));
        name->setText(SourceBar::tr("From %1").arg(QFileInfo(path).fileName()));
        name->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        reloads->setChecked(std::get<bool>(selectedSourceField(document, "source.reload").value()));
    };
    QObject::connect(&document, &Document::projectChanged, bar, refresh);
    QObject::connect(&document, &Document::selectionChanged, bar, refresh);
    refresh();
    return bar;
}

} // namespace dabble
