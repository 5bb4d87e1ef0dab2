#include "core/audio/song_player.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/sound/song_edits.h"
#include "editor/document/edits/sound/sound_edits.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/sounds/sound_import.h"
#include "editor/formats/sounds/zzfx_export.h"
#include "editor/formats/sounds/zzfx_import.h"
#include "tests/support/audio_helpers.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <rapidcheck.h>

namespace dabble::test {

class ZzfxTest : public QObject {
    Q_OBJECT

private slots:
    void soundsAreReadAsPeopleShareThem() {
        const Sound expected{.volume = 0.5, .frequency = 4000, .attack = 1e-4, .slide = -0.3};
        const std::string values = ".5,,4e3,1e-4,u,undefined,null,,-.3";
        for (const char* wrapper :
             {"zzfx(...[@]); // Coin [2]", "zzfx(@)", "new Sound([@]);", "zzfxP(zzfxG(...[@]))",
              "[@,]", "@", "const a = [ /* [1,2] */ @ ];", "ZZFX.play(@)",
              "\xef\xbb\xbf// It's 🎵\r\n[@]\r\n",
              "import {zzfx} from './z.js'\nlet voices = [], n = voices[0];\nexport default [@]"})
            QCOMPARE(readZzfx(QString(wrapper).replace('@', values.c_str()).toStdString())
                         .sounds.at(0)
                         .asset,
                     expected);
        QCOMPARE(readZzfx("zzfx()").sounds.at(0).asset, Sound());
        QCOMPARE(readZzfx("zzfx(...[1]); // Coin 12\n").sounds.at(0).name, "Coin 12");
        QCOMPARE(readZzfx("[,,,,,,6]", Dialect::Zzfxm).sounds.at(0).asset.shape, 4);
        QCOMPARE(readZzfx("[,,,,,,1.5]").sounds.at(0).asset.shape, 2);
        VERIFY_CONTAINS(readZzfx("[,3]").notes.at(0), "randomness is 3, but must be from 0 to 1");
    }

    void songsAreReadAsTheyAreSaved() {
        const std::string values = "[[,0,99]],[[[,,1,,],[,-1,2,]]],[0,,],,{title:'A \\'b\\' "
                                   "\\u00e9',\"instruments\":[\"Bass\"]}";
        for (const char* wrapper :
             {"[@]", "export default [@];", "zzfxP(...zzfxM(...[@]))", "zzfxM(@)",
              "const song = [@];\nconst [left, right] = zzfxM(...song);"}) {
            const Song song = songOf(QString(wrapper).replace('@', values.c_str()).toStdString());
            // One comma before a bracket makes no slot.
            QCOMPARE(song.patterns[0].lines[0].cells, (std::vector<double>{1, 0}));
            QCOMPARE(song.patterns[0].lines[1].cells, std::vector<double>{2});
            QCOMPARE(song.order.size(), 2U);
            QCOMPARE(song.tempo, 125.0);
            QCOMPARE(song.credits.at(0).text, "A 'b' é");
            QCOMPARE(song.instruments[0].name, "Bass");
        }
    }

    void whatIsNotDataIsRefusedWithItsPlace() {
        for (const auto& [text, message] : std::map<std::string, std::string>{
                 {"[[[1]],\n[[0]].map(p=>p),[0]]", "line 2, column 6: this is a program"},
                 {"zzfx(1,0,220*2)", "line 1, column 13: this is a program"},
                 {"[1,alert(1)]", "line 1, column 4: expected a number, but found \"alert\""},
                 {"[1,0,220,-1]", "column 10: attack is -1, but must be from 0 to 10"},
                 {"\n [1,2", "line 2, column 2: this list is never closed"},
                 {"[[[1]],[[[1,0,1]]],[0]]", "there is no instrument 1"},
                 {"[[[1]],[[[0,0,1]]],[3]]", "there is no pattern 3"},
                 {"[[[1]],[[[0,0]]],[0]]", "a channel needs"},
                 {"[[[1]],[[]],[0]]", "a pattern needs"},
                 {"[[[1]],[[[0,0,1]]],[0],0]", "tempo is 0"},
                 {"hello", "there is no ZzFX sound"},
                 {std::string(100'000, '['), "nested more than 16"},
                 {"[" + std::string(2'000'000, ','), "more than 65536 values"}})
            VERIFY_CONTAINS(errorOf([&text = text] { readZzfx(text); }), message);
    }

    void damagedTextIsReadOrRefused() {
        const std::string whole = writeZzfxm(clickTrack()).text;
        QVERIFY(rc::check([&] {
            std::string text = whole;
            for (int i = 0; i < 3; ++i)
                text[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()))] =
                    *rc::gen::elementOf(std::string("[]{},.-9e/*'\\ :"));
            errorOf([&] {
                for (const auto& song : readZzfx(text).songs)
                    RC_ASSERT(!renderSong(song.asset).samples.empty());
            });
        }));
    }

    void aCopiedSoundPastesBackTheSame() {
        QCOMPARE(writeZzfx({.volume = 0.5, .frequency = 440, .slide = -0.25}, "Hop"),
                 "zzfx(...[.5,,440,,,,,,-.25]); // Hop");
        for (std::uint64_t i = 0; i < 40; ++i) {
            const Sound sound = mutated(randomSound(RandomKey().with(i)), RandomKey().with(i));
            QCOMPARE(readZzfx(writeZzfx(sound, "a\nb")).sounds.at(0).asset, sound);
            QVERIFY(peakOn(synthesise(sound), 0) > 0.05);
        }
    }

    void anExportedSongSoundsAsItsMixDid() {
        Song song = *loadSample("dance").songs.at("lobby");
        song.order = {song.order.back()};
        song.seed = 3;
        song.instruments[3].sound.frequency = 220; // Left empty, this would be silent.
        song.channels = {{.gain = 0.4}, {.mute = true}, {.pan = -0.7}};
        const SongExport exported = writeZzfxm(song);
        COMPARE_NEAR(
            largestGap(renderSong(songOf(exported.text)).samples, renderSong(song).samples), 0,
            1e-6);
        QCOMPARE(songOf(exported.text).patterns[0].title, "Home");
        VERIFY_CONTAINS(exported.notes.at(0), "as the seed 3 has them");
    }

    void aReloadKeepsWhatTheComposerLeftAlone() {
        const QTemporaryDir folder;
        const auto saved = [&](const std::string& text) {
            writeWholeFile(folder.filePath("s.js"), text);
            return readSoundFile(folder.filePath("s.js")).songs.at(0).asset;
        };
        Song song = saved("[[[,,100],[,,200]],[[[0,0,1,2,3,4]],[[1,0,5,6]]],[0,1],100]");
        splitPattern(song, 0, 1);
        song.order[2].others = {0};
        song.tempo = 140;
        song.channels = {{.gain = 2}};
        song.instruments[0].sound.volume = song.instruments[1].sound.volume = 0.5;

        song = reloadedSong(song,
                            saved("[[[,,100],[,,222]],[[[0,0,1,2,9,4,8]],[[1,0,5,6]]],[0,1],100]"));
        QCOMPARE(song.patterns[2].lines[0].cells, (std::vector<double>{2, 9, 4, 8}));
        QCOMPARE(song.order[2].others, std::vector{0});
        QCOMPARE(song.tempo, 140.0);
        QCOMPARE(song.gainOf(0), 2.0);
        QCOMPARE(song.instruments[0].sound.volume, 0.5);
        QCOMPARE(song.instruments[1].sound.frequency, 222.0);

        song = reloadedSong(song, saved("[[[,,100]],[[[0,0,1,2]],[[0,0,5]],[[0,0,7]]],[2,0],90]"));
        std::vector<double> played;
        for (const OrderStep& step : song.order)
            for (const double cell : song.patterns[std::size_t(step.pattern)].lines[0].cells)
                played.push_back(cell);
        QCOMPARE(played, (std::vector<double>{7, 1, 2}));
        QCOMPARE(song.order.size(), 3U);
        QCOMPARE(song.tempo, 90.0);
    }
};

DABBLE_SUITE(ZzfxTest);

} // namespace dabble::test

#include "zzfx_test.moc"
