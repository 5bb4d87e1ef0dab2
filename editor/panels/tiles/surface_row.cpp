#include "editor/panels/tiles/surface_row.h"

#include "core/model/schema/schema.h"
#include "editor/document/text.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/field_edits.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>

namespace dabble {

SurfaceRow::SurfaceRow(Document& document, const EditTiles& editChosen) : m_kind(new ChoiceBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_kind, 1);
    m_kind->setObjectName("surface");
    m_kind->setAccessibleName(tr("Surface"));
    m_kind->addItem(tr("Plain"));
    for (const char* choice : choicesOf(SurfaceKind()))
        m_kind->addItem(schemaText(labelFor(choice)));
    connect(m_kind, &QComboBox::activated, this, [editChosen, &document](int index) {
        document.edit(tr("Change Surface"), [&](Draft& draft) {
            editChosen(draft, [index](Tile& tile) {
                tile.surface =
                    index == 0
                        ? std::nullopt
                        : std::optional(Surface{.kind = static_cast<SurfaceKind>(index - 1)});
            });
        });
    });

    for (const Property& property : typeOf<Surface>().properties) {
        if (property.key == "kind")
            continue;
        auto* field = new NumberField(property.hints);
        field->setObjectName("surface." + qt(property.key));
        field->setAccessibleName(schemaText(property.label));
        field->setToolTip(plainTip(schemaText(property.help)));
        row->addWidget(field, 1);
        m_numbers.emplace_back(field, property.key);
        connectEdits(field, document, tr("Change Surface"),
                     [editChosen, key = property.key](Draft& draft, double number) {
                         editChosen(draft, [&](Tile& tile) {
                             if (tile.surface)
                                 Slot::of(*tile.surface).find(key).set(number);
                         });
                     });
    }
}

void SurfaceRow::showTile(const Tile& tile) {
    m_kind->setCurrentIndex(tile.surface ? static_cast<int>(tile.surface->kind) + 1 : 0);
    for (const auto& [field, key] : m_numbers) {
        field->setVisible(tile.surface && tile.surface->uses(key));
        if (tile.surface)
            field->setValue(std::get<double>(View::of(*tile.surface).find(key).value()));
    }
}

} // namespace dabble
