#include "editor/panels/effects/effect_canvas.h"

#include "editor/document/content/effect_stage.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/preview/canvas_image.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace dabble {

EffectCanvas::EffectCanvas(Document& document, const Playback& playback, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(plainLabel()),
      m_pause(iconButton("pause", tr("Pause"))) {
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    hide();
    parent->installEventFilter(this);

    QToolButton* back = iconButton("level", tr("Back to the Level"));
    back->setObjectName("leave canvas");
    back->setText(back->accessibleName());
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton* again = iconButton("restart", tr("Start again from the middle"));
    again->setObjectName("restart canvas");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QFrame;
    bar->setProperty("role", "section");
    bar->setCursor(Qt::ArrowCursor);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 2, 4, 2);
    row->addWidget(m_title, 1);
    row->addWidget(m_pause);
    for (const int ticks : {-1, 1}) {
        QToolButton* step =
            ticks < 0 ? iconButton("step_back", tr("Step back")) : iconButton("step", tr("Step"));
        step->setObjectName(ticks < 0 ? "step canvas back" : "step canvas");
        step->setAutoRepeat(true);
        row->addWidget(step);
        connect(step, &QToolButton::clicked, this, [=, this] { stepBy(ticks); });
    }
    row->addWidget(again);
    row->addWidget(back);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar, 0, Qt::AlignTop);

    m_pause->setCheckable(true);
    connect(&playback, &Playback::playingChanged, this,
            [this, &playback] { m_pause->setChecked(!playback.isPlaying()); });
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &Timer::timeout, this, &EffectCanvas::advance);
    connect(back, &QToolButton::clicked, this, &EffectCanvas::leave);
    connect(again, &QToolButton::clicked, this, &EffectCanvas::restart);
    connect(&document, &Document::canvasRequested, this, &EffectCanvas::open);
    connect(&document, &Document::replaced, this, &EffectCanvas::leave);
    connect(&document, &Document::projectChanged, this, &EffectCanvas::refresh);
    connect(&document, &Document::selectionChanged, this, &EffectCanvas::refresh);
}

bool EffectCanvas::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    // The level is wanted for a tool, or for playing.
    if (event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::OtherFocusReason)
        leave();
    return false;
}

void EffectCanvas::open() {
    constexpr double unitsHigh = 9;
    const std::vector<Shared<Entity>> parts =
        selectedParts(m_document.project(), m_document.selection());
    if (parts.empty())
        return emit m_document.explained(tr("Select a prefab or an entity first."));
    setGeometry(parentWidget()->rect());
    const double wanted = std::max(unitsHigh, 1.5 * parts.front()->transform.size.y) *
                          m_document.project().settings.pixelsPerUnit;
    m_zoom = std::max(1, static_cast<int>(height() * devicePixelRatioF() / wanted));
    m_pause->setChecked(false);
    show();
    raise();
    setFocus();
    restart();
    m_timer.start();
}

void EffectCanvas::leave() {
    const bool hadFocus = hasFocus();
    m_timer.stop();
    m_game.reset();
    hide();
    if (hadFocus)
        parentWidget()->setFocus();
}

void EffectCanvas::restart() {
    m_game.reset();
    refresh();
}

void EffectCanvas::refresh() {
    if (isHidden())
        return;
    const Selection& selection = m_document.selection();
    const std::vector<Shared<Entity>> parts = selectedParts(m_document.project(), selection);
    if (parts.empty())
        return leave();
    if (selection.entities != m_subject.entities || selection.asset != m_subject.asset)
        m_game.reset();
    m_subject = selection;
    if (!m_game)
        m_place = m_grip = std::nullopt;
    m_title->setText(
        tr("%1, alone. Drag it about; the wheel zooms.")
            .arg(qt(selection.entities.empty() ? selection.asset->name : parts.front()->id)));

    Project stage = stageOf(m_document.project(), parts);
    Level& level = stage.levels.begin()->second.edit();
    level.bloom = m_document.level().bloom;
    if (m_place) {
        level.edit(stageCarrier)->path.reset();
        level.edit(stageCarrier)->transform.position = *m_place;
        for (const Shared<Entity>& part : parts)
            level.edit(part->id)->transform.position += *m_place;
    }
    if (m_game)
        return m_game->edit(stage, m_grip ? std::vector<std::string>{stageCarrier}
                                          : std::vector<std::string>());
    m_game = std::make_unique<Game>(stage);
    m_game->history().setBudget(std::size_t{16} << 20);
    m_started = clockNanoseconds();
}

void EffectCanvas::advance() {
    constexpr std::int64_t mostAtOnce = 4;
    constexpr std::int64_t perTick = 1000 * nanosecondsPerMillisecond / ticksPerSecond;
    const std::int64_t due = (clockNanoseconds() - m_started) / perTick - m_game->tick();
    const std::int64_t steps =
        m_pause->isChecked() ? 0 : std::clamp<std::int64_t>(due, 0, mostAtOnce);
    m_started += (due - steps) * perTick;
    for (std::int64_t step = 0; step < steps; ++step)
        m_game->stepSilently();
    update();
}

void EffectCanvas::stepBy(int ticks) {
    m_pause->setChecked(true);
    m_game->seek(std::max(m_game->history().firstTick(), m_game->tick() + ticks));
    update();
}

void EffectCanvas::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatioF();
    m_canvas.resize(pixels.width() / m_zoom + 1, pixels.height() / m_zoom + 1);
    DrawOptions options{.centre = Vec2()};
    if (const Entity* subject = subjectEntity(m_document.project(), m_subject);
        m_subject.items.isSolo && !subject->emitters.empty()) {
        options.solo = subject->id;
        options.soloEmitter = m_subject.items.in("emitters", subject->emitters.size());
    }
    m_game->draw(m_canvas, options);
    QPainter painter(this);
    paintZoomed(painter, imageOver(m_canvas), {}, m_zoom);
}

Vec2 EffectCanvas::worldAt(QPointF point) const {
    return Vec2(point.x() - width() / 2.0, height() / 2.0 - point.y()) * devicePixelRatioF() /
           m_zoom / m_document.project().settings.pixelsPerUnit;
}

void EffectCanvas::mousePressEvent(QMouseEvent* event) {
    m_grip = m_game->state().entities[*m_game->cast().indexOf(stageCarrier)].position -
             worldAt(event->position());
    setCursor(Qt::ClosedHandCursor);
    mouseMoveEvent(event);
}

void EffectCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grip)
        return;
    m_place = worldAt(event->position()) + *m_grip;
    refresh();
}

void EffectCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_grip.reset();
    setCursor(Qt::OpenHandCursor);
    refresh();
}

void EffectCanvas::wheelEvent(QWheelEvent* event) {
    constexpr int closest = 32;
    m_wheel += event->angleDelta().y();
    m_zoom = std::clamp(m_zoom + m_wheel / QWheelEvent::DefaultDeltasPerStep, 1, closest);
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

void EffectCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        leave();
}

} // namespace dabble
