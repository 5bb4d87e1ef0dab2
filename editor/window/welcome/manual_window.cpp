#include "editor/window/welcome/manual_window.h"

#include "editor/document/installed_files.h"
#include "editor/widgets/style.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace dabble {
namespace {

constexpr int pageWidth = 700;

/// A browser of the manual's Markdown files, whose links to headings work as they do on the web.
class ManualBrowser : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(dabble::ManualBrowser)

public:
    ManualBrowser() {
        setOpenLinks(false);
        setFrameShape(QFrame::NoFrame);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl target = source().resolved(link);
            if (target.isLocalFile() && target.path().endsWith(".md"))
                setSource(target);
            else // A file of code or art is shown in its folder.
                QDesktopServices::openUrl(target.isLocalFile() ? target.resolved(QUrl("."))
                                                               : target);
        });
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
            restyle();
            if (page.hasFragment())
                scrollToHeading(page.fragment());
        });
    }

    /// Pictures are scaled down to the page's width.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant bytes = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return bytes;
        const int widest = std::max(200, width() - 64);
        QImage picture = QImage::fromData(bytes.toByteArray());
        if (picture.width() > widest) {
            picture = picture.scaledToWidth(qRound(widest * devicePixelRatio()),
                                            Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatio());
        }
        return picture;
    }

    /// Selects the next place that has these words, going round at the end.
    void findNext(const QString& words) {
        if (find(words))
            return;
        moveCursor(QTextCursor::Start);
        find(words);
    }

private:
    void restyle() {
        document()->setDocumentMargin(16);
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setCellSpacing(0);
                format.setBorder(1);
                format.setBorderBrush(themeColors::line);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderCollapse(true);
                table->setFormat(format);
            }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
                format.setTopMargin(18);
                QTextCursor(block).setBlockFormat(format);
            }
            for (const QTextLayout::FormatRange& range : block.textFormats())
                if (range.format.fontFixedPitch()) {
                    QTextCursor code(block);
                    code.setPosition(block.position() + range.start);
                    code.setPosition(code.position() + range.length, QTextCursor::KeepAnchor);
                    QTextCharFormat colored;
                    colored.setForeground(themeColors::warm);
                    code.mergeCharFormat(colored);
                }
        }
    }

    void scrollToHeading(const QString& anchor) {
        static const QRegularExpression punctuation(R"([^\w -])");
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(punctuation).replace(' ', '-') == anchor)
                return verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(block).top()));
    }
};

QWidget* makeManualWindow(QWidget& editor) {
    // It has no parent, so that the editor can come in front of it.
    auto* window = new QWidget;
    QObject::connect(&editor, &QObject::destroyed, window, [window] { delete window; });
    window->setAttribute(Qt::WA_QuitOnClose, false);

    window->setWindowTitle(ManualBrowser::tr("Dabble Manual"));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->resize(QSize(pageWidth, 900).boundedTo(editor.screen()->availableSize() * 0.9));
    auto* browser = new ManualBrowser;
    auto* back = new QPushButton(ManualBrowser::tr("&Back"));
    auto* contents = new QPushButton(ManualBrowser::tr("&Contents"));
    auto* buttons = new QHBoxLayout;
    auto* words = new QLineEdit;
    words->setPlaceholderText(ManualBrowser::tr("Find on this page"));
    for (QWidget* control : std::initializer_list<QWidget*>{back, contents, words})
        buttons->addWidget(control);
    QObject::connect(words, &QLineEdit::returnPressed, browser,
                     [=] { browser->findNext(words->text()); });
    window->addAction({}, QKeySequence::Find, words,
                      [words] { words->setFocus(Qt::ShortcutFocusReason); });
    auto* column = new QVBoxLayout(window);
    column->addLayout(buttons);
    column->addWidget(browser);
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, browser, [browser] {
        QUrl page = QUrl::fromLocalFile(installedPath("../doc/dabble/README.md"));
        page.setFragment("manual");
        browser->setSource(page);
    });
    window->show(); // A heading's place is known only once the page has its width.
    contents->click();
    browser->setFocus();
    return window;
}

} // namespace

void showManual(QWidget& editor) {
    static QPointer<QWidget> window;
    if (!window)
        window = makeManualWindow(editor);
    window->raise();
    window->activateWindow();
}

} // namespace dabble
