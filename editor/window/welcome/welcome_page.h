#pragma once

#include "editor/jobs/clock.h"
#include "editor/window/menus/menus.h"
#include "editor/window/welcome/live_pictures.h"

#include <QScrollArea>

class QGridLayout;

namespace dabble {

class ProjectCard;

/// Whether the editor shows the welcome page when it starts with no project.
bool isWelcomeWanted();
void setWelcomeWanted(bool wanted);

/// Lists the samples, recent projects and first steps. The page replaces the panels beside the
/// running game, and closes as soon as anything is selected, edited or opened.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(const EditorContext& context);

    void present();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    QLayout* makeHeader();
    QLayout* makeFirstSteps();
    QLayout* makeRecentCards(const QStringList& folders);
    QLayout* makeSampleCards();
    QLayout* makeFooter();
    void addCard(QGridLayout& grid, ProjectCard* card, const QString& folder);
    void closeForPanels();

    EditorContext m_context;
    QList<ProjectCard*> m_cards;
    QStringList m_folders; ///< The project folder of each card.
    LivePictures m_pictures;
    Timer m_retry; ///< Calls `closeForPanels` again while a button is down.
};

} // namespace dabble
