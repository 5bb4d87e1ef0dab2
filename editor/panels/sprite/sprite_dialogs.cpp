#include "editor/panels/sprite/sprite_dialogs.h"

#include "core/model/schema/problem.h"
#include "editor/document/text.h"
#include "editor/formats/image/slicing/grid_guess.h"
#include "editor/formats/image/slicing/slicing.h"
#include "editor/panels/import/form_parts.h"
#include "editor/panels/import/slice_form.h"
#include "editor/widgets/pixel_view.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace dabble {
namespace {

struct SpriteDialogs {
    Q_DECLARE_TR_FUNCTIONS(dabble::SpriteDialogs)
};

QDialogButtonBox* buttonsFor(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace

void askForNewSprite(Document& document, QWidget* parent) {
    constexpr int longestSide = 2048;
    constexpr int mostFrames = 256;
    QDialog dialog(parent);
    dialog.setObjectName("new sprite");
    dialog.setWindowTitle(SpriteDialogs::tr("New Sprite"));
    auto* name = new QLineEdit("sprite");
    name->setObjectName("name");
    name->selectAll();
    QSpinBox* width = importSpinBox("width", SpriteDialogs::tr("Frame width"), 1, longestSide);
    QSpinBox* height = importSpinBox("height", SpriteDialogs::tr("Frame height"), 1, longestSide);
    QSpinBox* frames = importSpinBox("frames", SpriteDialogs::tr("Frames"), 1, mostFrames);
    const auto fitFrames = [=] {
        frames->setMaximum(std::min(mostFrames, (maxImageSide / width->value()) *
                                                    (maxImageSide / height->value())));
    };
    for (QSpinBox* side : {width, height}) {
        side->setValue(static_cast<int>(document.project().settings.pixelsPerUnit));
        QObject::connect(side, &QSpinBox::valueChanged, frames, fitFrames);
    }
    fitFrames();
    auto* palette = new QComboBox;
    palette->setObjectName("palette");
    palette->addItem(SpriteDialogs::tr("A new one of 16 colours"));
    for (const auto& [key, colors] : document.project().palettes)
        if (!colors->colors.empty())
            palette->addItem(qt(key), qt(key));
    auto* form = new QFormLayout(&dialog);
    form->addRow(SpriteDialogs::tr("Name"), name);
    form->addRow(SpriteDialogs::tr("Frame size"),
                 importRow({width, plainLabel("×"), height, plainLabel(SpriteDialogs::tr("px"))}));
    form->addRow(SpriteDialogs::tr("Frames"), importRow({frames}));
    form->addRow(SpriteDialogs::tr("Palette"), palette);
    form->addRow(buttonsFor(dialog));
    if (dialog.exec() != QDialog::Accepted)
        return;
    document.edit(SpriteDialogs::tr("New Sprite"), [&](Draft& draft) {
        const std::string shared = palette->currentData().toString().toStdString();
        addNewSprite(draft, name->text().trimmed().toStdString(), {width->value(), height->value()},
                     frames->value(), draft.project.palettes.contains(shared) ? shared : "");
    });
    emit document.spriteRequested(std::string(document.selection().asset->name), {});
}

void askToCutFrame(SpriteSession& session, QWidget* parent) {
    const QImage image =
        frameImage(session.document().project(), *session.sprite(), session.frameNumber());
    const std::optional<SliceOptions> guess = guessGrid(image, qt(session.name()));
    QDialog dialog(parent);
    dialog.setObjectName("cut frame");
    dialog.setWindowTitle(SpriteDialogs::tr("Cut into Frames"));
    auto* view = new PixelView;
    view->setAccessibleName(SpriteDialogs::tr("Frames"));
    view->setImage(image);
    const int side = image.width() == image.height() ? std::max(1, image.width() / 2)
                                                     : std::min(image.width(), image.height());
    auto* form = new SliceForm(
        guess.value_or(SliceOptions{.mode = SliceMode::Grid, .width = side, .height = side}),
        image.size(), guess);
    QLabel* outcome = plainLabel();
    outcome->setWordWrap(true);
    QDialogButtonBox* buttons = buttonsFor(dialog);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(view, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{form, outcome, buttons})
        column->addWidget(widget);
    std::vector<Frame> pieces;
    const auto slice = [&] {
        pieces.clear();
        try {
            pieces = sliceImage(image, form->options());
            outcome->setText(SpriteDialogs::tr("Frames: %1").arg(pieces.size()));
        } catch (const Error& error) {
            outcome->setText(qt(error.what()));
        }
        QList<QRect> outlines;
        for (const Frame& piece : pieces)
            outlines += areaOf(piece);
        view->setOutlines(outlines);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!pieces.empty());
    };
    QObject::connect(form, &SliceForm::changed, &dialog, slice);
    slice();
    // A reload may change the sprite while the dialog is open.
    if (dialog.exec() != QDialog::Accepted || !session.sprite() ||
        areaOf(session.frame()).size() != image.size())
        return;
    const std::size_t first = session.sprite()->frames.size() - 1;
    session.document().edit(dialog.windowTitle(), [&](Draft& draft) {
        cutFrame(draft.project, session.name(), session.frameNumber(), pieces);
    });
    session.chooseFrames(first);
    emit session.opened();
}

} // namespace dabble
