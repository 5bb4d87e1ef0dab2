#include "app/commands/commands.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/formats/image/png.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <sstream>

namespace dabble::test {

class ImportCommandTest : public QObject {
    Q_OBJECT

    /// Runs a command. Returns its exit code, then its output. Arguments with a dot are files.
    std::string import(const QString& line) const {
        QStringList words{"import", game()};
        for (const QString& word : line.split(' '))
            words += word.contains('.') ? file(word) : word;
        std::ostringstream printed;
        const int code = runCommand(words, {printed, printed});
        return std::to_string(code) + " " + printed.str();
    }

    QString game() const { return m_folder.filePath("私の ゲーム"); }
    QString file(const QString& name) const { return m_folder.filePath("絵 folder/" + name); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        saveProject(game(), {}, nullptr);
        writePng(file("run1.png"), imageOfPixels(3, {0xfff00000, 0, pureBlue}));
        writePng(file("run2.png"), imageOfPixels(1, {pureGreen}));
        writeWholeFile(file("duo.hex"), "0000ff\nff0000\n");
    }

    void aPaletteThenASpriteMappedOntoIt() {
        QCOMPARE(import("duo.hex --json"),
                 R"(0 {"kind":"palette","name":"duo","colors":["0000ffff","ff0000ff"]})"
                 "\n");
        QCOMPARE(import("run1.png --palette duo --dither ordered"), "0 sprite run1\npalette duo\n");
        const Project project = loadProject(game());
        QCOMPARE(framePixels(project, "run1", 0), (std::vector<QRgb>{pureRed, 0, pureBlue}));
        QCOMPARE(project.sprites.at("run1")->source->file, "../絵 folder/run1.png");
    }

    void optionsChooseWhatAPngBecomes() {
        VERIFY_CONTAINS(import("run1.png --json"), R"("name":"run1","frames":1)");
        VERIFY_CONTAINS(import("run1.png --islands --json"), R"("frames":2)");
        VERIFY_CONTAINS(import("run1.png --grid 1x1 --spacing 1 --json"), R"("frames":2)");
        QCOMPARE(import("run2.png run1.png --numbered --full-color --json"),
                 R"(0 {"kind":"sprite","name":"run","frames":2})"
                 "\n");
        QCOMPARE(import("run2.png --as-palette"), "0 palette run2\n");
    }

    void mistakesAreNamed() {
        VERIFY_CONTAINS(import("run1.png --palette nope"), "run1.png: the project has no palette");
        VERIFY_CONTAINS(import("run1.png --grid 2x2 --islands"), "2 dabble import: Give only one");
        VERIFY_CONTAINS(import("run1.png --margin 1"), "2 dabble import: --margin");
        VERIFY_CONTAINS(import("run1.png --dither lots"), "2 dabble import: --dither");
    }
};

DABBLE_SUITE(ImportCommandTest);

} // namespace dabble::test

#include "import_command_test.moc"
