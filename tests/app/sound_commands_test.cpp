#include "app/commands/commands.h"
#include "core/model/io/project_files.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/merge.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/source_paths.h"
#include "editor/formats/sounds/wav_export.h"
#include "tests/support/audio_helpers.h"
#include "tests/support/suite.h"

#include <QDataStream>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <sstream>

namespace dabble::test {

class SoundCommandsTest : public QObject {
    Q_OBJECT

    /// Runs a command. Returns its exit code, then its output.
    static std::string dabble(const QStringList& words) {
        std::ostringstream printed;
        const int code = runCommand(words, {printed, printed});
        return std::to_string(code) + " " + printed.str();
    }

    static double rootMeanSquare(const std::vector<float>& samples) {
        double sum = 0;
        for (const float sample : samples)
            sum += sample * sample;
        return std::sqrt(sum / double(samples.size()));
    }

    /// Half a second of 16-bit stereo: 440 Hz on the left and 1000 Hz on the right.
    static void writeTones(const QString& path, int rate, bool looped = false) {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        const auto tag = [&](const char* name) -> QDataStream& {
            out.writeRawData(name, 4);
            return out;
        };
        tag("RIFF") << 36 + 2 * rate + (looped ? 68 : 0);
        tag("WAVE");
        tag("fmt ") << 16 << qint16{1} << qint16{2} << rate << 4 * rate << qint16{4} << qint16{16};
        tag("data") << 2 * rate;
        for (int i = 0; i < rate / 2; ++i)
            out << qint16(std::lround(16'384 * std::sin(tau * 440 * i / rate)))
                << qint16(std::lround(8192 * std::sin(tau * 1000 * i / rate)));
        if (looped) // A sampler's chunk names the loop's last frame.
            tag("smpl") << 60 << 0 << 0 << 0 << 60 << 0 << 0 << 0 << 1 << 0 << 0 << 0 << rate / 10
                        << 3 * rate / 10 - 1 << 0 << 0;
        writeWholeFile(path, bytes.toStdString());
    }

    std::vector<float> rendered(const QString& project, const QString& name) const {
        QFile::remove(file("out.wav"));
        dabble({"render", project, "--sound", name, "-o", file("out.wav")});
        return samplesOfWav(readWholeFile(file("out.wav")));
    }

    QString game() const { return file("game"); }
    QString file(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { QCOMPARE(dabble({"new", game()}), "0 "); }

    void everyReferenceImportsAndRenders() {
        SHARED_OR_SKIP(data, "testdata");
        int count = 0;
        for (const QString kind : {"zzfx", "zzfxm"}) {
            for (const QFileInfo& source : QDir(data + "/" + kind).entryInfoList({"*." + kind})) {
                const QString name = source.baseName();
                VERIFY_CONTAINS(dabble({"import", game(), source.filePath(), "--json"}),
                                kind == "zzfx" ? "0 {\"kind\":\"sound\"" : "0 {\"kind\":\"song\"");
                std::vector<float> ours = rendered(game(), name);
                const std::string wav = readWholeFile(source.dir().filePath(name + ".wav"));
                QCOMPARE(readWholeFile(file("out.wav")).substr(0, 58), wav.substr(0, 58));
                std::vector<float> theirs = samplesOfWav(wav);
                if (name ==
                    "17-noise-long") { // From sample 1553 on, noise depends on pow()'s last bit.
                    COMPARE_NEAR(rootMeanSquare(ours), rootMeanSquare(theirs), 0.02);
                    ours.resize(1553);
                    theirs.resize(1553);
                }
                QVERIFY2(largestGap(ours, theirs) < 1e-4, qPrintable(name));

                const QString again = name + "-again";
                QCOMPARE(dabble({"export", game(), "--format", kind, "--sound", name, "-o",
                                 file(again + ".js")}),
                         "0 ");
                QCOMPARE(dabble({"import", game(), file(again + ".js")})[0], '0');
                dabble({"render", game(), kind == "zzfx" ? "--sound" : "--song", again, "-o",
                        file("again.wav")});
                QVERIFY(readWholeFile(file("again.wav")) == readWholeFile(file("out.wav")));
                ++count;
            }
        }
        QCOMPARE(count, 24);
    }

    void recordingsOfAnyKindAndRateComeIn_data() {
        QTest::addColumn<int>("rate");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("encoder");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("wav") << 8000 << "in.wav" << QStringList() << 1e-3;
        QTest::newRow("flac") << 96'000 << "é a.FLAC"
                              << QStringList{"flac", "-f", "-o", "OUT", "IN"} << 1e-3;
        QTest::newRow("ogg") << 22'050 << "b.ogg" << QStringList{"oggenc", "-q8", "-o", "OUT", "IN"}
                             << 0.03;
        QTest::newRow("mp3") << 48'000 << "c.mp3" << QStringList{"lame", "-V0", "IN", "OUT"}
                             << 0.03;
    }

    void recordingsOfAnyKindAndRateComeIn() {
        QFETCH(int, rate);
        QFETCH(QString, name);
        QFETCH(QStringList, encoder);
        QFETCH(double, tolerance);
        writeTones(file("in.wav"), rate);
        if (!encoder.isEmpty()) {
            if (QStandardPaths::findExecutable(encoder.front()).isEmpty())
                QSKIP("Its encoder is not installed");
            encoder.replace(encoder.indexOf("IN"), file("in.wav"));
            encoder.replace(encoder.indexOf("OUT"), file(name));
            QProcess process;
            process.start(encoder.front(), encoder.mid(1));
            QVERIFY(process.waitForFinished() && process.exitCode() == 0);
        }
        VERIFY_CONTAINS(dabble({"import", game(), file(name)}), "0 sound ");
        const std::vector<float> heard = rendered(game(), QFileInfo(name).baseName());
        QCOMPARE(heard.size(), std::size_t{sampleRate}); // Half a second, in stereo.
        for (std::size_t frame = 2000; frame < 20'000; ++frame) {
            COMPARE_NEAR(heard[2 * frame], 0.5 * std::sin(tau * 440 * double(frame) / sampleRate),
                         tolerance);
            COMPARE_NEAR(heard[2 * frame + 1],
                         0.25 * std::sin(tau * 1000 * double(frame) / sampleRate), tolerance);
        }
    }

    void aRecordingKeepsItsLoopAndGoesIntoABundle() {
        writeTones(file("loop.wav"), 48'000, true);
        writeWholeFile(file("tune.js"), "[[[,,99]],[[[,,1]]],[0]]");
        dabble({"import", game(), file("loop.wav"), file("tune.js")});
        const Project project = loadProject(game());
        QCOMPARE(project.sounds.at("loop")->recording->loopStart, 0.1);
        QCOMPARE(project.sounds.at("loop")->recording->loopEnd, 0.3);
        QCOMPARE(project.songs.at("tune")->source->file, "../tune.js");
        QCOMPARE(dabble({"export", game(), "--format", "bundle", "-o", file("game.zip")})[0], '0');
        const Project shipped = loadProjectOrBundle(file("game.zip"));
        QVERIFY(shipped.sounds == withoutSources(project).sounds);
        QVERIFY(!shipped.songs.at("tune")->source);
        QCOMPARE(rendered(file("game.zip"), "tune"), rendered(game(), "tune"));
    }

    void aSongIsNotExportedOverItsSource() {
        const std::string written = "[[[,,99]],[[[,,1]]],[0]] // mine";
        writeWholeFile(file("own.js"), written);
        dabble({"import", game(), file("own.js")});
        VERIFY_CONTAINS(dabble({"export", game(), "--format", "zzfxm", "--song", "own", "-o",
                                file("game/../own.js")}),
                        "own.js: this is one of the project's sources");
        QCOMPARE(readWholeFile(file("own.js")), written);
    }

    void aTrimMergesWithANewTake() {
        const auto text = [](double start, std::int16_t sample) {
            Project project;
            project.sounds["a"] =
                Sound{.recording = Recording{.start = start, .samples = std::vector{sample}}};
            return writeProject(project).written.at("sounds/a.json");
        };
        QCOMPARE(mergeFile({"b", text(0, 1)}, {"o", text(1, 1)}, {"t", text(0, -2)}).text,
                 text(1, -2));
    }

    void severalSoundsInOneFileTakeTheirNames() {
        writeWholeFile(file("sfx.js"),
                       "const Jump = [1], coin = [2];\nzzfx(3); // big/bang\nzzfx(4)");
        QCOMPARE(dabble({"import", game(), file("sfx.js"), "--dialect", "zzfxm"}),
                 "0 sound Jump\nsound coin\nsound big_bang\nsound sfx\n");
        QCOMPARE(loadProject(game()).sounds.at("coin")->dialect, Dialect::Zzfxm);
    }

    void badFilesChangeNothing() {
        const auto before = filesIn(game());
        writeWholeFile(file("bad.ogg"), "OggS, but no more of it");
        writeWholeFile(file("bad.js"), "[1,\nx]");
        writeTones(file("slow.wav"), 500);
        VERIFY_CONTAINS(dabble({"import", game(), file("bad.ogg")}), "bad.ogg: damaged");
        VERIFY_CONTAINS(dabble({"import", game(), file("bad.js")}),
                        "bad.js: line 2, column 1: expected");
        VERIFY_CONTAINS(dabble({"import", game(), file("slow.wav")}), "its rate is 500 Hz");
        QVERIFY(filesIn(game()) == before);
        VERIFY_CONTAINS(
            errorOf([] { readProject({{settingsFile, "{}"}, {"songs/a.json", "{}"}}); }),
            "songs/a.json: instruments: must not be empty");
    }
};

DABBLE_SUITE(SoundCommandsTest);

} // namespace dabble::test

#include "sound_commands_test.moc"
