#include "core/audio/synth.h"
#include "core/model/schema/schema.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/sounds/wav_export.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <cstring>

namespace dabble::test {

class AudioTest : public QObject {
    Q_OBJECT

    static float peakOf(Mixer& mixer) {
        std::vector<float> stereo(2000);
        mixer.mix(stereo, 48'000);
        return *std::max_element(stereo.begin(), stereo.end());
    }

private slots:
    void matchesZzfx() {
        SHARED_OR_SKIP(folder, "testdata/zzfx");
        const QFileInfoList files = QDir(folder).entryInfoList({"*.zzfx"});
        QVERIFY(files.size() > 20);
        for (const QFileInfo& file : files) {
            const QString text = QString::fromStdString(readWholeFile(file.filePath()))
                                     .remove(QRegularExpression(R"(/\*[\s\S]*?\*/|//.*)"));
            const QStringList numbers =
                QRegularExpression(R"([\[(]([^\[\]()]*)[\])])").match(text).captured(1).split(',');
            Sound sound;
            for (int i = 0; i < numbers.size(); ++i) {
                bool given = false;
                const double number = numbers[i].toDouble(&given);
                const Property& property = typeOf<Sound>().properties.at(i);
                if (given)
                    Slot::of(sound).field(property).set(property.key == "shape" ? Value(int(number))
                                                                                : Value(number));
            }
            const std::string expected = readWholeFile(folder + "/" + file.baseName() + ".wav");
            const std::vector<float> samples = synthesise(sound);
            constexpr std::size_t header = 58;
            QCOMPARE(writeWav(samples).substr(0, header), expected.substr(0, header));
            // From sample 1553 on, noise depends on the last bit of pow().
            const std::size_t count = std::min(samples.size(), sound.noise != 0 ? 1553 : SIZE_MAX);
            for (std::size_t i = 0; i < count; ++i) {
                float reference = 0;
                std::memcpy(&reference, &expected[header + 4 * i], 4);
                QVERIFY2(std::abs(samples[i] - reference) < 1e-4, qPrintable(file.fileName()));
            }
        }
    }

    void mixesAtAnyRateWithPan() {
        Mixer mixer;
        mixer.play(Sound{.randomness = 0, .frequency = 100, .sustain = 1}, 0.5, 1, {});
        std::vector<float> stereo(2000);
        mixer.mix(stereo, 48'000);
        for (std::size_t frame = 20; frame < 1000; ++frame) {
            QCOMPARE(stereo[2 * frame], 0.0F);
            COMPARE_NEAR(stereo[2 * frame + 1], 0.15 * std::sin(tau * 100 * double(frame) / 48'000),
                         1e-4);
        }
    }

    void theSplashDiesAway() {
        const std::vector<float> samples = synthesise(builtInSplash());
        const auto fifth = std::ssize(samples) / 5;
        QVERIFY(*std::max_element(samples.end() - fifth, samples.end()) <
                *std::max_element(samples.begin(), samples.begin() + fifth) / 4);
    }

    void enteringWaterSplashesOnce() {
        Game game(projectWith(R"({"id": "a", "transform": {"position": [0, 8]}, "mass": {}},
            {"id": "pool", "transform": {"size": [9, 9]}, "liquid": {}})"));
        while (game.state().submerged.empty()) {
            QVERIFY(game.mixer().isSilent());
            game.step();
        }
        QVERIFY(peakOf(game.mixer()) > 0.05);
        game.mixer().stop();
        run(game, 600);
        QCOMPARE(peakOf(game.mixer()), 0.0F);
    }
};

DABBLE_SUITE(AudioTest);

} // namespace dabble::test

#include "audio_test.moc"
