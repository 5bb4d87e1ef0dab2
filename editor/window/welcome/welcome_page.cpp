#include "editor/window/welcome/welcome_page.h"

#include "editor/document/content/library.h"
#include "editor/document/content/templates.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/style.h"
#include "editor/window/file_actions.h"
#include "editor/window/shortcuts.h"
#include "editor/window/welcome/project_card.h"
#include "editor/window/workspaces.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QSettings>

namespace dabble {

namespace {

constexpr const char* welcomeKey = "welcome";
constexpr int cardColumns = 4;
constexpr int welcomeMargin = 16;

QLabel* welcomeHeading(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", "subheading");
    label->setIndent(4);
    label->setContentsMargins(0, 4, 0, 0);
    return label;
}

QGridLayout* cardGrid() {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setColumnStretch(cardColumns, 1);
    return grid;
}

} // namespace

bool isWelcomeWanted() {
    return QSettings().value(welcomeKey, true).toBool();
}

void setWelcomeWanted(bool wanted) {
    QSettings().setValue(welcomeKey, wanted);
}

WelcomePage::WelcomePage(const EditorContext& context) : m_context(context) {
    m_retry.setSingleShot(true);
    connect(&m_retry, &Timer::timeout, this, &WelcomePage::closeForPanels);
    setAccessibleName(tr("Welcome"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    constexpr int scrollBar = 9;
    setFixedWidth(cardColumns * (ProjectCard::pictureSize.width() + 8) + 2 * welcomeMargin +
                  scrollBar);
    hide();

    connect(
        &m_pictures, &LivePictures::drawn, this,
        [this](qsizetype index, const QImage& picture) { m_cards[index]->setPicture(picture); });
    connect(&context.playback, &Playback::playingChanged, this,
            [this] { m_pictures.setPaused(!m_context.playback.isPlaying()); });
    connect(&context.workspaces, &Workspaces::changed, this, [this] {
        if (isHidden() || m_context.workspaces.arePanelsHidden())
            return;
        if (isAncestorOf(QApplication::focusWidget()))
            m_context.viewport.setFocus();
        hide();
        // Lay out at once, or the window would grow to hold both the page and the panels.
        parentWidget()->layout()->activate();
    });
    connect(&context.document, &Document::projectChanged, this, &WelcomePage::closeForPanels);
    connect(&context.document, &Document::selectionChanged, this, [this] {
        if (!m_context.document.selection().entities.empty())
            closeForPanels();
    });
    connect(&context.viewport.tileTool(), &TileTool::changed, this, [this] {
        if (m_context.viewport.tileTool().mode() != ToolMode::Entities)
            closeForPanels();
    });
}

void WelcomePage::present() {
    if (!isHidden())
        return;
    m_context.workspaces.setPanelsHidden(true);
    fill();
    show();
}

void WelcomePage::closeForPanels() {
    if (isHidden())
        return;
    // Wait for the button's release, so that the viewport does not move during a drag.
    if (QApplication::mouseButtons() != Qt::NoButton)
        m_retry.start(30);
    else
        m_context.workspaces.setPanelsHidden(false);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    m_pictures.show(m_folders, ProjectCard::pictureSize * devicePixelRatioF());
}

void WelcomePage::hideEvent(QHideEvent* /*event*/) {
    m_pictures.show({}, {});
}

void WelcomePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        closeForPanels();
    else
        QScrollArea::keyPressEvent(event);
}

void WelcomePage::fill() {
    m_cards.clear();
    m_folders.clear();
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(welcomeMargin, 12, welcomeMargin, 8);
    layout->setSpacing(2);
    layout->addLayout(makeHeader());
    if (const QStringList recent = QSettings().value("recent").toStringList(); !recent.isEmpty()) {
        layout->addWidget(welcomeHeading(tr("Recent projects")));
        layout->addLayout(makeRecentCards(recent.mid(0, cardColumns)));
    }
    layout->addSpacing(4);
    layout->addWidget(welcomeHeading(tr("Samples")));
    layout->addLayout(makeSampleCards());
    layout->addSpacing(4);
    layout->addWidget(welcomeHeading(tr("First steps")));
    layout->addLayout(makeFirstSteps());
    layout->addStretch();
    layout->addLayout(makeFooter());
    setWidget(content);
}

QLayout* WelcomePage::makeHeader() {
    QLabel* logo = plainLabel();
    logo->setPixmap(iconNamed("dabble").pixmap({48, 48}, devicePixelRatioF()));
    QLabel* name = plainLabel("Dabble");
    name->setProperty("role", "title");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(8);
    row->addWidget(logo);
    row->addWidget(name, 1);
    const auto addButton = [&](const char* icon, const QString& text, void (FileActions::*run)()) {
        auto* button = new QPushButton(iconNamed(icon), text);
        button->setObjectName(QString("welcome ") + icon);
        button->setProperty("role", "large");
        connect(button, &QPushButton::clicked, &m_context.files, run);
        row->addWidget(button);
    };
    addButton("new", tr("New Project…"), &FileActions::newProject);
    addButton("open", tr("Open…"), &FileActions::askToOpen);
    return row;
}

QLayout* WelcomePage::makeFirstSteps() {
    const QStringList steps = {
        tr("The game beside this page is running. %1 plays it, and Esc stops.")
            .arg(keyNameOf(m_context.window, "play")),
        tr("Click something in it and drag a number: the next frame shows the change."),
        tr("Drag the bar under the game to rewind."),
        tr("For a game of your own, start a new project and drop your PNGs on it.")};
    auto* grid = new QGridLayout;
    grid->setContentsMargins(4, 2, 4, 4);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < steps.size(); ++row) {
        QLabel* number = plainLabel(QString::number(row + 1));
        number->setForegroundRole(QPalette::Link);
        QLabel* step = plainLabel(steps[row]);
        step->setWordWrap(true);
        grid->addWidget(number, row, 0, Qt::AlignTop);
        grid->addWidget(step, row, 1);
    }
    return grid;
}

void WelcomePage::addCard(QGridLayout& grid, ProjectCard* card, const QString& folder) {
    grid.addWidget(card, grid.count() / cardColumns, grid.count() % cardColumns);
    m_cards += card;
    m_folders += folder;
}

QLayout* WelcomePage::makeRecentCards(const QStringList& folders) {
    QGridLayout* grid = cardGrid();
    for (const QString& folder : folders) {
        const QFileInfo place(folder);
        auto* card = new ProjectCard(place.fileName(), QDir::toNativeSeparators(place.path()), 1);
        card->setObjectName("recent " + place.fileName());
        connect(card, &ProjectCard::clicked, this, [=, this] { m_context.files.open(folder); });
        addCard(*grid, card, folder);
    }
    return grid;
}

QLayout* WelcomePage::makeSampleCards() {
    const QMap<QString, QString> captions = {{"grotto", tr("A whole game, made with no code")},
                                             {"abyss", tr("A shooter with Lua scripts")},
                                             {"coral", tr("A brick game made of rules")},
                                             {"cove", tr("One small level to swim and jump in")},
                                             {"dance", tr("A rhythm game")},
                                             {"effects", tr("Particles and lights")},
                                             {"lighthouse", tr("Three levels from the platformer")},
                                             {"sluice", tr("Gates, a pump, a wheel and lava")},
                                             {"marsh", tr("Creatures that walk on legs")},
                                             {"pond", tr("Ducklings on rippling water")},
                                             {"reef", tr("Fish that wiggle and school")}};
    QStringList names = sampleNames();
    names.move(names.indexOf(firstSample), 0);
    QGridLayout* grid = cardGrid();
    for (const QString& name : std::as_const(names)) {
        auto* card = new ProjectCard(libraryTitle(name.toStdString()), captions[name], 2);
        card->setObjectName("sample " + name);
        connect(card, &ProjectCard::clicked, this, [=, this] { m_context.files.openSample(name); });
        addCard(*grid, card, sampleFolder(name));
    }
    return grid;
}

QLayout* WelcomePage::makeFooter() {
    auto* wanted = new QCheckBox(tr("Show this page at the start"));
    wanted->setObjectName("welcome wanted");
    wanted->setChecked(isWelcomeWanted());
    connect(wanted, &QCheckBox::toggled, this, setWelcomeWanted);
    auto* edit = new QPushButton(tr("Start Editing"));
    edit->setObjectName("welcome close");
    edit->setProperty("role", "primary");
    connect(edit, &QPushButton::clicked, this, &WelcomePage::closeForPanels);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(wanted, 1);
    row->addWidget(edit);
    return row;
}

} // namespace dabble
