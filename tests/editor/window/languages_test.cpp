#include "core/model/schema/schema.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/variable_edits.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/text.h"
#include "editor/preview/startup.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QAbstractButton>
#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

namespace dabble::test {

class LanguagesTest : public QObject {
    Q_OBJECT

    /// The translations by context and source text. Unfinished translations are empty.
    using Messages = QMap<std::pair<QString, QString>, QStringList>;

    static Messages messagesIn(const QString& path) {
        QXmlStreamReader xml(qt(readWholeFile(path)));
        Messages messages;
        std::pair<QString, QString> key;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const bool isForm = xml.name() == u"numerusform" ||
                                (xml.name() == u"translation" && !key.second.contains("%n"));
            if (xml.name() == u"name")
                key.first = xml.readElementText();
            else if (xml.name() == u"source")
                messages[key = {key.first, xml.readElementText()}];
            else if (isForm && !xml.attributes().hasAttribute("type"))
                messages[key] += xml.readElementText(QXmlStreamReader::IncludeChildElements);
        }
        return messages;
    }

    static QSet<QString> placeholdersOf(const QString& text) {
        static const QRegularExpression placeholder("%L?[1-9n]");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found += match.captured();
        return found;
    }

    /// A translator that is asked after the real ones, and so records every text that they lack.
    class Misses : public QTranslator {
    public:
        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char* /*comment*/,
                          int /*count*/) const override {
            const bool isQts = context[0] == 'Q' || QByteArray(context).startsWith("Cloc");
            if (const std::lock_guard guard(m_mutex); !isQts && source[0] != '\0')
                m_missed += QString("%1: %2").arg(context, source);
            return {};
        }
        QStringList missed() const {
            const std::lock_guard guard(m_mutex);
            return m_missed.values();
        }

    private:
        mutable std::mutex m_mutex;
        mutable QSet<QString> m_missed;
    };

    /// Text that never went through a translator is the same in windows of two languages.
    static QSet<QString> textsOf(const QWidget& window) {
        QSet<QString> texts;
        for (const QWidget* widget : window.findChildren<QWidget*>())
            for (const char* property : {"toolTip", "accessibleName", "placeholderText"})
                texts += widget->property(property).toString();
        for (const QLabel* label : window.findChildren<QLabel*>())
            texts += label->text();
        for (const QAbstractButton* button : window.findChildren<QAbstractButton*>())
            texts += button->text();
        for (const QAction* action : window.findChildren<QAction*>())
            texts += action->text();
        return texts;
    }

    static QSet<QString> cutOffIn(const QWidget& window) {
        QSet<QString> texts;
        if (window.width() > 1366 || window.height() > 740)
            texts += window.windowTitle();
        // A label that wraps is cut off by a word that is wider than it. Japanese wraps anywhere.
        static const QRegularExpression word(R"(\p{Latin}+)");
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            QStringList pieces;
            if (!label->wordWrap())
                pieces += label->text();
            for (const QRegularExpressionMatch& match : word.globalMatch(label->text()))
                pieces += match.captured();
            for (const QString& piece : pieces)
                if (label->isVisible() && label->mapTo(&window, QPoint()).x() >= 0 &&
                    label->width() < label->fontMetrics().horizontalAdvance(piece))
                    texts += label->text();
        }
        for (const QPushButton* button : window.findChildren<QPushButton*>())
            if (button->isVisible() && button->width() < button->sizeHint().width())
                texts += button->text();
        return texts;
    }

    /// Shows every component, kind of asset and panel, and gathers what `see` finds in each.
    static QSet<QString> tour(QSet<QString> (*see)(const QWidget&) = textsOf) {
        EditorDriver editor;
        Document& document = editor.document();
        Project project = loadProject(DABBLE_SOURCE_DIR "/tests/fixtures/format-1/project");
        addScript(project, "script");
        document.reset(project);
        editor.window.playback().setPlaying(false);
        QSet<QString> texts;
        const auto look = [&] {
            passTime(5);
            texts += see(editor.window);
        };
        for (const Shared<Entity>& entity : document.level().entities) {
            document.selectEntities({entity->id});
            look();
            for (const char* part : {"rules.0", "rules.0.actions.0"}) {
                Selection opened = document.selection();
                opened.rulePart = entity->rules.empty() ? "" : part;
                document.select(opened);
                look();
            }
        }
        for (const auto& layer : document.level().layers) {
            document.select({.level = document.selection().level, .layer = layer->name});
            look();
        }
        forEachAssetKind([&](const AssetKind& kind, auto member) {
            document.selectAsset({kind.refers, (document.project().*member).begin()->first});
            look();
        });
        editor.trigger("settings");
        look();
        for (const QDockWidget* dock : editor.window.workspaces().docks()) {
            editor.trigger("reset_layout");
            editor.raise(dock->objectName());
            look();
        }
        editor.trigger("step");
        for (const char* command : {"export", "bake", "preferences", "replay"}) {
            editor.expectDialog([&](QDialog& dialog) {
                texts += see(dialog);
                dialog.reject();
            });
            editor.trigger(command);
            eventually([&] { return editor.allDialogsCame(); });
        }
        return texts;
    }

private slots:
    void cleanup() { qDeleteAll(qApp->findChildren<QTranslator*>()); }

    void everyTextInTheSourceIsTranslated() {
        SKIP_ON_WINDOWS("The build for Windows has no lupdate");
        const QTemporaryDir scratch;
        const QString schema = scratch.filePath("schema.cpp");
        const QString root = DABBLE_SOURCE_DIR;
        QCOMPARE(QProcess::execute(DABBLE_PROGRAM, {"reference", "--strings", "-o", schema}), 0);
        QCOMPARE(QProcess::execute(DABBLE_LUPDATE, {"-silent", "-extensions", "cpp,h", "-I", root,
                                                    root + "/app", root + "/core", root + "/editor",
                                                    schema, "-ts", scratch.filePath("all.ts")}),
                 0);
        const Messages wanted = messagesIn(scratch.filePath("all.ts"));
        QVERIFY(wanted.contains({"schema", "Spawn rate"}) &&
                wanted.contains({"dabble::Menus", "&File"}));
        for (const QString language : {"de", "ja"}) {
            const Messages known = messagesIn(root + "/translations/dabble_" + language + ".ts");
            QStringList faults;
            for (const auto& key : wanted.keys()) {
                const QStringList forms = known.value(key);
                const auto isFaulty = [&](const QString& form) {
                    return form.isEmpty() || placeholdersOf(form) != placeholdersOf(key.second);
                };
                if (forms.isEmpty() || std::any_of(forms.begin(), forms.end(), isFaulty))
                    faults += language + ", " + key.first + ": " + key.second;
            }
            QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
        }
    }

    void nothingIsCutOffOnASmallScreen_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "ja"})
            QTest::newRow(language) << language;
    }

    void nothingIsCutOffOnASmallScreen() {
        QFETCH(const QString, language);
        installTranslations(QLocale(language));
        applyTheme();
        const QStringList cutOff = tour(cutOffIn).values();
        QVERIFY2(cutOff.isEmpty(), qUtf8Printable(cutOff.join('\n')));
    }

    void theEditorShowsNoEnglishInJapanese() {
        const QSet<QString> english = tour();
        Misses misses;
        QCoreApplication::installTranslator(&misses);
        installTranslations(QLocale("ja"));
        QStringList unchanged = (tour() & english).values();
        QVERIFY2(misses.missed().isEmpty(), qUtf8Printable(misses.missed().join('\n')));
        // Names in the project are lower case, and a unit or a product's name is one word.
        const QRegularExpression sentence("^&?[A-Z][a-z&]+ [A-Za-z&]{2}");
        unchanged = unchanged.filter(sentence);
        QVERIFY2(unchanged.isEmpty(), qUtf8Printable(unchanged.join('\n')));
    }
};

DABBLE_SUITE(LanguagesTest);

} // namespace dabble::test

#include "languages_test.moc"
