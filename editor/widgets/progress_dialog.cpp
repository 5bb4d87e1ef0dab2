#include "editor/widgets/progress_dialog.h"

#include "editor/jobs/clock.h"
#include "editor/widgets/style.h"

#include <QLabel>
#include <QProgressDialog>

namespace dabble {

void showProgress(QWidget* parent, const QString& label, LatestJobRunner& runner) {
    QProgressDialog dialog(parent);
    dialog.setWindowTitle("Dabble");
    dialog.setLabel(plainLabel(label));
    dialog.setAutoReset(false);
    dialog.setMaximum(0); // A busy indicator, since some work reports no progress.
    Timer timer;
    QObject::connect(&timer, &Timer::timeout, &dialog, [&] {
        if (!runner.isBusy()) {
            dialog.accept();
        } else if (runner.fraction() > 0) {
            dialog.setMaximum(100);
            dialog.setValue(static_cast<int>(100 * runner.fraction()));
        }
    });
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    timer.start(30);
    dialog.exec();
}

} // namespace dabble
