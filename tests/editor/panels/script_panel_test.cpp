#include "editor/document/lua_completion.h"
#include "editor/document/lua_definitions.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/merge.h"
#include "editor/panels/scripts/code_editor.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/manual_clock.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QTemporaryDir>

namespace dabble::test {

class ScriptPanelTest : public QObject {
    Q_OBJECT

    static constexpr const char* mover = "parameter(\"speed\", 2)\nfunction tick(self, dt)\n    "
                                         "self.x = self.x + self.vars.speed * dt\nend\n";

    /// The editor, paused after two seconds of a script, which is open.
    class Coding : public EditorDriver {
    public:
        Coding() : EditorDriver("") {
            window.playback().setPlaying(false);
            document().reset(Scenario().scripted(mover).project());
            document().selectEntities({"s"});
            click(find("edit scripts.0"));
            for (int i = 0; i < 120; ++i)
                window.playback().stepForward();
        }

        CodeEditor* code() { return find<CodeEditor>(); }

        void typeAtEndOf(int line, const QString& text) {
            code()->setCursorPosition(line - 1, code()->lineLength(line - 1) - 1);
            QTest::keyClicks(code(), text);
            passTime(1000);
        }

        bool arrivesAt(double x) {
            return eventually([&] { return std::abs(stateOf(game(), "s").position.x - x) < 1e-9; });
        }
    };

private slots:
    void aLineThatIsChangedWhilePausedChangesTheRun() {
        Coding editor;
        QVERIFY(editor.arrivesAt(4));
        editor.typeAtEndOf(3, " * 3");
        QVERIFY(editor.arrivesAt(12));
        QCOMPARE(editor.game().tick(), 120);
        editor.trigger("undo");
        QVERIFY(editor.arrivesAt(4));
        QCOMPARE(editor.code()->text(), mover);
    }

    void aParameterIsTunedInTheInspector() {
        Coding editor;
        editor.type(editor.find("vars.speed")->findChild<QLineEdit*>(), "5");
        QVERIFY(editor.arrivesAt(10));
        editor.click(editor.find("revert vars.speed"));
        QVERIFY(editor.arrivesAt(4));
    }

    void aMistakeIsMarkedAndTheGameKeepsTheLastVersion() {
        Coding editor;
        editor.typeAtEndOf(3, " * )");
        // QScintilla 2.14's own getter gives no text.
        QByteArray note(1024, 0);
        editor.code()->SendScintilla(QsciScintilla::SCI_ANNOTATIONGETTEXT, 2UL,
                                     static_cast<void*>(note.data()));
        QVERIFY(note.contains("unexpected symbol"));
        QVERIFY(editor.arrivesAt(4));
    }

    void aScriptThatAnotherEditorSavesIsReloaded() {
        Coding editor;
        const QTemporaryDir folder;
        editor.document().saveTo(folder.path());
        QVERIFY(readWholeFile(folder.filePath("dabble.d.lua")) == luaDefinitions().toStdString());
        writeWholeFile(folder.filePath("scripts/main.lua"),
                       "\xef\xbb\xbf"
                       "function tick(self)\r\n  self.x = 7\r\nend\r\n");
        QVERIFY(eventually([&] {
            passTime(100);
            return editor.code()->text().contains("self.x = 7");
        }));
        QVERIFY(editor.arrivesAt(7));
    }

    void theDefinitionsDescribeWhatLuaHas() {
        QString checks;
        for (const auto& match :
             QRegularExpression("\\n(?:function (?:(Entity):)?(\\w+)\\(|(\\w+) = nil)")
                 .globalMatch(luaDefinitions()))
            if (const QString name = match.captured(2); !name.isEmpty())
                checks += QString("assert(type(%1%2) == 'function', '%2') n = n + 1\n")
                              .arg(match.hasCaptured(1) ? "self." : "", name);
        Game game(Scenario()
                      .scripted("function start(self) local n = 0\n" + checks.toStdString() +
                                "vars.n = n end")
                      .project());
        run(game, 1);
        QCOMPARE(problemsOf(game), "");
        QVERIFY(variableOf(game, "n") > 50);
    }

    void completionKnowsTheProject() {
        const Project project = Scenario()
                                    .file("sounds/coin.json", "{}")
                                    .scripted("x = self.vars.h", "'variables': [{'name': 'hits'}]")
                                    .project();
        QCOMPARE(completeLua(project, "play_sound('c").words, QStringList({"coin"}));
        QCOMPARE(completeLua(project, "x = self.vars.h").words, QStringList({"hits"}));
        QCOMPARE(completeLua(project, "other:move_").words,
                 QStringList({"move_camera", "move_towards"}));
        QCOMPARE(completeLua(project, "-- dis").words, QStringList());
    }

    void changesToDifferentLinesMerge() {
        QCOMPARE(mergeLines("a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n").text, "A\nb\nC\n");
        const MergeResult clash = mergeLines("a\nb\n", "a\nours\n", "a\ntheirs\n");
        QCOMPARE(clash.problems.size(), 1U);
        VERIFY_CONTAINS(clash.text, "\nours\n");
        VERIFY_CONTAINS(clash.text, "-- theirs\n");
    }
};

DABBLE_SUITE(ScriptPanelTest);

} // namespace dabble::test

#include "script_panel_test.moc"
