#include "editor/window/theme.h"

#include "editor/widgets/style.h"
#include "editor/window/focus_ring.h"

#include <QApplication>
#include <QPainter>
#include <QPointer>
#include <QProxyStyle>
#include <QSettings>
#include <QTreeWidget>

namespace dabble {
namespace {

constexpr const char* themeKey = "theme";

constexpr const char* styleSheet = R"(
QMainWindow::separator { background: @gap; width: 3px; height: 3px; }
QMenuBar, QToolBar, QStatusBar { background: @panel; border: none; }
QToolBar { border-bottom: 1px solid @gap; padding: 2px; spacing: 1px; }
QToolBar::separator { background: @line; width: 1px; margin: 5px 6px; }
QStatusBar { color: @faint; border-top: 1px solid @gap; }
QStatusBar::item { border: none; }
QDockWidget { titlebar-close-icon: url(@icons/remove.svg); }
QDockWidget::title { background: @raised; padding: 4px 8px; }
QDockWidget::close-button, QDockWidget::float-button { border: none; background: none; }
QToolButton { border: none; border-radius: 3px; padding: 2px; background: transparent; }
QToolBar QToolButton { padding: 3px; }
QToolBar QToolBarExtension { padding: 0; qproperty-icon: url(@icons/chevron_down.svg); }
QToolButton:hover { background: @line; }
QToolButton:checked, QToolButton:pressed { background: @selected; }
QWidget[role="switcher"] QToolButton { padding: 1px 8px; color: @faint; }
QWidget[role="switcher"] QToolButton:checked, QWidget[role="switcher"] QToolButton:hover { color: @text; }
QMenuBar::item { padding: 4px 8px; background: transparent; }
QMenuBar::item:selected { background: @selected; }
QToolButton::menu-indicator { image: none; }
QLineEdit { background: @well; border: 1px solid @edge; border-radius: 3px; padding: 2px 1px; }
QLineEdit:hover { border-color: @faint; }
QLineEdit:focus { border-color: @accent; }
QAbstractSpinBox QLineEdit, QAbstractItemView QLineEdit { border: none; padding: 0; }
QCheckBox::indicator { width: 14px; height: 14px; background: @well; border: 1px solid @line; border-radius: 3px; }
QCheckBox::indicator:hover, QCheckBox::indicator:focus { border-color: @accent; }
QCheckBox::indicator:checked { background: @selected; image: url(@icons/check.svg); }
QCheckBox::indicator:indeterminate { image: url(@icons/mixed.svg); }
QMenu::indicator:non-exclusive { width: 12px; height: 12px; margin-left: 4px; background: @well; border: 1px solid @faint; border-radius: 3px; }
QMenu::indicator:non-exclusive:checked { background: @selected; border-color: @selected; image: url(@icons/check.svg); }
QComboBox { background: @raised; border: 1px solid @raised; border-radius: 3px; padding: 2px 5px; combobox-popup: 0; }
QComboBox:hover, QComboBox:focus { border-color: @faint; }
QComboBox::drop-down { border: none; width: 18px; }
QComboBox::down-arrow { image: url(@icons/chevron_down.svg); width: 12px; height: 12px; }
QTreeView, QListView { background: @panel; border: none; outline: none; }
QTreeView::item { padding: 1px 0; }
QTreeView[role="sunken"], QComboBox QAbstractItemView, QFileDialog QAbstractItemView { background: @well; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 9px; }
QScrollBar:horizontal { height: 9px; }
QScrollBar::handle { background: @line; border-radius: 3px; margin: 1px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::handle:hover { background: @faint; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { background: @panel; color: @faint; padding: 3px 12px; border: none; }
QTabBar::tab:selected { background: @raised; color: @text; }
QToolTip { background: @well; color: @text; border: 1px solid @line; padding: 4px; }
QFrame[role="card"] { border: 1px solid @selected; border-radius: 4px; margin: 0 2px 4px 4px; }
QDialog[role="popup"] { border: 1px solid @line; }
QFrame[role="section"] { background: @raised; }
QFrame[role="section"] QPushButton { border: none; text-align: left; font-weight: bold; padding: 4px 0; }
QPushButton[role="large"], QPushButton[role="primary"] { background: @raised; border: 1px solid @line; border-radius: 4px; padding: 6px 14px; }
QPushButton[role="primary"] { background: @selected; border-color: @selected; }
QPushButton[role="large"]:hover, QPushButton[role="primary"]:hover { border-color: @accent; }
QLabel[role="title"] { font-size: 22pt; font-weight: bold; }
QPushButton[role="group"] { border: 1px solid transparent; color: @faint; font-weight: bold; text-align: left; padding: 2px 0; }
QPushButton[role="group"]:hover, QPushButton[role="group"]:focus { border-color: @line; }
QLabel[role="subheading"] { color: @faint; font-weight: bold; padding-top: 4px; }
)";

class DabbleStyle : public QProxyStyle {
public:
    DabbleStyle() : QProxyStyle("Fusion") {}

    /// Fusion greys a disabled icon, which does not show on icons that are grey already.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* /*option*/) const override {
        QPixmap shown = pixmap;
        if (mode == QIcon::Disabled) {
            QPainter painter(&shown);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(shown.rect(), QColor(0, 0, 0, 80));
        }
        return shown;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette themePalette() {
    QPalette palette(themeColors::raised, themeColors::panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, themeColors::text);
        palette.setColor(QPalette::Disabled, role, seeThrough(themeColors::faint, 170));
    }
    palette.setColor(QPalette::Base, themeColors::well);
    palette.setColor(QPalette::AlternateBase, themeColors::panel);
    palette.setColor(QPalette::ToolTipBase, themeColors::well);
    palette.setColor(QPalette::PlaceholderText, themeColors::faint);
    palette.setColor(QPalette::Highlight, themeColors::selected);
    palette.setColor(QPalette::HighlightedText,
                     currentTheme() == Theme::Dark ? Qt::white : Qt::black);
    palette.setColor(QPalette::Link, themeColors::accent);
    return palette;
}

QString themeSheet() {
    const bool isDark = currentTheme() == Theme::Dark;
    QString sheet = styleSheet;
    for (const auto& [name, color] : {std::pair("@well", themeColors::well),
                                      {"@panel", themeColors::panel},
                                      {"@gap", isDark ? themeColors::well : themeColors::line},
                                      {"@edge", isDark ? themeColors::raised : themeColors::line},
                                      {"@raised", themeColors::raised},
                                      {"@line", themeColors::line},
                                      {"@faint", themeColors::faint},
                                      {"@text", themeColors::text},
                                      {"@accent", themeColors::accent},
                                      {"@selected", themeColors::selected}})
        sheet.replace(name, color.name());
    // A style sheet can only name files, so its icons have separate copies for the light theme.
    return sheet.replace("@icons", isDark ? ":/icons" : ":/icons/light");
}

/// Updates a widget for a new theme. `colors` is the widget's palette from before the change.
void rethemeWidget(QWidget& widget, const QPalette& colors) {
    if (widget.testAttribute(Qt::WA_SetPalette) && widget.inherits("QLabel")) {
        QPalette own;
        own.setColor(QPalette::WindowText, toCurrentTheme(colors.color(QPalette::WindowText)));
        widget.setPalette(own);
    }
    if (!widget.styleSheet().isEmpty())
        widget.setStyleSheet(toCurrentTheme(widget.styleSheet()));
    if (auto* tree = qobject_cast<QTreeWidget*>(&widget)) {
        const QSignalBlocker notAnEdit(tree);
        for (QTreeWidgetItemIterator row(tree); *row; ++row)
            for (int column = 0; column < (*row)->columnCount(); ++column)
                if ((*row)->data(column, Qt::ForegroundRole).isValid())
                    (*row)->setForeground(column,
                                          toCurrentTheme((*row)->foreground(column).color()));
    }
    widget.update();
}

} // namespace

Theme chosenTheme() {
    return QSettings().value(themeKey) == "light" ? Theme::Light : Theme::Dark;
}

void chooseTheme(Theme theme) {
    QSettings().setValue(themeKey, theme == Theme::Light ? "light" : "dark");
    applyTheme();
}

void applyTheme() {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new DabbleStyle);
        QApplication::setWindowIcon(QIcon(":/icons/dabble.svg"));
        showKeyboardFocus();
    }
    QList<std::pair<QPointer<QWidget>, QPalette>> before;
    for (QWidget* widget : QApplication::allWidgets())
        before.emplace_back(widget, widget->palette());
    setThemeColors(chosenTheme());
    QApplication::setPalette(themePalette());
    qApp->setStyleSheet(themeSheet());
    for (const auto& [widget, colors] : std::as_const(before))
        if (widget)
            rethemeWidget(*widget, colors);
    announceTheme();
}

} // namespace dabble
