#include "editor/panels/effects/preset_gallery.h"

#include "editor/document/content/effect_stage.h"
#include "editor/document/content/library.h"
#include "editor/document/content/shared_presets.h"
#include "editor/document/edits/effect_edits.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/assets_panel.h"
#include "editor/preview/canvas_image.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QToolButton>

namespace dabble {
namespace {

constexpr QSize previewSize(96, 64);
constexpr int ticksPerPreview = 2;
constexpr int categoryRole = Qt::UserRole + 1;
constexpr const char* ownCategory = "own";

AssetId presetOf(const QListWidgetItem& item) {
    return {Refers::Prefab, item.data(Qt::UserRole).toString().toStdString()};
}

const Entity& rootOn(const Game& stage) {
    const std::vector<Shared<Entity>>& entities = stage.cast().level().entities;
    return **std::find_if(entities.begin(), entities.end(),
                          [](const auto& entity) { return entity->parent == stageCarrier; });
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
    const Entity& root = rootOn(game);
    if (root.beam)
        return (root.beam->offset + root.beam->end) / 2;
    const bool stays = root.liquid || root.ripples || root.caustics || root.ribbon ||
                       game.cast().level().find(stageCarrier)->path;
    const Vec2 focus = count == 0 || stays ? Vec2() : sum / count;
    // A floor shows at the lower edge.
    const double reach = previewSize.height() / 2.0 / game.cast().project().settings.pixelsPerUnit;
    const Cast::Indices& floors = game.cast().colliders;
    return floors.empty()
               ? focus
               : Vec2(focus.x,
                      game.cast().box(floors.front(), game.state()).bounds().max.y + 0.85 * reach);
}

/// Steps the game until it has particles, so that a thumbnail is not blank between bursts.
void skipToParticles(Game& game) {
    constexpr int patience = 2 * ticksPerSecond;
    const auto end =
        rootOn(game).emitters.empty() || rootOn(game).sprite ? 0 : game.tick() + patience;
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
    : m_document(document), m_playback(playback), m_list(new PresetList), m_category(new QComboBox),
      m_hint(plainLabel()),
      m_share(presetButton("export", tr("Share"), tr("Offer this preset in all your projects"))),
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

    m_category->setObjectName("preset category");
    m_category->setAccessibleName(tr("Category"));
    m_category->addItem(tr("All presets"));
    const std::array titles = {tr("Fire and smoke"), tr("Water"), tr("Weather and air"),
                               tr("Combat"),         tr("Magic"), tr("Movement")};
    static_assert(std::tuple_size_v<decltype(titles)> == presetCategories.size());
    for (std::size_t i = 0; i < titles.size(); ++i)
        m_category->addItem(titles[i], presetCategories[i]);
    m_category->addItem(tr("My presets"), ownCategory);
    ignoreWheel(*m_category);
    m_share->setCheckable(true);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 2);
    bar->setSpacing(6);
    bar->addWidget(m_category);
    bar->addWidget(m_hint, 1);
    bar->addWidget(m_apply);
    bar->addWidget(m_save);
    bar->addWidget(m_share);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_list);

    connect(m_list, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { emit chosen(presetOf(*item)); });
    connect(m_list, &QListWidget::currentRowChanged, this, &PresetGallery::updateButtons);
    connect(m_category, &QComboBox::currentIndexChanged, this, &PresetGallery::showCategory);
    connect(m_share, &QToolButton::clicked, this, &PresetGallery::share);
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
    // Another editor may have shared a preset.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        changeShared([] {});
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
    const std::string name = m_list->currentItem() ? presetOf(*m_list->currentItem()).name : "";
    m_share->setChecked(sharedPresets().contains(name));
    m_share->setEnabled(m_share->isChecked() || m_document.project().prefabs.contains(name));
}

void PresetGallery::changeShared(const std::function<void()>& change) {
    try {
        change();
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, tr("Share"), qt(error.what()), QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    const QStringList errors = reloadSharedPresets();
    m_hint->setText(errors.isEmpty() ? tr("Drag a preset into the level.") : errors.front());
    m_hint->setToolTip(errors.isEmpty() ? QString() : plainTip(errors.join('\n')));
    m_stale = true;
    m_timer.start();
    updateButtons();
}

void PresetGallery::share(bool isShared) {
    const std::string name = presetOf(*m_list->currentItem()).name;
    if (isShared)
        return changeShared([&] { sharePreset(m_document.project(), name); });
    // With a copy in the project, it stays in the gallery and can be shared again.
    m_document.edit(tr("Add %1").arg(qt(name)),
                    [&](Draft& draft) { takePreset(draft.project, name); });
    changeShared([&] { unsharePreset(name); });
}

void PresetGallery::showCategory() {
    const QVariant category = m_category->currentData();
    for (int row = 0; row < m_list->count(); ++row)
        m_list->setRowHidden(row, category.isValid() &&
                                      m_list->item(row)->data(categoryRole) != category);
    m_timer.start();
}

void PresetGallery::askToSave() {
    const Entity* entity = subjectEntity(m_document.project(), m_document.selection());
    const QString name =
        QInputDialog::getText(this, tr("Save Preset"), tr("Name:"), QLineEdit::Normal,
                              qt(freeEffectName(m_document.project(), entity->id)))
            .trimmed();
    if (name.isEmpty())
        return;
    std::string saved;
    m_document.edit(tr("Save Preset"),
                    [&](Draft& draft) { saved = savePreset(draft, name.toStdString()); });
    m_category->setCurrentIndex(0);
    listPresets();
    for (int row = 0; row < m_list->count(); ++row)
        if (presetOf(*m_list->item(row)).name == saved)
            m_list->setCurrentRow(row);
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
        item->setToolTip(
            plainTip((item->text() + "\n" +
                      adviceOn(*presets[i].project->prefabs.at(presets[i].name)->parts.front()))
                         .trimmed()));
        item->setData(Qt::UserRole, qt(presets[i].name));
        const Prefab* builtIn = findAsset(libraryProject(presetSample).prefabs, presets[i].name);
        item->setData(categoryRole, builtIn ? qt(builtIn->category) : ownCategory);
        item->setSizeHint(m_list->gridSize() - QSize(2, 2));
        if (item->data(Qt::UserRole) == current)
            m_list->setCurrentItem(item);
        const Project preview = previewOf(*presets[i].project, presets[i].name,
                                          Vec2(previewSize.width(), previewSize.height()));
        auto& [game, focus] = m_previews[i];
        if (game && game->cast().snapshot() == preview)
            continue;
        game = std::make_unique<Game>(preview);
        game->history().setBudget(0);
        game->setThreadCount(1);
        focus = focusOf(*game);
    }
    showCategory();
}

void PresetGallery::advance() {
    // A dock behind another's tab still counts as visible.
    if (visibleRegion().isEmpty())
        return m_timer.stop();
    listPresets();
    if (!m_playback.isPlaying() && !underMouse())
        m_timer.stop();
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
