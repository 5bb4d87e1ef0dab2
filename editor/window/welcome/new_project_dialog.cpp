#include "editor/window/welcome/new_project_dialog.h"

#include "editor/document/content/templates.h"
#include "editor/widgets/style.h"
#include "editor/window/welcome/project_card.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>

namespace dabble {

NewProjectDialog::NewProjectDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("New Project"));
    const QList<ProjectCard*> cards = {
        new ProjectCard(tr("Empty"), tr("One level with nothing in it"), 2),
        new ProjectCard(tr("Platformer"), tr("Run, jump and climb, seen from the side"), 2),
        new ProjectCard(tr("Swimmer"), tr("Dive for pearls on one breath"), 2),
        new ProjectCard(tr("Top-down"), tr("Walk, dash and fight, seen from above"), 2)};
    const QStringList names = QStringList("empty") + templateNames();
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (qsizetype i = 0; i < cards.size(); ++i) {
        cards[i]->setObjectName("template " + names[i]);
        row->addWidget(cards[i]);
        connect(cards[i], &ProjectCard::clicked, this, [this, name = names[i]] {
            m_chosen = name;
            accept();
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel* hint = plainLabel(
        tr("Each of the games is ready to play, and has a title, a pause, a HUD and an ending."));
    hint->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(hint);
    layout->addLayout(row);
    layout->addWidget(buttons);
    cards.front()->setFocus(Qt::TabFocusReason);

    QStringList folders;
    for (const QString& name : templateNames())
        folders += sampleFolder(name);
    connect(
        &m_pictures, &LivePictures::drawn, this,
        [cards](qsizetype index, const QImage& picture) { cards[index + 1]->setPicture(picture); });
    m_pictures.show(folders, ProjectCard::pictureSize * devicePixelRatioF());
}

} // namespace dabble
