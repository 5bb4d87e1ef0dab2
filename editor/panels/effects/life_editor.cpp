#include "editor/panels/effects/life_editor.h"

#include "core/model/assets/palette.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/panels/plots/plot.h"
#include "editor/widgets/arrows.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/style.h"

#include <qcustomplot.h>

namespace dabble {
namespace {

class LifeCurve : public LifeEditor {
public:
    using List = std::vector<CurvePoint> Emitter::*;

    LifeCurve(Document& document, std::size_t item, const char* key, List list, double highest)
        : LifeEditor(document, item, key), m_list(list), m_highest(highest) {
        QLabel* hint = plainLabel(LifeEditor::tr("Drag or add points; right-click removes"));
        hint->setForegroundRole(QPalette::PlaceholderText);
        hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addToFooter(hint);
    }

private:
    Marks read(const Emitter& emitter) const override {
        Marks found;
        for (const CurvePoint& point : emitter.*m_list)
            found.push_back({point.time, point.value});
        return found;
    }

    void write(const Marks& all, Emitter& emitter) const override {
        (emitter.*m_list).clear();
        for (const Mark& mark : all)
            (emitter.*m_list)
                .push_back({.time = mark.time, .value = std::clamp(mark.value, 0.0, m_highest)});
    }

    void plot(const Marks& all) override {
        QCPGraph* line = chart().addGraph();
        line->setPen(QPen(themeColors::accent, 1.5));
        line->setBrush(seeThrough(themeColors::accent, 40));
        QCPGraph* points = chart().addGraph();
        points->setLineStyle(QCPGraph::lsNone);
        points->setScatterStyle(
            {QCPScatterStyle::ssCircle, QPen(themeColors::well), themeColors::warm, 10});
        double top = 1;
        line->addData(0, all.front().value);
        for (const Mark& mark : all) {
            line->addData(mark.time, mark.value);
            points->addData(mark.time, mark.value);
            top = std::max(top, mark.value);
        }
        line->addData(1, all.back().value);
        QCPGraph* chosen = chart().addGraph();
        chosen->setScatterStyle(
            {QCPScatterStyle::ssCircle, QPen(themeColors::text, 1.5), Qt::NoBrush, 13});
        chosen->addData(all[current()].time, all[current()].value);
        top = std::min(top * 2, m_highest);
        if (!isDragging())
            chart().yAxis->setRange(-0.1 * top, 1.1 * top);
    }

    List m_list;
    double m_highest;
};

class LifeGradient : public LifeEditor {
public:
    LifeGradient(Document& owner, std::size_t item)
        : LifeEditor(owner, item, "color_over_life"), m_color(new ColorField),
          m_bar(new QCPItemRect(&chart())) {
        m_color->setObjectName("stop color");
        m_color->setToolTip(LifeEditor::tr("The colour of the larger stop. Click the bar to add a "
                                           "stop; right-click one to remove it."));
        addToFooter(m_color);
        connectEdits(m_color, owner, changeText(), [this](Draft& draft, Color color) {
            Marks all = marks();
            all[current()].color = color;
            store(draft, all);
        });
        m_bar->setPen(QPen(themeColors::line));
        m_bar->setLayer("grid");
        m_bar->topLeft->setCoords(0, 3);
        m_bar->bottomRight->setCoords(1, 1);
        chart().yAxis->setRange(0.4, 3);
        chart().yAxis->setVisible(false);
    }

private:
    Marks read(const Emitter& emitter) const override {
        Marks found;
        for (const ColorStop& stop : emitter.colorOverLife)
            found.push_back({stop.time, 1, stop.color});
        return found;
    }

    void write(const Marks& all, Emitter& emitter) const override {
        emitter.colorOverLife.clear();
        for (const Mark& mark : all)
            emitter.colorOverLife.push_back({.time = mark.time, .color = mark.color});
    }

    void plot(const Marks& all) override {
        QLinearGradient gradient(0, 0, 1, 0);
        gradient.setCoordinateMode(QGradient::ObjectMode);
        for (std::size_t i = 0; i < all.size(); ++i) {
            gradient.setColorAt(all[i].time, toQColor(all[i].color));
            QCPGraph* stop = chart().addGraph();
            stop->setScatterStyle({QCPScatterStyle::ssCircle,
                                   QPen(i == current() ? themeColors::text : themeColors::faint, 2),
                                   seeThrough(toQColor(all[i].color), 255),
                                   i == current() ? 16.0 : 11.0});
            stop->addData(all[i].time, 1);
        }
        m_bar->setBrush(gradient);
        m_color->setValue(all[current()].color);
    }

    ColorField* m_color;
    QCPItemRect* m_bar;
};

} // namespace

LifeEditor::LifeEditor(Document& document, std::size_t item, const char* key)
    : m_document(document), m_item(item), m_plot(new QCustomPlot), m_footer(new QHBoxLayout) {
    const Property& property = *typeOf<Entity>().property("emitters")->type->item->property(key);
    m_changeText = tr("Change %1").arg(schemaText(property.label));
    setObjectName(QString("emitters.%1.%2").arg(item).arg(key));
    setAccessibleName(schemaText(property.label));
    setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 2, 0);
    layout->setSpacing(2);
    layout->addWidget(m_plot, 1);
    layout->addLayout(m_footer);
    QToolButton* revert = iconButton("revert", tr("Revert"));
    revert->setObjectName("revert " + objectName());
    m_footer->addWidget(revert);

    stylePlot(*m_plot);
    m_plot->setMinimumHeight(90);
    m_plot->setContextMenuPolicy(Qt::PreventContextMenu);
    m_plot->xAxis->setRange(-0.05, 1.05);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTicks({0, 0.25, 0.5, 0.75, 1}, {tr("birth"), {}, {}, {}, tr("death")});
    m_plot->xAxis->setTicker(ticker);

    connect(revert, &QToolButton::clicked, this, [this] {
        m_document.edit(m_changeText, [this](Draft& draft) {
            revertSubjects(draft, objectName().toStdString());
        });
    });
    connect(m_plot, &QCustomPlot::mousePress, this, &LifeEditor::press);
    connect(m_plot, &QCustomPlot::mouseMove, this, &LifeEditor::drag);
    connect(m_plot, &QCustomPlot::mouseRelease, this, &LifeEditor::release);
    connect(&document, &Document::projectChanged, this, &LifeEditor::refresh);
    onThemeChange(this, [this] { refresh(); });
}

QWidget* LifeEditor::canvas() const {
    return m_plot;
}

QPoint LifeEditor::pointOf(double time, double value) const {
    return QPointF(m_plot->xAxis->coordToPixel(time), m_plot->yAxis->coordToPixel(value)).toPoint();
}

void LifeEditor::addToFooter(QWidget* widget) {
    m_footer->insertWidget(0, widget, 1);
}

void LifeEditor::showEvent(QShowEvent* /*event*/) {
    refresh();
}

LifeEditor::Marks LifeEditor::marks() const {
    const Entity* entity = subjectEntity(m_document.project(), m_document.selection());
    const Marks own =
        entity && m_item < entity->emitters.size() ? read(entity->emitters[m_item]) : Marks();
    return own.empty() ? Marks{{0}, {1}} : own;
}

void LifeEditor::store(Draft& draft, const Marks& all) const {
    editSubjectEntities(draft, [&](Entity& entity) {
        if (m_item < entity.emitters.size())
            write(all, entity.emitters[m_item]);
    });
}

void LifeEditor::refresh() {
    if (!isVisible())
        return;
    m_plot->clearGraphs();
    plot(marks());
    m_plot->replot();
}

std::optional<std::size_t> LifeEditor::markAt(QPoint point) const {
    const Marks all = marks();
    std::optional<std::size_t> nearest;
    int reach = 12;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (const int off = (pointOf(all[i].time, all[i].value) - point).manhattanLength();
            off <= reach) {
            reach = off;
            nearest = i;
        }
    }
    return nearest;
}

LifeEditor::Mark LifeEditor::placed(Mark mark, QPoint point) const {
    mark.time =
        std::clamp(std::round(m_plot->xAxis->pixelToCoord(point.x()) * 100) / 100, 0.0, 1.0) + 0.0;
    mark.value = std::round(m_plot->yAxis->pixelToCoord(point.y()) * 20) / 20 + 0.0;
    return mark;
}

void LifeEditor::press(QMouseEvent* event) {
    m_held = marks();
    const std::optional<std::size_t> pressed = markAt(event->pos());
    if (event->button() == Qt::RightButton && pressed) {
        m_held.erase(m_held.begin() + static_cast<std::ptrdiff_t>(*pressed));
        m_document.edit(m_changeText, [this](Draft& draft) { store(draft, m_held); });
    }
    if (event->button() != Qt::LeftButton)
        return;
    m_gesture.emplace(m_document, m_changeText);
    m_current = pressed.value_or(0);
    if (!pressed) {
        Mark added = placed({}, event->pos());
        const auto next = std::find_if(m_held.begin(), m_held.end(),
                                       [&](const Mark& mark) { return mark.time > added.time; });
        const Mark& before = next == m_held.begin() ? *next : *std::prev(next);
        added.color = next == m_held.begin() || next == m_held.end()
                          ? before.color
                          : mixed(before.color, next->color,
                                  (added.time - before.time) / (next->time - before.time));
        m_current = static_cast<std::size_t>(next - m_held.begin());
        m_held.insert(next, added);
        m_gesture->update([this](Draft& draft) { store(draft, m_held); });
    }
    refresh();
}

void LifeEditor::drag(QMouseEvent* event) {
    if (!m_gesture)
        return;
    Marks moved = m_held;
    Mark& mark = moved[m_current] = placed(moved[m_current], event->pos());
    if (m_current > 0)
        mark.time = std::max(mark.time, moved[m_current - 1].time);
    if (m_current + 1 < moved.size())
        mark.time = std::min(mark.time, moved[m_current + 1].time);
    m_gesture->update([&](Draft& draft) { store(draft, moved); });
}

void LifeEditor::release() {
    if (m_gesture)
        m_gesture->commit();
    m_gesture.reset();
    refresh();
}

void LifeEditor::keyPressEvent(QKeyEvent* event) {
    constexpr double perStep = 20;
    const QPoint way = arrowOf(*event);
    Marks all = marks();
    m_current = current();
    const Mark before = all[m_current > 0 ? m_current - 1 : 0];
    const Mark after = all[std::min(m_current + 1, all.size() - 1)];
    const auto place = all.begin() + static_cast<std::ptrdiff_t>(m_current);
    if (way.x() != 0 && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_current = way.x() > 0 ? m_current + 1 : std::max<std::size_t>(m_current, 1) - 1;
        return refresh();
    }
    if (way.x() != 0) {
        place->time = std::clamp(std::round(place->time * perStep + way.x()) / perStep,
                                 m_current > 0 ? before.time : 0.0,
                                 m_current + 1 < all.size() ? after.time : 1.0);
    } else if (way.y() != 0) {
        place->value = std::round(place->value * perStep - way.y()) / perStep;
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Insert) {
        const Mark between{(place->time + after.time) / 2, (place->value + after.value) / 2,
                           mixed(place->color, after.color, 0.5)};
        all.insert(place + 1, between);
        ++m_current;
    } else if (event->key() == Qt::Key_Delete) {
        all.erase(place);
    } else {
        return event->ignore();
    }
    m_document.edit(m_changeText, [&](Draft& draft) { store(draft, all); });
}

QWidget* makeLifeEditors(QWidget* plot, const QStringList& keys, Document& document,
                         std::size_t item) {
    if (!plot && keys.isEmpty())
        return nullptr;
    auto* tabs = new QTabWidget;
    tabs->setObjectName(QString("emitters.%1 tabs").arg(item));
    tabs->setDocumentMode(true);
    ignoreWheel(*tabs->tabBar());
    tabs->setAccessibleName(LifeEditor::tr("Over a particle's life"));
    tabs->tabBar()->setAccessibleName(tabs->accessibleName());
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    if (plot)
        tabs->addTab(plot, LifeEditor::tr("Alive"));
    const auto addCurve = [&](const char* key, LifeCurve::List list, double highest,
                              const QString& title) {
        if (keys.contains(key))
            tabs->addTab(new LifeCurve(document, item, key, list, highest), title);
    };
    addCurve("size_over_life", &Emitter::sizeOverLife, largestCurveValue, LifeEditor::tr("Size"));
    addCurve("opacity_over_life", &Emitter::opacityOverLife, 1, LifeEditor::tr("Opacity"));
    if (keys.contains("color_over_life"))
        tabs->addTab(new LifeGradient(document, item), LifeEditor::tr("Colour"));
    addCurve("speed_over_life", &Emitter::speedOverLife, largestCurveValue,
             LifeEditor::tr("Speed"));
    addCurve("spin_over_life", &Emitter::spinOverLife, largestCurveValue, LifeEditor::tr("Spin"));
    addCurve("drag_over_life", &Emitter::dragOverLife, largestCurveValue, LifeEditor::tr("Drag"));
    return tabs;
}

} // namespace dabble
