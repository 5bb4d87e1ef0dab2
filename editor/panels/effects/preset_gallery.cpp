#include "editor/panels/effects/preset_gallery.h"

#include "editor/document/content/library.h"
#include "editor/document/edits/effect_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/assets_panel.h"
#include "editor/preview/canvas_image.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace dabble {
namespace {

constexpr QSize previewSize(96, 64);
constexpr int ticksPerPreview = 2;

AssetId presetOf(const QListWidgetItem& item) {
    return {Refers::Prefab, item.data(Qt::UserRole).toString().toStdString()};
}

/// The mean position of the effect's particles over two seconds.
Vec2 focusOf(Game& game) {
    Vec2 sum;
    double count = 0;
    for (int tick = 10; tick <= 2 * ticksPerSecond; tick += 10) {
        game.seek(tick);
        for (const auto& entry : game.effects().sources()) {
            for (const ParticlePool& pool : entry.second.pools) {
                for (std::size_t i = 0; i < pool.size(); ++i) {
                    const double weight = pool.arrays().life[i] > 0 ? 1 : 0;
                    sum += Vec2(pool.arrays().x[i], pool.arrays().y[i]) * weight;
                    count += weight;
                }
            }
        }
    }
    const Entity& root = game.cast()[0];
    return count == 0 || root.liquid || root.ripples || root.caustics ? Vec2() : sum / count;
}

/// Steps the game until it has particles, so that a thumbnail is not blank between bursts.
void skipToParticles(Game& game) {
    constexpr int patience = 2 * ticksPerSecond;
    const auto end = game.cast()[0].emitters.empty() ? 0 : game.tick() + patience;
    while (game.effects().particleCount() == 0 && game.tick() < end)
        game.seek(game.tick() + 1);
}

class PresetList : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        return items.isEmpty() ? nullptr : mimeDataFor(presetOf(*items.front()));
    }
};

QToolButton* presetButton(const QString& icon, const QString& text, const QString& tip) {
    QToolButton* button = iconButton(icon, tip);
    button->setObjectName(icon + " preset");
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

PresetGallery::PresetGallery(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_list(new PresetList),
      m_apply(presetButton("apply", tr("Add to Selection"),
                           tr("Give the selected entities this preset's effects"))),
      m_save(presetButton("save", tr("Save Selection…"),
                          tr("Keep the selected entity's effects as a preset of this project"))) {
    m_list->setObjectName("presets");
    m_list->setAccessibleName(tr("Presets"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setDragDropMode(QListView::DragOnly);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setIconSize(previewSize);
    m_list->setUniformItemSizes(true);
    m_list->setGridSize(previewSize + QSize(12, fontMetrics().height() + 10));

    QLabel* hint = plainLabel(tr("Drag a preset into the level."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 4, 0);
    bar->addWidget(hint, 1);
    bar->addWidget(m_apply);
    bar->addWidget(m_save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_list);

    connect(m_list, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { emit chosen(presetOf(*item)); });
    connect(m_list, &QListWidget::currentRowChanged, this, &PresetGallery::updateButtons);
    connect(m_save, &QToolButton::clicked, this, &PresetGallery::askToSave);
    connect(m_apply, &QToolButton::clicked, this, [this] {
        listPresets();
        if (const QListWidgetItem* item = m_list->currentItem())
            m_document.edit(tr("Add %1").arg(item->text()),
                            [item](Draft& draft) { applyPreset(draft, presetOf(*item).name); });
    });
    connect(&document, &Document::selectionChanged, this, &PresetGallery::updateButtons);
    connect(&document, &Document::projectChanged, this, [this] {
        m_stale = true;
        if (!m_timer.isActive())
            m_timer.start();
        updateButtons();
    });
    connect(&m_timer, &Timer::timeout, this, &PresetGallery::advance);
    connect(&playback, &Playback::playingChanged, &m_timer, qOverload<>(&Timer::start));
    m_timer.setInterval(1000 * ticksPerPreview / ticksPerSecond);
}

bool PresetGallery::event(QEvent* event) {
    // A dock that comes out from behind another tab gets only a paint event.
    const bool mayRun = m_stale || m_playback.isPlaying() || underMouse();
    if ((event->type() == QEvent::Paint || event->type() == QEvent::Enter) && mayRun &&
        !m_timer.isActive())
        m_timer.start();
    return QWidget::event(event);
}

void PresetGallery::updateButtons() {
    const Entity* entity = subjectEntity(m_document.project(), m_document.selection());
    m_apply->setEnabled(entity && m_list->currentItem());
    m_save->setEnabled(entity && hasEffects(*entity));
}

void PresetGallery::askToSave() {
    const Entity* entity = subjectEntity(m_document.project(), m_document.selection());
    const QString name = QInputDialog::getText(this, tr("Save Preset"), tr("Name:"),
                                               QLineEdit::Normal, qt(entity->id))
                             .trimmed();
    if (name.isEmpty())
        return;
    m_document.edit(tr("Save Preset"),
                    [&](Draft& draft) { savePreset(draft, name.toStdString()); });
    m_list->scrollToTop();
}

/// The preview of an unchanged preset keeps running.
void PresetGallery::listPresets() {
    if (!std::exchange(m_stale, false))
        return;
    const QVariant current =
        m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole) : QVariant();
    const std::vector<Preset> presets = presetsFor(m_document.project());
    m_previews.resize(presets.size());
    while (std::cmp_greater(m_list->count(), presets.size()))
        delete m_list->takeItem(m_list->count() - 1);
    m_list->setCurrentItem(nullptr);
    for (std::size_t i = 0; i < presets.size(); ++i) {
        QListWidgetItem* item = m_list->item(static_cast<int>(i));
        item = item ? item : new QListWidgetItem(m_list);
        item->setText(libraryTitle(presets[i].name));
        item->setToolTip(plainTip(item->text()));
        item->setData(Qt::UserRole, qt(presets[i].name));
        item->setSizeHint(m_list->gridSize() - QSize(2, 2));
        if (item->data(Qt::UserRole) == current)
            m_list->setCurrentItem(item);
        const Project preview =
            previewOf(presets[i], Vec2(previewSize.width(), previewSize.height()));
        auto& [game, focus] = m_previews[i];
        if (game && game->cast().snapshot() == preview)
            continue;
        game = std::make_unique<Game>(preview);
        game->history().setBudget(0);
        game->setThreadCount(1);
        focus = focusOf(*game);
    }
}

void PresetGallery::advance() {
    // A dock behind another's tab still counts as visible.
    if (visibleRegion().isEmpty())
        return m_timer.stop();
    if (!m_playback.isPlaying() && !underMouse())
        m_timer.stop();
    listPresets();
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        if (!item->icon().isNull() &&
            !m_list->visualItemRect(item).intersects(m_list->viewport()->rect()))
            continue;
        const auto& [game, focus] = m_previews[static_cast<std::size_t>(row)];
        game->seek(game->tick() + ticksPerPreview);
        skipToParticles(*game);
        Canvas canvas(previewSize.width(), previewSize.height());
        game->draw(canvas, {.centre = focus});
        const qreal ratio = std::ceil(devicePixelRatioF());
        QPixmap picture = QPixmap::fromImage(imageOver(canvas).copy().scaled(previewSize * ratio));
        picture.setDevicePixelRatio(ratio);
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        item->setIcon(icon);
    }
}

} // namespace dabble
