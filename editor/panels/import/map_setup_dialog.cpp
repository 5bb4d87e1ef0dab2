#include "editor/panels/import/map_setup_dialog.h"

#include "editor/document/text.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace dabble {
namespace {

/// Rows under a title, which scroll if they are many.
QWidget* titledRows(const QString& title, QFormLayout* rows) {
    auto* content = new QWidget;
    content->setLayout(rows);
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumWidth(300);
    auto* box = new QGroupBox(title);
    (new QVBoxLayout(box))->addWidget(scroll);
    box->setHidden(rows->rowCount() == 0);
    return box;
}

} // namespace

void MapSetupDialog::ask(Document& document, std::vector<std::string> levels, QWidget* parent) {
    MapSetupDialog dialog(document.project(), proposeSetup(document.project(), std::move(levels)),
                          parent);
    if (dialog.exec() == Accepted)
        document.edit(tr("Set Up Maps"),
                      [&](Draft& draft) { applySetup(draft.project, dialog.m_setup); });
}

MapSetupDialog::MapSetupDialog(const Project& project, MapSetup setup, QWidget* parent)
    : QDialog(parent), m_setup(std::move(setup)) {
    setObjectName("map setup");
    setWindowTitle(tr("Set Up Maps"));
    auto* column = new QVBoxLayout(this);
    auto* tables = new QHBoxLayout;
    column->addLayout(tables, 1);
    tables->addWidget(makeGrounds());
    tables->addWidget(makeTypes(project));
    for (const auto& entry :
         {std::pair(&m_setup.placesPlayers,
                    tr("Place a &player and a camera in each level that has none")),
          {&m_setup.isTopDown, tr("The levels are seen from &above")}}) {
        auto* box = new QCheckBox(entry.second);
        box->setChecked(*entry.first);
        connect(box, &QCheckBox::toggled, this, [flag = entry.first](bool on) { *flag = on; });
        column->addWidget(box);
    }
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("&Make Playable"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QPushButton* later = buttons->addButton(tr("&Not Now"), QDialogButtonBox::RejectRole);
    later->setObjectName("not now");
    later->setToolTip(tr("File › Set Up Maps offers this again."));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
}

QWidget* MapSetupDialog::makeGrounds() {
    const QStringList kinds = {tr("Scenery"), tr("Solid"),  tr("One-way"),
                               tr("Ladder"),  tr("Hazard"), tr("Liquid")};
    auto* rows = new QFormLayout;
    for (MapSetup::Ground& ground : m_setup.grounds) {
        auto* box = new ChoiceBox;
        box->setObjectName("ground " + qt(ground.name));
        box->setAccessibleName(qt(ground.name));
        box->setItems(ground.tileset.empty() ? QStringList{tr("As its tiles say"), tr("All solid")}
                                             : kinds,
                      static_cast<int>(ground.kind));
        connect(box, &QComboBox::currentIndexChanged, this,
                [&ground](int row) { ground.kind = static_cast<GroundKind>(row); });
        rows->addRow(plainLabel(qt(ground.name)), box);
    }
    return titledRows(tr("Layers and values"), rows);
}

QWidget* MapSetupDialog::makeTypes(const Project& project) {
    using Becomes = MapSetup::Type::Becomes;
    constexpr int firstPrefab = static_cast<int>(Becomes::Prefab);
    QStringList choices = {tr("As it is"), tr("The player"), tr("A new prefab")};
    for (const auto& entry : project.prefabs)
        choices += qt(entry.first);
    auto* rows = new QFormLayout;
    for (MapSetup::Type& type : m_setup.types) {
        auto* box = new ChoiceBox;
        box->setObjectName("type " + qt(type.name));
        box->setAccessibleName(qt(type.name));
        box->setItems(choices, type.becomes == Becomes::Prefab
                                   ? choices.indexOf(qt(type.prefab), firstPrefab)
                                   : static_cast<int>(type.becomes));
        connect(box, &QComboBox::currentIndexChanged, this, [=, &type](int row) {
            type.becomes = static_cast<Becomes>(std::min(row, firstPrefab));
            type.prefab = choices[row].toStdString();
        });
        rows->addRow(plainLabel(QString("%1 (%2)").arg(qt(type.name), QString::number(type.count))),
                     box);
    }
    return titledRows(tr("What objects become"), rows);
}

} // namespace dabble
