#include "app/commands/commands.h"
#include "core/model/io/json_writer.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/image/readers/image_import.h"
#include "editor/formats/maps/map_import.h"
#include "tests/app/oversized_inputs.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <sstream>
#include <sys/stat.h>

namespace dabble::test {

/// `./dev bench limits` has the time and the memory that these refusals take.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsPastALimitIsRefused_data() {
        QTest::addColumn<int>("number");
        int number = 0;
        for (const OversizedInput& input : oversizedInputs())
            QTest::newRow(input.file) << number++;
    }

    void whatIsPastALimitIsRefused() {
        QFETCH(int, number);
        const OversizedInput input = oversizedInputs()[std::size_t(number)];
        const QTemporaryDir folder;
        std::ostringstream printed;
        QCOMPARE(runCommand(input.prepare(folder.path()), {printed, printed}), BadInput);
        VERIFY_CONTAINS(printed.str(), input.file);
        VERIFY_CONTAINS(printed.str(), input.refusal);
    }

    void whatIsAtALimitIsRead() {
        std::string layers;
        for (int i = 0; i < 1023; ++i)
            layers += R"(, {"name": )" + jsonString(std::to_string(i)) + "}";
        // A layer may have the same name as a list that has a limit, and text may hold anything.
        std::string rows;
        for (int y = 0; y < 2000; ++y)
            rows += '"' + std::to_string(y) + ": 0\", ";
        const std::string text = jsonString("\\\"" + std::string(100, '[') + '\\');
        const Project project =
            projectOf(R"({"layers": [{"name": "layers", "tilesets": ["t"]})" + layers +
                      R"(], "text": )" + text + R"(, "deep": )" + std::string(63, '[') +
                      std::string(63, ']') + R"(, "tiles": {"layers": [)" + rows + R"(""]}})");
        QCOMPARE(project.levels.at("main")->layers.size(), 1024U);
        QCOMPARE(project.levels.at("main")->tileCount(), 2000U);
    }

    void aRowOfAnyLengthKeepsItsColumns() {
        std::string row = "3: @-5";
        for (int x = -5; x < 10'000; ++x)
            row += " " + std::to_string(x + 5);
        const Project project =
            projectOf(R"({"layers": [{"name": "a", "tilesets": ["t"]}], "tiles": {"a": [)" +
                      jsonString(row) + "]}}");
        for (int x = -5; x < 10'000; ++x)
            QCOMPARE(project.levels.at("main")->layers[0]->grid.at(x, 3).tile(), x + 5);
    }

    void theCommentsOfAPngAreNotUnpacked() {
        const QTemporaryDir folder;
        writeWholeFile(folder.filePath("a.png"), pngOf({1, 1}, hugePngComment()));
        const QImage image = readImage(folder.filePath("a.png")).sheet;
        QCOMPARE(image.pixel(0, 0), 0xff102030);
        QCOMPARE(image.textKeys(), QStringList());
    }

#ifdef Q_OS_UNIX
    void aMapCannotNameAFileThatNeverEnds() {
        const QTemporaryDir folder;
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe.tsx")), 0600), 0);
        writeWholeFile(folder.filePath("a.tmx"),
                       R"(<map orientation="orthogonal" tilewidth="8" tileheight="8">)"
                       R"(<tileset firstgid="1" source="pipe.tsx"/></map>)");
        Project project;
        VERIFY_CONTAINS(errorOf([&] { importMap(project, folder.filePath("a.tmx")); }),
                        "pipe.tsx is not an ordinary file");
    }
#endif
};

DABBLE_SUITE(LimitsTest);

} // namespace dabble::test

#include "limits_test.moc"
