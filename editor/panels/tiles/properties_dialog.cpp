#include "editor/panels/tiles/properties_dialog.h"

#include "editor/panels/inspector/property_form.h"
#include "editor/panels/inspector/variables_form.h"
#include "editor/widgets/style.h"
#include "editor/widgets/undo_keys.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QScrollArea>

namespace dabble {

PropertiesDialog::PropertiesDialog(const QString& title, const CustomProperties& properties,
                                   QWidget* parent)
    : QDialog(parent), m_scroll(new QScrollArea) {
    m_scroll->setFocusPolicy(Qt::NoFocus);
    setWindowTitle(title);
    resize(380, 260);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_scroll, 1);
    layout->addWidget(
        hintLabel(tr("These are values for your own game code. Dabble saves and exports them.")));
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    Project project;
    project.levels["owner"] = Level{.properties = properties};
    m_scratch.reset(std::move(project));
    connect(&m_scratch, &Document::projectChanged, this, &PropertiesDialog::refresh);
    addUndoKeys(*this, [this] { m_scratch.undo(); }, [this] { m_scratch.redo(); });
    refresh();
}

PropertiesDialog::~PropertiesDialog() {
    // The forms refer to the document, which would otherwise be destroyed first.
    m_scratch.blockSignals(true);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PropertiesDialog::refresh() {
    const View owner = View::of(m_scratch.level());
    if (std::exchange(m_rows, properties().size()) != properties().size() || !m_form) {
        // An old widget may have triggered this rebuild, so delete the old widgets later.
        if (QWidget* old = m_scroll->takeWidget()) {
            old->setParent(this);
            old->deleteLater();
        }
        auto* content = new QWidget;
        auto* layout = new QVBoxLayout(content);
        layout->setContentsMargins({});
        layout->addWidget(m_form = new VariablesForm(m_scratch, owner));
        layout->addStretch();
        m_scroll->setWidget(content);
    }
    m_form->refresh({owner});
}

} // namespace dabble
