#include "editor/panels/timeline/mark_form.h"

#include "core/model/queries/keying.h"
#include "editor/document/edits/renames.h"
#include "editor/document/edits/step_following.h"
#include "editor/document/text.h"
#include "editor/document/track_targets.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>

namespace dabble {
namespace {

const Type& recordOf(std::optional<int> row) {
    if (!row || *row != Mark::steps)
        return !row ? typeOf<Sequence>() : *row == Mark::events ? typeOf<Cue>() : typeOf<Key>();
    return *typeOf<Sequence>().property("steps")->type->item;
}

} // namespace

MarkForm::MarkForm(TimelineSession& session) : m_session(session) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    connect(&session, &TimelineSession::changed, this, &MarkForm::refresh);
}

QSize MarkForm::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 33, 80};
}

std::optional<int> MarkForm::row() const {
    return m_session.marks().empty() ? std::nullopt
                                     : std::optional(m_session.marks().rbegin()->row);
}

void MarkForm::forEachRecord(Sequence& sequence,
                             const std::function<void(const Slot&)>& visit) const {
    if (!row())
        visit(Slot::of(sequence));
    for (const auto [marked, index] : m_session.marks()) {
        if (index >= marksInRow(sequence, marked) || &recordOf(marked) != &recordOf(row()))
            continue;
        if (marked == Mark::steps)
            visit({&recordOf(marked), &sequence.steps[index]});
        else if (marked == Mark::events)
            visit(Slot::of(sequence.events[index]));
        else
            visit(Slot::of(sequence.tracks[static_cast<std::size_t>(marked)].keys[index]));
    }
}

std::vector<const char*> MarkForm::shownKeys() const {
    if (!m_session.sequence())
        return {};
    if (!row() && m_session.id().sprite.empty())
        return {"mode", "speed", "length", "beats", "autoplay"};
    if (!row())
        return {"mode", "speed", "length", "beats"};
    if (row() == Mark::steps)
        return {"duration"};
    if (row() != Mark::events)
        return {"time", "value", "easing"};
    const CueKind kind = m_session.sequence()->events[m_session.marks().rbegin()->index].kind;
    if (kind == CueKind::Sound)
        return {"time", "sound", "volume", "target"};
    if (kind == CueKind::Particles)
        return {"time", "target", "emitter", "count"};
    return {"time", "name"};
}

void MarkForm::refresh() {
    const std::vector<const char*> keys = shownKeys();
    const View leaf = row() >= 0 ? m_session.propertyOf(*m_session.currentTrack()) : View();
    std::string layout = m_session.id().sprite + (leaf ? m_session.currentTrack()->property : "");
    for (const char* key : keys)
        layout.append("/").append(key);
    if (std::exchange(m_layout, layout) != layout) {
        // An old widget may have triggered this rebuild, so delete the old widgets later.
        if (auto* typing = qobject_cast<QLineEdit*>(QApplication::focusWidget());
            typing && isAncestorOf(typing))
            typing->setModified(false);
        if (widget())
            takeWidget()->deleteLater();
        m_refreshers.clear();
        auto* content = new QWidget;
        m_form = new QFormLayout(content);
        m_form->setContentsMargins(8, 4, 6, 4);
        m_form->setSpacing(3);
        for (const char* key : keys) {
            if (key != std::string_view("value"))
                addProperty(recordOf(row()), key);
            else if (leaf)
                addKeyValue(leaf);
        }
        setWidget(content);
    }
    if (m_refreshers.empty())
        return;
    Sequence sequence = *m_session.sequence();
    for (const auto& refresher : m_refreshers)
        refresher(sequence);
}

void MarkForm::addRow(const QString& label, const Property& property, const QString& name,
                      QWidget* editor) {
    QLabel* title = plainLabel(label);
    for (QWidget* widget : {static_cast<QWidget*>(title), editor})
        widget->setToolTip(plainTip(schemaText(property.help)));
    editor->setObjectName(name);
    editor->setAccessibleName(label);
    m_form->addRow(title, editor);
}

void MarkForm::addProperty(const Type& record, const char* key) {
    const Property& property = *record.property(key);
    if (property.key == "time" || property.key == "target") {
        property.key == "time" ? addTime(record) : addTarget(property);
        return;
    }
    const auto access = [this, &record, &property](Draft& draft,
                                                   const std::function<void(Value&)>& change) {
        if (!m_session.sequence() || &recordOf(row()) != &record)
            return;
        std::map<std::string, std::string> renamedTriggers;
        Sequence& sequence = editSequence(draft, m_session.id());
        const Sequence before = sequence;
        forEachRecord(sequence, [&](const Slot& slot) {
            const Value old = property.type->get(property.read(slot.data));
            Value value = old;
            change(value);
            slot.field(property).set(value);
            if (&record == &typeOf<Cue>() && property.key == "name")
                renamedTriggers[std::get<std::string>(old)] = std::get<std::string>(value);
        });
        followSteps(before, sequence);
        for (const auto& [old, name] : renamedTriggers)
            renameTriggerUses(draft.project,
                              m_session.id().sprite.empty() ? draft.selection.level : "", old,
                              name);
    };
    const ValueEditor editor =
        makeEditor({&m_session.document(), key, &property, access}, *property.type);
    addRow(schemaText(property.label), property, key, editor.widget);
    m_refreshers.emplace_back([this, editor, &property](Sequence& sequence) {
        std::vector<Value> values;
        forEachRecord(sequence, [&](const Slot& slot) {
            values.push_back(property.type->get(property.read(slot.data)));
        });
        editor.show(values);
    });
}

/// Adds the time field. Changing a time reorders the items, so the field takes only typed values;
/// dragging is done on the sheet.
void MarkForm::addTime(const Type& record) {
    const Property& property = *record.property("time");
    auto* field = new NumberField(property.hints);
    addRow(schemaText(property.label), property, "time", field);
    const auto move = [this](double seconds) {
        if (row() >= Mark::events)
            m_session.edit(tr("Move Keys"), [&](Sequence& sequence) {
                return shiftMarks(sequence, m_session.marks(),
                                  seconds - timeOf(sequence, *m_session.marks().rbegin()));
            });
    };
    const auto scrubbed = std::make_shared<double>();
    connect(field, &NumberField::entered, field, move);
    connect(field, &NumberField::scrubbed, field,
            [=](double seconds) { field->setValue(*scrubbed = seconds); });
    connect(field, &NumberField::scrubFinished, field,
            [=, this](bool kept) { kept ? move(*scrubbed) : refresh(); });
    m_refreshers.emplace_back([=, this](Sequence& sequence) {
        field->setValue(*scrubbed = timeOf(sequence, *m_session.marks().rbegin()));
    });
}

void MarkForm::addTarget(const Property& property) {
    auto* box = new ChoiceBox;
    addRow(schemaText(property.label), property, "target", box);
    connect(box, &QComboBox::activated, box, [=, this](int index) {
        const std::string name = index == 0 ? "" : box->itemText(index).toStdString();
        m_session.edit(tr("Change Target"), [&](Sequence& sequence) {
            forEachRecord(sequence, [&](const Slot& slot) { slot.find("target").set(name); });
            return m_session.marks();
        });
    });
    m_refreshers.emplace_back([=, this](Sequence& sequence) {
        const Document& document = m_session.document();
        const QString current = qt(sequence.events[m_session.marks().rbegin()->index].target);
        QStringList names{m_session.id().sprite.empty() ? tr("(none)") : tr("(itself)")};
        for (const Target& target :
             targetsOf(document.project(), document.selection(), m_session.id()))
            names += qt(target.name);
        names += current;
        names.removeAll(QString());
        names.removeDuplicates();
        box->setItems(names, std::max<qsizetype>(0, names.indexOf(current)));
    });
}

void MarkForm::addKeyValue(const View& leaf) {
    const Type& type = *leaf.type;
    const Property& property = *leaf.property;
    const auto forEachKey = [this](Sequence& sequence, const std::function<void(Key&)>& visit) {
        for (const auto [marked, index] : m_session.marks())
            if (marked == m_session.currentRow() && index < marksInRow(sequence, marked))
                visit(sequence.tracks[static_cast<std::size_t>(marked)].keys[index]);
    };
    const auto access = [=, this, &type, &property](Draft& draft,
                                                    const std::function<void(Value&)>& change) {
        if (!m_session.sequence())
            return;
        forEachKey(editSequence(draft, m_session.id()), [&](Key& key) {
            Value value = valueOf(key, type, type.get(type.defaults));
            change(value);
            const Key held = keyOf(limited(value, property.hints), type);
            key.value = held.value;
            key.text = held.text;
        });
    };
    const ValueEditor editor =
        makeEditor({&m_session.document(), "value", &property, access}, type);
    addRow(keysPose(*m_session.currentTrack()) ? tr("Offset") : tr("Value"), property, "value",
           editor.widget);
    m_refreshers.emplace_back([=, &type](Sequence& sequence) {
        std::vector<Value> values;
        forEachKey(sequence, [&](const Key& key) {
            values.push_back(valueOf(key, type, type.get(type.defaults)));
        });
        editor.show(values);
    });
}

} // namespace dabble
