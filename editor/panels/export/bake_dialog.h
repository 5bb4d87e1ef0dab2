#pragma once

#include "editor/formats/baking/baked_output.h"
#include "editor/panels/export/bake_form.h"
#include "editor/panels/import/job.h"
#include "editor/panels/widgets/pixel_view.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace dabble {

/// Bakes whenever its form changes, plays the result, and saves that or adds it to the project.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    BakeDialog(Document& document, std::vector<BakeOffer> offers, QWidget* parent);

private:
    QLayout* makeButtons();
    void start();
    void advance();
    void collect();
    void showFrame();
    void save(BakeTarget target);
    void addToProject();

    Document& m_document;
    BakeForm* m_form;
    PixelView* m_view;
    QLabel* m_status;
    QProgressBar* m_progress;
    QList<QWidget*> m_outputs;
    std::unique_ptr<Job<Baked>> m_job;
    std::optional<Baked> m_baked;
    QImage m_sheet;
    std::vector<std::size_t> m_shown; ///< A frame for each direction.
    QElapsedTimer m_clock;
    QTimer m_delay;
};

} // namespace dabble
