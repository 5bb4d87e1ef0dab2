#include "editor/panels/rewind/save_run_dialog.h"

#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/panels/rewind/rewind_colors.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/number_field.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>

namespace dabble {
namespace {

class SaveRunDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(dabble::SaveRunDialog)

public:
    /// The game in `playback` must be at the end of the run.
    SaveRunDialog(const Document& document, const Playback& playback, const Replay& replay,
                  QWidget* parent)
        : QDialog(parent), m_level(playback.game().cast().levelName()), m_startLevel(replay.level),
          m_length(secondsIn(replay.ticks)),
          m_by(new NumberField({.unit = Unit::Seconds, .min = 0, .max = m_length})) {
        setWindowTitle(tr("Save Run as Test"));
        const std::vector<Marker> marks = playback.history().marksIn(0, replay.ticks);
        m_name->setObjectName("name");
        m_name->setAccessibleName(tr("Name"));
        m_name->setText(qt(freeAssetName(document.project(), Refers::Replay, replay.level)));
        m_name->selectAll();
        m_survives->setChecked(std::none_of(marks.begin(), marks.end(), [](const Marker& m) {
            return m.kind == MarkerKind::Death;
        }));
        m_wins->setChecked(playback.game().state().session.outcome == Outcome::Won);
        m_enters->setText(tr("Enters the level %1").arg(menuText(m_level)));
        m_enters->setChecked(m_level != m_startLevel);
        m_by->setObjectName("deadline");
        m_by->setMinimumWidth(fontMetrics().averageCharWidth() * 12);
        connect(m_by, &NumberField::entered, this, &SaveRunDialog::setDeadline);
        connect(m_by, &NumberField::scrubbed, this, &SaveRunDialog::setDeadline);
        m_by->setAccessibleName(tr("Deadline"));
        listTargets(document.level(), marks);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QLabel* about =
            plainLabel(tr("Your %L1 s of input are played again after every edit, from the start "
                          "of %2. The Tests panel says if they no longer do this.")
                           .arg(secondsIn(replay.ticks), 0, 'f', 1)
                           .arg(qt(replay.level)));
        about->setWordWrap(true);
        about->setForegroundRole(QPalette::PlaceholderText);
        auto* grid = new QGridLayout(this);
        grid->addWidget(plainLabel(tr("Name")), 0, 0);
        grid->addWidget(m_name, 0, 1, 1, 3);
        grid->addWidget(m_reaches, 1, 0);
        grid->addWidget(m_target, 1, 1);
        grid->addWidget(plainLabel(tr("by")), 1, 2);
        grid->addWidget(m_by, 1, 3);
        for (QWidget* row :
             std::initializer_list<QWidget*>{m_survives, m_enters, m_wins, about, buttons})
            grid->addWidget(row, grid->rowCount(), 0, 1, 4);
        m_enters->setVisible(m_level != m_startLevel);
        grid->setColumnStretch(1, 1);
        setMinimumWidth(fontMetrics().averageCharWidth() * 64);
    }

    std::string name() const { return m_name->text().trimmed().toStdString(); }

    std::vector<Expectation> expectations() const {
        std::vector<Expectation> expected;
        if (m_reaches->isChecked() && m_target->count() > 0)
            expected.push_back({.kind = Expected::Reaches,
                                .level = m_level == m_startLevel ? "" : m_level,
                                .target = m_target->currentText().toStdString(),
                                .by = m_deadline});
        if (m_survives->isChecked())
            expected.push_back({.kind = Expected::NeverDies});
        if (m_enters->isChecked())
            expected.push_back({.kind = Expected::EntersLevel, .level = m_level});
        if (m_wins->isChecked())
            expected.push_back({.kind = Expected::Wins});
        return expected;
    }

private:
    void setDeadline(double seconds) {
        m_deadline = std::round(std::min(seconds, m_length) * 100) / 100;
        m_by->setValue(m_deadline);
    }

    /// Lists the entities that a test can expect to reach. The entities that the run triggered in
    /// this level come first, latest on top. The suggested deadline has half a second to spare.
    void listTargets(const Level& level, const std::vector<Marker>& marks) {
        for (auto mark = marks.rbegin(); mark != marks.rend() && mark->kind != MarkerKind::Arrival;
             ++mark)
            if (const Entity* entity =
                    mark->kind == MarkerKind::Trigger ? level.find(mark->name) : nullptr;
                entity && !entity->player && m_target->findText(qt(mark->name)) < 0)
                m_target->addItem(qt(mark->name), secondsIn(mark->tick) + 0.5);
        m_reaches->setChecked(m_target->count() > 0);
        std::array<QStringList, 2> others; // Triggers, and then the rest.
        for (const Shared<Entity>& entity : level.entities)
            if (!entity->player && m_target->findText(qt(entity->id)) < 0)
                others[entity->door || entity->checkpoint || !entity->rules.empty() ? 0 : 1] +=
                    qt(entity->id);
        for (QStringList& ids : others) {
            ids.sort(Qt::CaseInsensitive);
            m_target->addItems(ids);
        }
        m_target->setObjectName("target");
        m_target->setAccessibleName(tr("What it reaches"));
        const auto suggest = [this] {
            setDeadline(m_target->currentData().isValid() ? m_target->currentData().toDouble()
                                                          : m_length);
        };
        suggest();
        connect(m_target, &QComboBox::currentIndexChanged, this, [this, suggest] {
            suggest();
            m_reaches->setChecked(true);
        });
    }

    std::string m_level;
    std::string m_startLevel;
    double m_length; ///< The run's length in seconds.
    double m_deadline = 0;
    QLineEdit* m_name = new QLineEdit;
    QCheckBox* m_reaches = new QCheckBox(tr("Reaches"));
    ChoiceBox* m_target = new ChoiceBox;
    NumberField* m_by;
    QCheckBox* m_survives = new QCheckBox(tr("Never dies"));
    QCheckBox* m_enters = new QCheckBox;
    QCheckBox* m_wins = new QCheckBox(tr("Wins"));
};

/// Goes to the end of the run, which may have to be rebuilt first. False if the user gives up.
bool seekToEnd(Playback& playback, QWidget* parent) {
    const std::int64_t end = playback.history().lastTick();
    playback.seek(end);
    if (!playback.retuner().isSeeking())
        return true;
    QProgressDialog waiting(SaveRunDialog::tr("Playing the run to its end…"),
                            SaveRunDialog::tr("Cancel"), 0, 0, parent);
    QObject::connect(&playback, &Playback::frameChanged, &waiting, [&] {
        if (!playback.retuner().isSeeking())
            waiting.accept();
    });
    return waiting.exec() == QDialog::Accepted;
}

} // namespace

void saveRun(Document& document, Playback& playback, QWidget* parent) {
    if (!seekToEnd(playback, parent))
        return;
    std::optional<Replay> replay = playback.recording();
    if (!replay) {
        QMessageBox::information(parent, SaveRunDialog::tr("Save Run as Test"),
                                 SaveRunDialog::tr("This run is so long that its start has been "
                                                   "forgotten. Restart, and play it again."));
        return;
    }
    SaveRunDialog dialog(document, playback, *replay, parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    replay->expect = dialog.expectations();
    document.edit(SaveRunDialog::tr("Save Run as Test"), [&](Draft& draft) {
        const std::string name = freeAssetName(
            draft.project, Refers::Replay, dialog.name().empty() ? replay->level : dialog.name());
        draft.project.replays[name] = *replay;
        draft.select(AssetId{Refers::Replay, name});
    });
}

} // namespace dabble
