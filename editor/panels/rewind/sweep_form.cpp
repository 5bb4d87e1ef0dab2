#include "editor/panels/rewind/sweep_form.h"

#include "editor/panels/rewind/rewind_colors.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/number_field.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace dabble {
namespace {

constexpr std::size_t sweepValueCount = 7;

/// Rounds `value` to a multiple of a power of ten that is about a hundredth of `span`.
double roundedWithin(double value, double span) {
    const double scale = std::pow(10, 1 - std::floor(std::log10(std::max(span / 3, 1e-3))));
    return std::round(value * scale) / scale;
}

} // namespace

SweepForm::SweepForm(Document& document, Playback& playback, Trails& trails)
    : m_document(document), m_playback(playback), m_trails(trails), m_box(new ChoiceBox),
      m_layout(new QVBoxLayout(this)) {
    m_box->setObjectName("swept");
    m_box->setAccessibleName(tr("Property to sweep"));
    m_box->setMaxVisibleItems(16);
    m_box->installEventFilter(this);
    m_layout->setContentsMargins(4, 4, 4, 4);
    m_layout->setSpacing(4);
    m_layout->addWidget(m_box);
    connect(m_box, &QComboBox::activated, this, &SweepForm::choose);
    const auto check = [this] {
        if (m_chosen &&
            (!m_trails.sweep() || m_chosen->parameter.level != m_document.selection().level ||
             !m_chosen->parameter.hints(m_document.project())))
            choose(0);
    };
    connect(&document, &Document::projectChanged, this, check);
    connect(&document, &Document::selectionChanged, this, check);
    choose(0);
}

void SweepForm::showEvent(QShowEvent* /*event*/) {
    listParameters();
}

bool SweepForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn)
        listParameters();
    return false;
}

void SweepForm::listParameters() {
    std::vector<std::string> ids = m_document.selection().entities;
    ids.resize(std::min<std::size_t>(ids.size(), 1));
    ids.insert(ids.end(), m_trails.subjects().begin(), m_trails.subjects().end());
    if (m_chosen)
        ids.push_back(m_chosen->parameter.entity);
    m_parameters = tunableParametersOf(m_document.project(), m_document.selection().level, ids,
                                       m_document.selection().asset);
    QStringList names{tr("No sweep")};
    for (const NamedTunableParameter& parameter : m_parameters)
        names += parameter.name;
    m_box->setItems(names, m_chosen ? std::max<qsizetype>(0, names.indexOf(m_chosen->name)) : 0);
}

void SweepForm::choose(int index) {
    m_chosen =
        index > 0 ? std::optional(m_parameters[static_cast<std::size_t>(index) - 1]) : std::nullopt;
    if (m_details) {
        m_details->hide();
        m_details->deleteLater();
    }
    m_chips.clear();
    const std::optional<double> now =
        m_chosen ? m_chosen->parameter.value(m_document.project()) : std::nullopt;
    if (!now) {
        m_chosen.reset();
        m_box->setCurrentIndex(0);
        m_layout->addWidget(
            m_details = hintLabel(tr("Choose a property to see a trail for each of seven values.")),
            1);
        m_trails.setSweep({});
        return;
    }
    m_hints = *m_chosen->parameter.hints(m_document.project());
    const double reach = m_hints.min < 0 || *now == 0 ? std::min(3.0, m_hints.max) : *now / 2;
    m_ends = {std::max(*now - reach, m_hints.min), std::min(*now + reach, m_hints.max)};

    m_layout->addWidget(m_details = new QWidget, 1);
    auto* ends = new QHBoxLayout;
    for (std::size_t i = 0; i < m_ends.size(); ++i) {
        auto* field = new NumberField(m_hints);
        field->setObjectName(i == 0 ? "sweep from" : "sweep to");
        field->setAccessibleName(i == 0 ? tr("From") : tr("to"));
        field->setValue(m_ends[i]);
        const auto set = [this, field, i](double value) {
            field->setValue(m_ends[i] = std::clamp(value, m_hints.min, m_hints.max));
            sweep();
        };
        connect(field, &NumberField::entered, this, set);
        connect(field, &NumberField::scrubbed, this, set);
        ends->addWidget(plainLabel(field->accessibleName()));
        ends->addWidget(field, 1);
    }
    auto* chips = new QHBoxLayout;
    chips->setSpacing(2);
    for (std::size_t i = 0; i < sweepValueCount; ++i) {
        QAbstractButton* chip = m_chips.emplace_back(new QToolButton);
        chip->setObjectName(QString("sweep %1").arg(i));
        chip->setToolTip(tr("Keep this trail's value"));
        chip->setAccessibleName(chip->toolTip());
        chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        chip->setStyleSheet(
            QString(
                "QToolButton { color: black; background: %1; border-radius: 3px; padding: 3px 0 }")
                .arg(sweepColor(i, sweepValueCount).name()));
        connect(chip, &QToolButton::clicked, this, [this, i] {
            if (const std::optional<Trails::Sweep> swept = m_trails.sweep())
                m_document.edit(tr("Keep Swept Value"), [&](Draft& draft) {
                    swept->parameter.set(draft.project, swept->values[i]);
                });
        });
        chips->addWidget(chip);
    }
    auto* layout = new QVBoxLayout(m_details);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(ends);
    layout->addLayout(chips);
    layout->addStretch();
    if (!m_playback.loop())
        m_playback.setPlaying(false);
    sweep();
}

void SweepForm::sweep() {
    if (!m_chosen)
        return;
    Trails::Sweep swept{m_chosen->parameter, {}};
    for (std::size_t i = 0; i < sweepValueCount; ++i) {
        const double value =
            Range(m_ends[0], m_ends[1]).at(static_cast<double>(i) / (sweepValueCount - 1));
        swept.values.push_back(roundedWithin(value, std::abs(m_ends[1] - m_ends[0])));
        m_chips[i]->setText(quantityText(swept.values.back(), m_hints).section(' ', 0, 0));
    }
    m_trails.setSweep(std::move(swept));
}

} // namespace dabble
