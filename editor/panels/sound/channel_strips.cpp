#include "editor/panels/sound/channel_strips.h"

#include "core/model/schema/schema.h"
#include "editor/document/edits/sound/song_edits.h"
#include "editor/document/text.h"
#include "editor/panels/sound/pattern_view.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace dabble {

/// A level meter that spans -48 to +6 decibels.
class LevelMeter : public QWidget {
public:
    float level() const { return m_level; }
    void setLevel(float level) {
        if (widthOf(std::exchange(m_level, level)) != widthOf(level))
            update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), themeColors::well);
        painter.setClipRect(0, 0, widthOf(m_level), height());
        for (int x = 1; x < width() - 1; x += 3) {
            const QColor color = x >= widthOf(0.5) ? themeColors::warm : themeColors::solid;
            painter.fillRect(x, 1, 2, height() - 2, x >= widthOf(1) ? themeColors::danger : color);
        }
    }

private:
    int widthOf(double level) const {
        return static_cast<int>(width() *
                                std::clamp((20 * std::log10(level + 1e-9) + 48) / 54, 0.0, 1.0));
    }

    float m_level = 0;
};

namespace {

/// The widths in characters of the instrument, mute, solo, gain, pan and meter columns.
constexpr std::array stripWidths = {12, 3, 3, 9, 8, 8};

QWidget* stripRow(const std::array<QWidget*, stripWidths.size()>& cells, int height) {
    auto* row = new QWidget;
    row->setFixedHeight(height);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 1, 4, 0);
    layout->setSpacing(2);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        cells[i]->setFixedWidth(row->fontMetrics().averageCharWidth() * stripWidths[i]);
        layout->addWidget(cells[i]);
    }
    return row;
}

} // namespace

ChannelStrips::ChannelStrips(Document& document, Access access)
    : m_document(document), m_access(std::move(access)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setAlignment(Qt::AlignTop);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    const auto heading = [&](const QString& text) {
        QLabel* label = plainLabel(text);
        label->setFont(small);
        label->setIndent(3);
        label->setForegroundRole(QPalette::PlaceholderText);
        return label;
    };
    layout->addWidget(stripRow({heading(tr("Instrument")), heading({}), heading({}),
                                heading(tr("Gain")), heading(tr("Pan")), heading(tr("Level"))},
                               PatternView::rulerHeight));
}

QToolButton* ChannelStrips::switchFor(std::size_t channel, const char* key, const QString& letter) {
    const Property& property = *typeOf<ChannelMix>().property(key);
    const QString label = schemaText(property.label);
    auto* button = new QToolButton;
    button->setObjectName(QString("channels.%1.%2").arg(channel).arg(key));
    button->setText(letter);
    button->setToolTip(label);
    button->setAccessibleName(tr("%1 of channel %2").arg(label).arg(channel));
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [=, this, &property](bool on) {
        m_document.edit(label, [&](Draft& draft) {
            m_access(draft,
                     [&](Song& song) { Slot::of(editMix(song, channel)).field(property).set(on); });
        });
    });
    return button;
}

NumberField* ChannelStrips::fieldFor(std::size_t channel, const char* key) {
    const Property& property = *typeOf<ChannelMix>().property(key);
    const QString label = schemaText(property.label);
    auto* field = new NumberField(property.hints);
    field->setObjectName(QString("channels.%1.%2").arg(channel).arg(key));
    field->setToolTip(plainTip(schemaText(property.help)));
    field->setAccessibleName(tr("%1 of channel %2").arg(label).arg(channel));
    field->setFixedHeight(PatternView::laneHeight - 2);
    connectEdits(field, m_document, tr("Change %1").arg(label),
                 [this, channel, &property](Draft& draft, double value) {
                     m_access(draft, [&](Song& song) {
                         Slot::of(editMix(song, channel)).field(property).set(value);
                     });
                 });
    return field;
}

void ChannelStrips::addStrip() {
    const std::size_t channel = m_strips.size();
    Strip strip{nullptr,
                new QToolButton,
                switchFor(channel, "mute", tr("M", "mute")),
                switchFor(channel, "solo", tr("S", "solo")),
                fieldFor(channel, "gain"),
                fieldFor(channel, "pan"),
                new LevelMeter};
    strip.instrument->setObjectName(QString("channels.%1.instrument").arg(channel));
    strip.instrument->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    strip.instrument->setFocusPolicy(Qt::TabFocus);
    connect(strip.instrument, &QToolButton::clicked, this,
            [this, channel] { emit instrumentChosen(m_strips[channel].played); });
    strip.meter->setFixedHeight(9);
    strip.row =
        stripRow({strip.instrument, strip.mute, strip.solo, strip.gain, strip.pan, strip.meter},
                 PatternView::laneHeight);
    layout()->addWidget(strip.row);
    m_strips.push_back(strip);
}

void ChannelStrips::showSong(const Song& song, std::size_t pattern) {
    const std::size_t count = song.channelCount();
    while (m_strips.size() < count)
        addStrip();
    const std::vector<Line>& lines = song.patterns[pattern].lines;
    for (std::size_t i = 0; i < m_strips.size(); ++i) {
        Strip& strip = m_strips[i];
        const ChannelMix mix = song.mixOf(i);
        strip.row->setVisible(i < count);
        strip.mute->setChecked(mix.mute);
        strip.solo->setChecked(mix.solo);
        strip.gain->setValue(mix.gain);
        strip.pan->setValue(mix.pan);
        strip.played = i < lines.size() ? static_cast<std::size_t>(lines[i].instrument) : 0;
        QString name = qt(song.instruments[strip.played].name).simplified();
        if (name.isEmpty())
            name = tr("No. %1").arg(strip.played);
        strip.instrument->setEnabled(i < lines.size());
        strip.instrument->setToolTip(plainTip(tr("Edit “%1” in the Sound panel").arg(name)));
        const int room = strip.instrument->width() - 10;
        strip.instrument->setText(
            i < lines.size() ? menuText(fontMetrics().elidedText(name, Qt::ElideRight, room))
                             : "–");
    }
}

void ChannelStrips::showLevels(const std::vector<float>& levels) {
    for (std::size_t i = 0; i < m_strips.size(); ++i)
        m_strips[i].meter->setLevel(i < levels.size() ? levels[i] : 0);
}

float ChannelStrips::levelOf(std::size_t channel) const {
    return m_strips.at(channel).meter->level();
}

} // namespace dabble
