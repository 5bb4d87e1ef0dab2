#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace dabble::test {

class ManualWindowTest : public QObject {
    Q_OBJECT

    static QString topLineOf(const QTextBrowser& browser) {
        return browser.cursorForPosition({40, 8}).block().text();
    }

private slots:
    void itOpensAtTheContentsAndFollowsALinkToAHeading() {
        EditorDriver editor;
        editor.trigger("manual");
        QTRY_VERIFY(qobject_cast<QTextBrowser*>(QApplication::focusWidget()));
        auto* browser = qobject_cast<QTextBrowser*>(QApplication::focusWidget());
        QCOMPARE(topLineOf(*browser), "Manual");
        emit browser->anchorClicked(QUrl("docs/safety.md#projects-from-other-people"));
        QCOMPARE(topLineOf(*browser), "Projects from other people");
        emit browser->anchorClicked(QUrl("tutorial.md"));
        QCOMPARE(browser->document()->begin().text(), "Your first game");
        QApplication::processEvents();
        QCOMPARE(browser->horizontalScrollBar()->maximum(), 0);
    }
};

DABBLE_SUITE(ManualWindowTest);

} // namespace dabble::test

#include "manual_window_test.moc"
