#include "editor/panels/sound/sound_form.h"

#include "editor/document/edits/sound/sound_edits.h"
#include "editor/document/text.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace dabble {
namespace {

/// A combo box with explicit labels, for a value that files store as a number or whose name has
/// unusual capitals.
ValueEditor namedChoices(const Binding& binding, const QStringList& names) {
    auto* box = new ChoiceBox;
    box->addItems(names);
    QObject::connect(box, &QComboBox::activated, box, [binding](int index) {
        binding.edit([index](Value& value) { value = index; });
    });
    return {box, [box](const std::vector<Value>& values) {
                box->setCurrentIndex(std::get<int>(values.front()));
            }};
}

ValueEditor parameterEditor(const Binding& binding) {
    if (binding.path == "shape")
        return namedChoices(binding, {SoundForm::tr("Sine"), SoundForm::tr("Triangle"),
                                      SoundForm::tr("Saw"), SoundForm::tr("Tangent"),
                                      SoundForm::tr("Noise"), SoundForm::tr("Pulse")});
    if (binding.path == "dialect")
        return namedChoices(binding, {"ZzFX", "ZzFXM"});
    return makeEditor(binding, *binding.property->type);
}

} // namespace

SoundForm::SoundForm(Document& document, Access access)
    : m_document(document), m_access(std::move(access)), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(8, 0, 2, 6);
    m_grid->setSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(2, 20);
    addGroup(tr("Voice"), {"volume", "randomness", "shape", "shape_curve"});
    addGroup(tr("Trim and loop"),
             {"recording.start", "recording.end", "recording.loop_start", "recording.loop_end"});
    addGroup(tr("Pitch"), {"frequency", "slide", "delta_slide", "pitch_jump", "pitch_jump_time",
                           "repeat_time", "modulation"});
    addGroup(tr("Envelope"), {"attack", "decay", "sustain", "sustain_volume", "release"});
    addGroup(tr("Effects"), {"noise", "bit_crush", "delay", "tremolo", "filter"});
    addGroup(tr("Playing"), {"positional", "dialect"});
    m_grid->setRowStretch(m_grid->rowCount(), 1);
}

void SoundForm::addGroup(const QString& title, std::initializer_list<const char*> paths) {
    static const Sound sample{.recording = Recording()};
    QLabel* heading = plainLabel(title);
    heading->setProperty("role", "subheading");
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, 2);
    for (const std::string path : paths) {
        const Property& property = *View::of(sample).find(path).property;
        const Value initial = View::of(sample).find(path).value();
        const Binding binding{
            &m_document, path, &property,
            [this, path](Draft& draft, const std::function<void(Value&)>& change) {
                m_access(draft, path, [&](Sound& sound) {
                    if (const View view = View::of(sound).find(path)) {
                        Value value = view.value();
                        change(value);
                        Slot::of(sound).find(path).set(value);
                    }
                });
            }};
        const ValueEditor editor = parameterEditor(binding);
        QLabel* name = plainLabel(schemaText(property.label));
        name->setFixedWidth(fontMetrics().averageCharWidth() * 18);
        editor.widget->setObjectName("sound." + qt(path));
        editor.widget->setAccessibleName(name->text());
        for (QWidget* widget : {static_cast<QWidget*>(name), editor.widget})
            widget->setToolTip(plainTip(schemaText(property.help)));
        QToolButton* revert = iconButton("revert", tr("Revert"));
        revert->setObjectName("revert sound." + qt(path));
        revert->setFixedWidth(20);
        connect(revert, &QToolButton::clicked, this,
                [=] { binding.edit([&](Value& value) { value = initial; }); });

        const int row = m_grid->rowCount();
        m_grid->addWidget(name, row, 0);
        m_grid->addWidget(editor.widget, row, 1);
        m_grid->addWidget(revert, row, 2);
        m_rows.push_back({path, {name, editor.widget}, revert, editor, heading});
    }
}

void SoundForm::showSound(const Sound& sound, bool isInstrument) {
    const View record = View::of(sound);
    QHash<QWidget*, bool> headings;
    for (const Row& row : m_rows) {
        const View field = record.find(row.path);
        const bool isShown = field &&
                             (row.path.starts_with("recording.") ||
                              !isUnusedSoundProperty(record, *field.property)) &&
                             (!isInstrument || (row.path != "positional" && row.path != "dialect"));
        for (QWidget* widget : row.widgets)
            widget->setVisible(isShown);
        row.revert->setVisible(isShown && !field.isDefault());
        headings[row.heading] |= isShown;
        if (isShown)
            row.editor.show({field.value()});
    }
    for (auto heading = headings.cbegin(); heading != headings.cend(); ++heading)
        heading.key()->setVisible(heading.value());
}

} // namespace dabble
