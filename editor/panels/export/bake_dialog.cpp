#include "editor/panels/export/bake_dialog.h"

#include "core/model/io/file_names.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/formats/export/baking/bake_preset.h"
#include "editor/formats/image/png.h"
#include "editor/panels/export/dialog_button.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPainter>
#include <QPushButton>

namespace dabble {

BakeDialog::BakeDialog(Document& document, std::vector<BakeOffer> offers, QWidget* parent)
    : QDialog(parent), m_document(document), m_form(new BakeForm(std::move(offers))),
      m_view(new PixelView), m_status(plainLabel()), m_progress(new QProgressBar),
      m_keep(new QCheckBox(tr("&Keep as an export preset"))) {
    setWindowTitle(tr("Bake"));
    m_view->setAccessibleName(tr("Preview"));
    m_status->setObjectName("bake status");
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* side = new QVBoxLayout;
    side->setSpacing(12);
    side->addWidget(m_form);
    side->addWidget(m_status, 1);
    side->addWidget(m_progress);
    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addLayout(side);
    top->addWidget(m_view, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(makeButtons());
    resize(fontMetrics().averageCharWidth() * 135, fontMetrics().lineSpacing() * 32);

    m_delay.setSingleShot(true);
    connect(&m_delay, &Timer::timeout, this, &BakeDialog::start);
    connect(m_form, &BakeForm::changed, this, [this] {
        m_jobs.cancel();
        for (QWidget* output : std::as_const(m_outputs))
            output->setEnabled(false);
        m_delay.start(150);
    });
    auto* frames = new Timer(this);
    connect(frames, &Timer::timeout, this, &BakeDialog::advance);
    frames->start(1000 / ticksPerSecond);
    start();
}

QLayout* BakeDialog::makeButtons() {
    m_keep->setObjectName("bake preset");
    m_keep->setChecked(true);
    m_keep->setToolTip(
        tr("What you save is baked again whenever the project is saved, and by Export All."));
    auto* row = new QHBoxLayout;
    row->addWidget(m_keep);
    row->addStretch();
    m_outputs = {
        addDialogButton(*row, "bake sheet", tr("Save &Sheet…"),
                        [this] { save(BakeTarget::Sheet); }),
        addDialogButton(*row, "bake frames", tr("Save &Frames…"),
                        [this] { save(BakeTarget::Frames); }),
        addDialogButton(*row, "bake gif", tr("Save &GIF…"), [this] { save(BakeTarget::Gif); }),
        addDialogButton(*row, "bake sprite", tr("&Add as Sprite"), [this] { addToProject(); })};
    for (QWidget* output : std::as_const(m_outputs))
        output->setEnabled(false);
    addDialogButton(*row, "close", tr("Close"), [this] { reject(); });
    return row;
}

void BakeDialog::start() {
    const std::optional<BakeRequest> request = m_form->request();
    m_progress->setVisible(request.has_value());
    m_keep->setEnabled(request && bakeSettingsOf(m_document.project(), *request));
    m_status->setText(
        request ? tr("Baking…")
                : tr("There is nothing to bake yet. Add an emitter, ripples, caustics or a "
                     "creature, or select an entity or a sprite."));
    if (request)
        m_jobs.run([project = m_document.project(), request](
                       const JobProgress& progress) { return bake(project, *request, progress); },
                   [this](Baked baked) { showBaked(std::move(baked)); },
                   onError([this](const Error& error) { showFailure(error); }));
}

void BakeDialog::advance() {
    m_progress->setValue(static_cast<int>(100 * m_jobs.fraction()));
    if (m_baked)
        showFrame();
}

void BakeDialog::showFailure(const Error& error) {
    m_progress->hide();
    m_baked.reset();
    m_view->setImage({});
    m_status->setText(tr("It cannot be baked: %1").arg(qt(error.what())));
}

void BakeDialog::showBaked(Baked baked) {
    m_progress->hide();
    m_shown.clear();
    m_baked = std::move(baked);
    const Sprite& sprite = m_baked->sprite;
    m_sheet = toQImage(*sprite.image);
    QStringList lines(tr("Frames: %L1, of %2 × %3 pixels. Length: %L4 s.")
                          .arg(sprite.frames.size())
                          .arg(sprite.frames.front().width)
                          .arg(sprite.frames.front().height)
                          .arg(sprite.sequences.front().duration(), 0, 'f', 2));
    for (const std::string& note : m_baked->notes)
        lines += qt(note);
    m_status->setText(lines.join("\n\n"));
    for (QWidget* output : std::as_const(m_outputs))
        output->setEnabled(true);
    m_shownSince = clockNanoseconds();
}

/// Shows the current frame of every direction at once, in rows of four.
void BakeDialog::showFrame() {
    constexpr int mostColumns = 4;
    const Sprite& sprite = m_baked->sprite;
    std::vector<std::size_t> frames;
    frames.reserve(sprite.sequences.size());
    for (const Sequence& sequence : sprite.sequences)
        frames.push_back(
            sequence.frameAt(std::fmod(static_cast<double>(clockNanoseconds() - m_shownSince) / 1e9,
                                       sequence.duration()) *
                             ticksPerSecond));
    if (std::exchange(m_shown, frames) == frames)
        return;
    const int count = static_cast<int>(frames.size());
    const int columns = std::min(count, mostColumns);
    const QSize cell(sprite.frames.front().width, sprite.frames.front().height);
    QImage picture(cell.width() * columns, cell.height() * (count / columns),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    for (int place = 0; const std::size_t number : frames) {
        const Frame& frame = sprite.frames[number];
        painter.drawImage(place % columns * cell.width(), place / columns * cell.height(), m_sheet,
                          frame.x, frame.y, frame.width, frame.height);
        ++place;
    }
    painter.end();
    m_view->setImage(picture);
}

void BakeDialog::save(BakeTarget target) {
    const QString ending = target == BakeTarget::Sheet ? ".png"
                           : target == BakeTarget::Gif ? ".gif"
                                                       : "";
    const QDir folder(m_document.folder().isEmpty() ? QDir::homePath()
                                                    : QFileInfo(m_document.folder()).path());
    QString path = QFileDialog::getSaveFileName(
        this, ending.isEmpty() ? tr("Name a Folder for the Frames") : tr("Save Baked Frames"),
        folder.filePath(qt(safeAssetName(m_form->suggestedName())) + ending),
        ending.isEmpty() ? QString() : "*" + ending);
    if (path.isEmpty())
        return;
    if (bakeTargetOf(path) != target)
        path += ending.isEmpty() ? "-frames" : ending;
    try {
        auto output = runWithProgress(this, tr("Saving…"),
                                      [baked = *m_baked, path](const JobProgress& progress) {
                                          return bakedOutput(baked, path, progress);
                                      });
        if (!output)
            return;
        const auto settings = m_keep->isChecked()
                                  ? bakeSettingsOf(m_document.project(), *m_form->request())
                                  : std::nullopt;
        output->isListed = settings.has_value();
        writeExport(*output, ExportGuard(m_document.project(), {m_document.folder()}));
        if (settings) {
            rememberPath(path, Access::Write);
            m_document.edit(tr("Keep Bake as Export Preset"), [&](Draft& draft) {
                keepBakePreset(draft.project, m_document.folder(), m_form->suggestedName(), path,
                               *settings);
            });
        }
        m_status->setText(
            (settings ? tr("Saved to %1, and kept as an export preset") : tr("Saved to %1"))
                .arg(QDir::toNativeSeparators(path)));
    } catch (const Error& error) {
        m_status->setText(qt(error.what()));
    }
}

void BakeDialog::addToProject() {
    m_document.edit(tr("Bake Sprite"), [this](Draft& draft) {
        const std::string name = freeAssetName(draft.project, Refers::Sprite,
                                               safeAssetName(m_form->suggestedName() + "_baked"));
        addBakedSprite(draft.project, name, *m_baked);
        draft.select(AssetId{Refers::Sprite, name});
    });
    accept();
}

} // namespace dabble
