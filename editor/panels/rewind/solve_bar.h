#pragma once

#include "editor/document/tunable_parameters.h"
#include "editor/panels/rewind/trail_tool.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace dabble {

class ChoiceBox;

/// A bar over the viewport, shown while a trail point has been dragged to a target. The user picks
/// properties, and the solver searches for values that reach the target.
class SolveBar : public QFrame {
    Q_OBJECT

public:
    SolveBar(Document& document, Playback& playback, TrailTool& tool, QWidget* viewport);

signals:
    void solved(const QString& news);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeGoal();
    void listParameters(const std::vector<double>& promise);
    std::vector<NamedTunableParameter> chosen() const;
    void start();
    void conclude(const std::vector<NamedTunableParameter>& parameters, const Solution& solution);
    void apply(const std::vector<NamedTunableParameter>& parameters, const Solution& solution);
    void say(const QString& text, bool isBad = false);
    void place();

    Document& m_document;
    Playback& m_playback;
    TrailTool& m_tool;
    std::vector<NamedTunableParameter> m_parameters;
    /// True once the user has picked a property, which suggestions then leave alone.
    bool m_picked = false;
    std::function<void()> m_useNearest;
    std::array<ChoiceBox*, 2> m_boxes;
    QPushButton* m_solve;
    QPushButton* m_nearest;
    QLabel* m_status;
    LatestJobRunner m_jobs;
};

} // namespace dabble
