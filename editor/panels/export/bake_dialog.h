#pragma once

#include "editor/formats/export/baking/baked_output.h"
#include "editor/jobs/clock.h"
#include "editor/panels/export/bake_form.h"
#include "editor/widgets/pixel_view.h"
#include "editor/widgets/progress_dialog.h"

#include <QDialog>
#include <QLabel>
#include <QProgressBar>

namespace dabble {

/// Bakes whenever its form changes and previews the result, which the user can save to a file or
/// add to the project.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    BakeDialog(Document& document, std::vector<BakeOffer> offers, QWidget* parent);

private:
    QLayout* makeButtons();
    void start();
    void advance();
    void showBaked(Baked baked);
    void showFailure(const Error& error);
    void showFrame();
    void save(BakeTarget target);
    void addToProject();

    Document& m_document;
    BakeForm* m_form;
    PixelView* m_view;
    QLabel* m_status;
    QProgressBar* m_progress;
    QCheckBox* m_keep;
    QList<QWidget*> m_outputs;
    LatestJobRunner m_jobs;
    std::optional<Baked> m_baked;
    QImage m_sheet;
    std::vector<std::size_t> m_shown; ///< A frame for each direction.
    std::int64_t m_shownSince = 0;    ///< A reading of `clockNanoseconds`.
    Timer m_delay;
};

} // namespace dabble
