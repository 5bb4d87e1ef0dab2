#pragma once

#include "core/model/schema/problem.h"
#include "editor/document/document.h"
#include "editor/jobs/clock.h"

#include <QWidget>

class QStackedLayout;
class QTreeWidget;

namespace dabble {

class Playback;

/// What `dabble check` would say about the open project, and the rules that the game has stopped.
/// Choosing a row selects its cause.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, Playback& playback);

signals:
    void entityChosen();
    void ruleStopped(const QString& text);

private:
    void refresh();
    void jumpTo(const Problem& problem);

    Document& m_document;
    QStackedLayout* m_pages;
    QTreeWidget* m_list;
    Timer m_delay;
    std::vector<Problem> m_problems;
    std::vector<Problem> m_stopped;
};

} // namespace dabble
