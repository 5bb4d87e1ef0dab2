#pragma once

#include "editor/document/tunable_parameters.h"
#include "editor/panels/rewind/trails.h"

#include <QWidget>

class QAbstractButton;
class QBoxLayout;

namespace dabble {

class ChoiceBox;

/// Chooses a property and a range of values, each of which gets a trail. Clicking a value applies
/// it to the project.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    SweepForm(Document& document, Playback& playback, Trails& trails);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listParameters();
    void choose(int index);
    void sweep();

    Document& m_document;
    Playback& m_playback;
    Trails& m_trails;
    std::vector<NamedTunableParameter> m_parameters;
    std::optional<NamedTunableParameter> m_chosen;
    Hints m_hints;
    std::array<double, 2> m_ends{};
    ChoiceBox* m_box;
    QWidget* m_details = nullptr;
    QBoxLayout* m_layout;
    std::vector<QAbstractButton*> m_chips;
};

} // namespace dabble
