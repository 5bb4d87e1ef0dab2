#include "editor/panels/tiles/value_row.h"

#include "editor/document/maps/auto_layer_edits.h"
#include "editor/document/text.h"
#include "editor/formats/maps/tiled/tiled_properties.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QGridLayout>

namespace dabble {

ValueRow::ValueRow(Document& document, const Edit& edit)
    : m_name(new QLineEdit), m_color(new ColorField),
      m_group(new NumberField({.min = 0, .max = maxRuleValue, .step = 0.05, .whole = true},
                              tr("Group"))) {
    m_name->setObjectName("value name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Name"));
    m_color->setAccessibleName(tr("Colour"));
    m_group->setAccessibleName(tr("Group"));
    m_group->setToolTip(plainTip(tr("A pattern can ask for any value of a group. 0 is no group.")));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(m_name, 0, 0, 1, 2);
    grid->addWidget(m_color, 1, 0);
    grid->addWidget(m_group, 1, 1);
    connect(m_name, &QLineEdit::editingFinished, this, [this, edit, &document] {
        if (!m_name->isModified())
            return;
        m_name->setModified(false);
        document.edit(tr("Change Value"), [&](Draft& draft) {
            edit(draft, [&](Tile& tile) {
                dabble::setProperty(tile.properties,
                                    {.name = "name", .text = m_name->text().toStdString()});
            });
        });
    });
    connectEdits(m_color, document, tr("Change Value"), [edit](Draft& draft, Color color) {
        edit(draft, [&](Tile& tile) { tile.color = color; });
    });
    connectEdits(m_group, document, tr("Change Value"), [edit](Draft& draft, double group) {
        edit(draft, [&](Tile& tile) { tile.group = static_cast<int>(group); });
    });
}

void ValueRow::showTile(const Tile& tile) {
    if (!m_name->isModified())
        m_name->setText(qt(nameOfValue(tile)));
    m_color->setValue(tile.color);
    m_group->setValue(tile.group);
}

} // namespace dabble
