#include "editor/panels/import/import_dialog.h"

#include "core/model/io/file_names.h"
#include "core/render/raster/colors.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/formats/image/merging/sprite_merge.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/readers/numbered_frames.h"
#include "editor/formats/image/slicing/grid_guess.h"
#include "editor/formats/image/slicing/slicing.h"
#include "editor/panels/import/color_form.h"
#include "editor/panels/import/form_parts.h"
#include "editor/panels/import/slice_form.h"
#include "editor/widgets/pixel_view.h"
#include "editor/widgets/style.h"
#include "editor/widgets/swatch_grid.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace dabble {
namespace {

std::string paletteOfSprite(const Project& project, const std::string& name) {
    const Sprite* sprite = findAsset(project.sprites, name);
    return sprite ? sprite->palette : "";
}

} // namespace

AnalyzedArt AnalyzedArt::read(const SpriteSource& source, const JobProgress& progress) {
    const QFileInfo file(qt(source.file));
    AnalyzedArt art{readArtwork(file.filePath(), source.numbered, progress), {}, {}};
    art.strays = findStrays(art.artwork.sheet);
    if (art.artwork.frames.size() == 1)
        art.grid = guessGrid(art.artwork.sheet, file.fileName());

    art.seriesLength = numberedSeries(file.filePath()).size();
    return art;
}

ImportDialog::ImportDialog(AnalyzedArt art, SpriteSource source, const ImportTarget& target,
                           Project project, QWidget* parent)
    : QDialog(parent), m_art(std::make_shared<AnalyzedArt>(std::move(art))),
      m_source(std::move(source)), m_project(std::move(project)),
      m_merged(target.merges ? target.name : ""), m_name(new QLineEdit(qt(target.name))),
      m_numbered(new QCheckBox(tr("Join %1 numbered files").arg(m_art->seriesLength))),
      m_reload(new QCheckBox(tr("Reload when it changes"))),
      m_keepEdits(new QCheckBox(tr("Keep edits made here"))),
      m_colors(new ColorForm(m_source.colors, m_project.names(Refers::Palette),
                             paletteOfSprite(m_project, target.name), m_art->strays)),
      m_slices(new SliceForm(m_source.slices, m_art->artwork.sheet.size(), m_art->grid)),
      m_before(new PixelView), m_after(new PixelView), m_swatches(new SwatchGrid),
      m_afterCaption(plainLabel()), m_notes(plainLabel()), m_bar(new QProgressBar) {
    const QImage& sheet = m_art->artwork.sheet;
    setWindowTitle(tr("Import %1").arg(QFileInfo(qt(m_source.file)).fileName()));
    m_before->setImage(sheet);
    m_before->shareViewWith(*m_after);
    m_before->setAccessibleName(tr("The picture before importing"));
    m_after->setAccessibleName(tr("The picture after importing"));
    m_notes->setObjectName("notes");
    m_notes->setWordWrap(true);
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    m_swatches->setFocusPolicy(Qt::NoFocus);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addLayout(makeHeader(), 0, 0, 1, 2);
    grid->addWidget(plainLabel(tr("Before: %1 × %2 px").arg(sheet.width()).arg(sheet.height())), 1,
                    0);
    grid->addWidget(m_afterCaption, 1, 1);
    grid->addWidget(m_before, 2, 0);
    grid->addWidget(m_after, 2, 1);
    grid->addWidget(m_colors, 3, 0, Qt::AlignTop);
    grid->addWidget(m_slices, 3, 1, Qt::AlignTop);
    grid->addWidget(m_notes, 4, 0);
    grid->addWidget(m_swatches, 4, 1);
    grid->addWidget(m_bar, 5, 0);
    grid->addWidget(makeButtons(), 5, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    m_slices->setVisible(m_art->artwork.frames.size() == 1);

    connect(m_colors, &ColorForm::changed, this, &ImportDialog::convert);
    connect(m_slices, &SliceForm::changed, this, &ImportDialog::convert);
    connect(&m_timer, &Timer::timeout, this,
            [this] { m_bar->setValue(static_cast<int>(100 * m_jobs.fraction())); });
    convert();
}

QLayout* ImportDialog::makeHeader() {
    auto* path = new QLineEdit(QDir::toNativeSeparators(qt(m_source.file)));
    path->setObjectName("source");
    path->setAccessibleName(tr("Source"));
    path->setReadOnly(true);
    m_name->setAccessibleName(tr("Name"));
    m_numbered->setObjectName("numbered");
    m_numbered->setChecked(m_source.numbered);
    if (m_art->seriesLength < 2 && !m_source.numbered)
        m_numbered->hide();
    m_reload->setChecked(m_source.reload);
    m_keepEdits->setChecked(true);
    m_keepEdits->setToolTip(tr("Timings, sequences, pivots and, unless the colour options change, "
                               "palette edits"));

    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->addWidget(plainLabel(tr("Name")), 0, 0);
    grid->addWidget(m_name, 0, 1);
    grid->addLayout(importRow({m_numbered, m_keepEdits}), 0, 2);
    grid->addWidget(plainLabel(tr("Source")), 1, 0);
    grid->addWidget(path, 1, 1);
    grid->addWidget(m_reload, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(m_name, &QLineEdit::textChanged, this, &ImportDialog::convert);
    connect(m_keepEdits, &QCheckBox::toggled, this, &ImportDialog::convert);
    connect(m_numbered, &QCheckBox::toggled, this, [this] { done(ReadAgain); });
    return grid;
}

QWidget* ImportDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    m_import->setDefault(true);
    m_importAll = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_importAll->setObjectName("import all");
    m_importAll->setToolTip(tr(
        "Ask again only about a file that loses colours, replaces a sprite or looks like a sheet"));
    m_importAll->hide();
    connect(m_importAll, &QPushButton::clicked, this, [this] { done(ImportAll); });
    QPushButton* asPalette =
        buttons->addButton(tr("Import Palette Only"), QDialogButtonBox::ActionRole);
    asPalette->setObjectName("as palette");
    connect(asPalette, &QPushButton::clicked, this, [this] { done(AsPalette); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ImportDialog::offerImportAll(qsizetype fileCount) {
    m_importAll->setText(tr("Import All %1").arg(fileCount + 1));
    m_importAll->setVisible(fileCount > 0);
}

bool ImportDialog::canSkipDialog() {
    m_jobs.finishWithin(2000);
    return m_import->isEnabled() && !m_art->grid && warnings().isEmpty();
}

std::string ImportDialog::name() const {
    const std::string typed = safeAssetName(m_name->text().trimmed().toStdString());
    const std::string taken = assetNamedLike(m_project, Refers::Sprite, typed);
    return taken.empty() ? typed : taken;
}

SpriteSource ImportDialog::source() const {
    SpriteSource source = m_source;
    source.numbered = m_numbered->isChecked();
    source.reload = m_reload->isChecked();
    source.colors = m_colors->options();
    source.slices = m_art->artwork.frames.size() == 1 ? m_slices->options() : SliceOptions();
    return source;
}

bool ImportDialog::canMerge() const {
    const Sprite* old = findAsset(m_project.sprites, name());
    return old && old->source && name() == m_merged;
}

bool ImportDialog::replaces() const {
    return m_project.sprites.contains(name()) && !(canMerge() && m_keepEdits->isChecked());
}

void ImportDialog::addTo(Project& project) const {
    ImportedSprite imported = m_result->imported;
    imported.sprite.palette = m_colors->targetPalette();
    imported.sprite.source->reload = m_reload->isChecked();
    if (canMerge() && m_keepEdits->isChecked())
        mergeSprite(project, name(), std::move(imported));
    else
        addSprite(project, name(), std::move(imported));
}

void ImportDialog::convert() {
    const SpriteSource options = source();
    const std::string target = m_colors->targetPalette();
    std::vector<Color> colors;
    if (canMerge() && m_keepEdits->isChecked())
        colors = colorsForMerging(m_project, name(), options.colors, target);
    else if (!target.empty())
        colors = m_project.palettes.at(target)->colors;

    m_jobs.cancel(); // Discard the result of any older conversion.
    m_jobs.run(
        [art = m_art, last = m_result, options, colors](const JobProgress& progress) mutable {
            if (last && last->options == options.colors && last->colors == colors) {
                resliceSprite(last->imported, art->artwork, options, progress);
                return std::move(*last);
            }
            ImportedSprite imported = convertArtwork(art->artwork, options, colors, progress);
            const Image& image = *imported.sprite.image;
            const QImage picture = toQImage(colorsOf(
                image, {.width = image.width(), .height = image.height()}, &imported.palette));
            return Conversion{std::move(imported), picture, options.colors, std::move(colors)};
        },
        [this](Conversion made) {
            m_result = std::move(made);
            showOutcome({});
        },
        onError([this](const Error& error) { showOutcome(qt(error.what())); }));
    m_keepEdits->setVisible(canMerge());
    m_import->setText(replaces() ? tr("Replace") : tr("Import"));
    m_before->setMarks(m_colors->strayPlaces());
    m_import->setEnabled(false);
    m_importAll->setEnabled(false);
    if (!m_jobs.finishWithin(60)) { // Most art is done by then, and the bar never shows.
        m_bar->show();
        m_timer.start(30);
    }
}

void ImportDialog::showOutcome(const QString& error) {
    m_timer.stop();
    m_bar->hide();
    m_error = error;
    if (error.isEmpty())
        showResult();
    else
        m_after->setOutlines({});
    showNotes();
    m_import->setEnabled(m_error.isEmpty() && !m_name->text().trimmed().isEmpty());
    m_importAll->setEnabled(m_import->isEnabled());
}

void ImportDialog::showResult() {
    const ImportedSprite& imported = m_result->imported;
    const std::vector<Color>& colors = imported.palette.colors;
    QList<QRect> outlines;
    for (const Frame& frame : imported.sprite.frames)
        outlines += QRect(frame.x, frame.y, frame.width, frame.height);
    outlines.removeOne(m_result->picture.rect());
    m_after->setImage(m_result->picture);
    m_after->setOutlines(outlines);
    m_swatches->setColors(colors);
    m_afterCaption->setText(
        tr("After: %1, %2 bpp, %L3 bytes")
            .arg(colors.empty() ? tr("full colour") : tr("%1 colours").arg(colors.size()))
            .arg(imported.sprite.image->bitsPerPixel())
            .arg(imported.byteSize()));
}

QStringList ImportDialog::warnings() const {
    if (!m_error.isEmpty())
        return {m_error};
    const SpriteSource options = source();
    QStringList lines;
    for (const std::string& note : m_art->artwork.notes)
        lines += qt(note);
    if (!m_result->imported.isExact)
        lines += options.colors.mode == ColorMode::OntoPalette
                     ? tr("Colours that the palette lacks become the nearest that it has.")
                     : tr("It has more than %1 colours, so it was reduced to fit.")
                           .arg(options.colors.limit);
    if (!m_colors->strayPlaces().isEmpty())
        lines += tr("Stray pixels are ringed; the wheel zooms in on them.");
    if (const QSize spare = spareOfGrid(m_art->artwork.sheet.size(), options.slices);
        options.slices.mode == SliceMode::Grid && !spare.isNull())
        lines += tr("The frames leave out %1 px on the right and %2 px at the bottom.")
                     .arg(spare.width())
                     .arg(spare.height());
    if (replaces())
        lines += tr("This replaces the sprite “%1”.").arg(qt(name()));
    return lines;
}

void ImportDialog::showNotes() {
    QStringList lines = warnings();
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, lines.isEmpty() ? themeColors::faint : themeColors::warm);
    if (m_error.isEmpty()) {
        const ImportedSprite& imported = m_result->imported;
        const bool isExact = imported.isExact && m_result->options.swaps.empty();
        lines.prepend((isExact ? tr("Every pixel is kept exactly. Frames: %1. Sequences: %2.")
                               : tr("Frames: %1. Sequences: %2."))
                          .arg(imported.sprite.frames.size())
                          .arg(imported.sprite.sequences.size()));
    }
    m_notes->setText(lines.join('\n'));
    m_notes->setPalette(colors);
}

} // namespace dabble
