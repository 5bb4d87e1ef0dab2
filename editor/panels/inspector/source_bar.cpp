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
#include <QToolButton>
#include <QToolTip>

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

/// Hides `button` if nothing keeps `file` from reloading.
void showProblem(QToolButton& button, const Document& document, const std::string& file) {
    const std::vector<SourceProblem>& problems = document.sourceProblems();
    const auto found =
        std::find_if(problems.begin(), problems.end(),
                     [&](const SourceProblem& problem) { return problem.file == file; });
    button.setHidden(found == problems.end());
    if (found == problems.end())
        return;
    const bool isMissing = found->kind == SourceProblem::Kind::Missing;
    button.setText(isMissing                                       ? SourceBar::tr("Missing")
                   : found->kind == SourceProblem::Kind::Untrusted ? SourceBar::tr("Not allowed")
                                                                   : SourceBar::tr("Unreadable"));
    button.setToolTip(
        plainTip(isMissing ? QDir::toNativeSeparators(qt(file)) : qt(found->problem.cause)));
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
    auto* problem = new QToolButton(bar);
    problem->setObjectName("source problem");
    problem->setText(SourceBar::tr("Missing"));
    problem->setIcon(iconNamed("warning"));
    problem->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problem->setAutoRaise(true);
    problem->setFocusPolicy(Qt::TabFocus);
    QObject::connect(problem, &QToolButton::clicked, bar, [problem, &document] {
        QToolTip::showText(problem->mapToGlobal(problem->rect().bottomLeft()), problem->toolTip());
        emit document.trustReviewRequested();
    });
    row->addWidget(name, 1);
    row->addWidget(problem);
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
        showProblem(*problem, document, path.toStdString());
        reloads->setChecked(std::get<bool>(selectedSourceField(document, "source.reload").value()));
    };
    QObject::connect(&document, &Document::projectChanged, bar, refresh);
    QObject::connect(&document, &Document::selectionChanged, bar, refresh);
    QObject::connect(&document, &Document::sourceProblemsChanged, bar, refresh);
    refresh();
    return bar;
}

} // namespace dabble
