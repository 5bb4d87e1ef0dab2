#include "editor/panels/tiles/shape_dialog.h"

#include "core/model/queries/tile_box.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/panels/tiles/shape_canvas.h"
#include "editor/panels/tiles/tile_images.h"
#include "editor/tools/shape_tracing.h"
#include "editor/widgets/style.h"
#include "editor/widgets/undo_keys.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace dabble {
namespace {

Tile tileOf(const Tileset& tileset, int id) {
    return tileset.find(id) ? *tileset.find(id) : Tile();
}

std::vector<TileShape> shapesOfTile(const Tile& tile, Vec2 size) {
    return tile.shapes.empty() && tile.collision != TileCollision::None
               ? std::vector{shapeOf(tile.collision, size)}
               : tile.shapes;
}

} // namespace

ShapeDialog::ShapeDialog(Document& document, const std::string& tileset,
                         const std::vector<int>& ids, QWidget* parent)
    : QDialog(parent), m_gesture(document, tr("Change Collision")) {
    setWindowTitle(tr("Collision Shapes"));
    const Tileset& own = *document.project().tilesets.at(tileset);
    const Tile first = tileOf(own, ids.front());
    const Vec2 size = naturalSizeOf(document.project(), own, &first).value_or(own.tileSize);
    const auto pictureOf = [=, &document](int id) {
        QImage picture = tileImage(document.project(), tileset, id);
        if (picture.isNull()) {
            picture = QImage(1, 1, QImage::Format_ARGB32);
            picture.fill(Qt::transparent);
        }
        return picture.size() == QSize(1, 1) ? picture.scaled(QSizeF(size.x, size.y).toSize())
                                             : picture;
    };
    auto* canvas = new ShapeCanvas(pictureOf(ids.front()));
    auto* oneWay = new QCheckBox(tr("&One-way"));

    auto* trace = new QPushButton(tr("&Trace Pixels"));
    trace->setObjectName("trace");
    auto* clear = new QPushButton(tr("C&lear"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {trace, clear}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->addWidget(oneWay);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(canvas, 1);
    column->addWidget(hintLabel(tr("Drag to draw a rectangle, or to move a corner. Drag a side to "
                                   "add a corner. Right-click removes a corner or a shape.")));
    column->addWidget(buttons);

    const auto store = [=, this](const std::function<std::vector<TileShape>(int)>& shapesOf) {
        m_gesture.update([&](Draft& draft) {
            for (const int id : ids) {
                Tile& tile = editTile(draft.project.tilesets.at(tileset).edit(), id);
                tile.shapes = shapesOf(id);
                tile.collision = TileCollision::None;
            }
        });
    };
    const auto withWay = [=](std::vector<TileShape> all) {
        for (TileShape& shape : all)
            shape.oneWay = oneWay->isChecked();
        return all;
    };
    connect(canvas, &ShapeCanvas::changed, this, [=] {
        store([&](int) {
            return oneWay->isChecked() ? withWay(canvas->shapes()) : canvas->shapes();
        });
    });
    connect(oneWay, &QCheckBox::toggled, this,
            [=] { canvas->setShapes(withWay(canvas->shapes())); });
    connect(clear, &QPushButton::clicked, this, [=] { canvas->setShapes({}); });
    connect(trace, &QPushButton::clicked, this, [=] {
        const auto traced = [&](int id) { return withWay(tracedShapes(pictureOf(id))); };
        canvas->setShapes(traced(ids.front()));
        store(traced);
    });

    const auto endStep = [=, this, &document] {
        remember(document.project().tilesets.at(tileset));
    };
    const auto showStep = [=, this] {
        const std::vector<TileShape> shapes =
            shapesOfTile(tileOf(*m_steps[m_step], ids.front()), size);
        const QSignalBlocker quietCanvas(canvas);
        const QSignalBlocker quietBox(oneWay);
        canvas->setShapes(shapes);
        oneWay->setChecked(!shapes.empty() && shapes[0].oneWay);
    };
    const auto revisit = [=, this](std::size_t step) {
        if (step >= m_steps.size() || canvas->isDragging())
            return;
        m_step = step;
        m_gesture.update([&](Draft& draft) { draft.project.tilesets.at(tileset) = m_steps[step]; });
        showStep();
    };
    endStep();
    showStep();
    connect(canvas, &ShapeCanvas::settled, this, endStep);
    for (const QAbstractButton* button :
         std::initializer_list<QAbstractButton*>{trace, clear, oneWay})
        connect(button, &QAbstractButton::clicked, this, endStep);
    addUndoKeys(*this, [=, this] { revisit(m_step - 1); }, [=, this] { revisit(m_step + 1); });

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { m_gesture.commit(); });
}

void ShapeDialog::remember(const Shared<Tileset>& tileset) {
    if (!m_steps.empty() && m_steps[m_step]->tiles == tileset->tiles)
        return;
    m_steps.resize(std::min(m_steps.size(), m_step + 1));
    m_step = m_steps.size();
    m_steps.push_back(tileset);
}

} // namespace dabble
