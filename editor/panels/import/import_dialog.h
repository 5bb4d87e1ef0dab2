#pragma once

#include "editor/formats/image/colors/strays.h"
#include "editor/formats/image/sprite_import.h"
#include "editor/formats/import_names.h"
#include "editor/jobs/clock.h"
#include "editor/jobs/latest_job_runner.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace dabble {

class ColorForm;
class PixelView;
class SliceForm;
class SwatchGrid;

/// A decoded art file, with the stray colours and the frame grid that were detected in it.
struct AnalyzedArt {
    Artwork artwork;
    std::vector<Stray> strays;
    std::optional<SliceOptions> grid;
    qsizetype seriesLength = 1; ///< The number of files in this file's numbered series.

    /// Throws `Error`.
    static AnalyzedArt read(const SpriteSource& source, const JobProgress& progress);
};

/// Turns a file's pictures into a sprite, showing the result beside the source.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Results of `exec` besides `Accepted` and `Rejected`.
    enum Outcome : std::uint8_t { AsPalette = 2, ReadAgain, ImportAll };

    /// The dialog starts with the options in `source`.
    ImportDialog(AnalyzedArt art, SpriteSource source, const ImportTarget& target, Project project,
                 QWidget* parent);

    /// Shows the button that imports the remaining files too. That button accepts this import and
    /// makes `exec` return `ImportAll`.
    void offerImportAll(qsizetype fileCount);
    /// Waits up to two seconds for the conversion. True if the import can go ahead without showing
    /// the dialog: it succeeded, with no detected grid and no warnings.
    bool canSkipDialog();

    std::string name() const;
    /// The source, with the options that the dialog currently shows.
    SpriteSource source() const;
    /// Adds the imported sprite to `project`. Call only after the dialog is accepted.
    void addTo(Project& project) const;

private:
    struct Conversion {
        ImportedSprite imported;
        QImage picture;
        ColorOptions options;
        std::vector<Color> colors;
    };

    QLayout* makeHeader();
    QWidget* makeButtons();
    bool canMerge() const;
    bool replaces() const;
    void convert();
    void showOutcome(const QString& error);
    void showResult();
    QStringList warnings() const;
    void showNotes();

    std::shared_ptr<const AnalyzedArt> m_art;
    SpriteSource m_source;
    Project m_project;
    std::string m_merged; ///< The sprite that came from this source, if any.
    LatestJobRunner m_jobs;
    std::optional<Conversion> m_result;
    QString m_error;
    Timer m_timer;
    QLineEdit* m_name;
    QCheckBox* m_numbered;
    QCheckBox* m_reload;
    QCheckBox* m_keepEdits;
    ColorForm* m_colors;
    SliceForm* m_slices;
    PixelView* m_before;
    PixelView* m_after;
    SwatchGrid* m_swatches;
    QLabel* m_afterCaption;
    QLabel* m_notes;
    QProgressBar* m_bar;
    QPushButton* m_import = nullptr;
    QPushButton* m_importAll = nullptr;
};

} // namespace dabble
