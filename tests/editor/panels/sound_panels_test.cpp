#include "editor/document/storage/file_io.h"
#include "editor/formats/sounds/wav_export.h"
#include "editor/panels/sound/channel_strips.h"
#include "editor/panels/sound/order_strip.h"
#include "editor/panels/sound/pattern_view.h"
#include "editor/panels/sound/sound_plots.h"
#include "editor/panels/sound/spectrum.h"
#include "editor/window/file_actions.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/audio_helpers.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QToolButton>

namespace dabble::test {

class SoundPanelsTest : public QObject {
    Q_OBJECT

    void drop(EditorDriver& editor, const QString& name) const {
        auto* data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(m_folder.filePath(name))});
        editor.drop(data, {});
    }

    QTemporaryDir m_folder;

private slots:
    void theSpectrumOfASineIsItsLevelAtItsPitch() {
        Sound sound = sineAt(64.0 * sampleRate / spectrumWindow);
        sound.volume = 0.5;
        Clip clip(sound);
        const std::vector<double> levels = spectrumOf(clip);
        COMPARE_NEAR(levels[64], 20 * std::log10(0.5), 0.05);
        QVERIFY(levels[70] < -80);
    }

    void aSoundIsTunedPastedAndCopied() {
        EditorDriver editor;
        editor.window.playback().setPlaying(false);
        const auto sound = [&] { return *editor.document().project().sounds.at("splash"); };
        const Sound before = sound();
        editor.clickRow("assets", "splash");
        QApplication::processEvents();
        for (const Property& property : std::span(typeOf<Sound>().properties).first(zzfxParameters))
            editor.find("sound." + QString::fromStdString(property.key));

        QGuiApplication::clipboard()->setText("zzfx(...[.5,0,880,,.2]); // Beep");
        editor.click(editor.find("sound paste"));
        QCOMPARE(sound(),
                 (Sound{.volume = 0.5, .randomness = 0, .frequency = 880, .sustain = 0.2}));
        COMPARE_NEAR(editor.find<SoundPlots>()->loudestFrequency(), 880, 11);
        editor.type(editor.find("sound.frequency"), "2000");
        COMPARE_NEAR(editor.find<SoundPlots>()->loudestFrequency(), 2000, 11);
        editor.click(editor.find("sound duplicate"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "zzfx(...[.5,0,2000,,.2]); // splash");

        editor.click(editor.find("sound mutate"));
        COMPARE_NEAR(sound().frequency, 2000, 245);
        QCOMPARE(sound().slide, 0.0);
        editor.click(editor.find("sound random"));
        QCOMPARE(sound().volume, 1.0);
        editor.trigger("sound preset coin");
        QVERIFY(sound().pitchJump > 0);
        QGuiApplication::clipboard()->setText("[1,oops]");
        editor.click(editor.find("sound paste"));
        QVERIFY(editor.window.statusBar()->currentMessage().contains("column 4"));
        while (editor.document().canUndo())
            editor.document().undo();
        QCOMPARE(sound(), before);
        editor.trigger("new sound peep");
        QCOMPARE(editor.document().selection().asset->name, "peep");
    }

    void aRecordingIsDroppedAndTrimmed() {
        EditorDriver editor;
        writeWholeFile(m_folder.filePath("take.wav"), writeWav(synthesise(sineAt(300, 1))));
        drop(editor, "take.wav");
        VERIFY_EVENTUALLY(editor.document().project().sounds.contains("take"));
        QWidget* waveform = editor.find("waveform");
        waveform->grab();
        const auto at = [&](double seconds, int y) {
            return QPoint(int(editor.find<SoundPlots>()->positionOf(seconds)), y);
        };
        editor.drag(waveform, at(0, 50), at(0.25, 50));
        editor.drag(waveform, at(1, 10), at(0.75, 10));
        const auto recording = [&] {
            return *editor.document().project().sounds.at("take")->recording;
        };
        COMPARE_NEAR(recording().start, 0.25, 0.01);
        COMPARE_NEAR(recording().loopEnd, 0.75, 0.01);
        QCOMPARE(editor.document().undoHistory().count(), 3);
        editor.type(editor.find("sound.recording.end"), "0.9");
        QCOMPARE(recording().end, 0.9);
    }

    void aSongIsArrangedMixedReloadedAndExported() {
        EditorDriver editor;
        const auto save = [&](const char* note) {
            writeWholeFile(m_folder.filePath("tune.js"),
                           QString("export default "
                                   "[[[1,0,220,,2],[1,0,330,,2]],[[[0,0,%1,,,,,,,0],[1,0,12,,,,,,,"
                                   "0]],[[0,0,5,0]]],[0,1]]")
                               .arg(note)
                               .toStdString());
        };
        save("12");
        drop(editor, "tune.js");
        VERIFY_EVENTUALLY(editor.document().project().songs.contains("tune"));
        const auto song = [&] { return *editor.document().project().songs.at("tune"); };
        const auto order = [&] {
            std::string patterns;
            for (const OrderStep& step : song().order)
                patterns += std::to_string(step.pattern);
            return patterns;
        };
        auto* view = editor.find<PatternView>();
        auto* strip = editor.find<OrderStrip>();
        editor.click(view, {int(view->positionOf(3)), 30});
        editor.trigger("song split");
        QCOMPARE(order(), "021");
        QCOMPARE(song().patterns[2].rows(), 5);
        editor.drag(strip, strip->rectOf(2).center(), strip->rectOf(0).center());
        QCOMPARE(order(), "102");
        editor.trigger("song duplicate");
        editor.type(editor.find("step.tempo"), "160");
        QMenu* chance = editor.find<QToolButton>("song random")->menu();
        emit chance->aboutToShow();
        chance->actions().at(2)->trigger();
        QCOMPARE(song().order[1], (OrderStep{.pattern = 1, .others = {2}, .tempo = 160}));
        editor.click(strip, strip->rectOf(0).center());
        strip->setFocus();
        editor.press(Qt::Key_Delete);
        QCOMPARE(order(), "102");

        editor.type(editor.find("song.tempo"), "100");
        editor.type(editor.find("channels.0.gain"), "0.5");
        editor.click(editor.find("channels.1.mute"));
        editor.click(strip, strip->rectOf(1).center());
        editor.trigger("song play");
        auto* strips = editor.find<ChannelStrips>();
        VERIFY_EVENTUALLY(std::abs(strips->levelOf(0) - 0.25) < 0.01);
        QCOMPARE(strips->levelOf(1), 0.0F);

        editor.click(editor.find("channels.0.instrument"));
        editor.type(editor.find("sound.release"), "0.4");
        QCOMPARE(song().instruments[0].sound.release, 0.4);

        save("24");
        COMPARE_EVENTUALLY(song().patterns[0].lines[0].cells[0], 24.0);
        QCOMPARE(editor.document().undoHistory().undoText(), "Reload tune");
        QCOMPARE(order(), "102");
        const Song kept = song();
        save("oops");
        VERIFY_EVENTUALLY(editor.window.statusBar()->currentMessage().contains("was not reloaded"));
        QCOMPARE(song(), kept);

        editor.expectFileDialog(m_folder.filePath("out.js"));
        editor.expectDialog([](QDialog& notes) { notes.accept(); });
        editor.trigger("export_sound");
        QCOMPARE(songOf(readWholeFile(m_folder.filePath("out.js"))).patterns.size(), 3U);
    }

    void theSongPanelSaysWhereNotesAreEdited() {
        EditorDriver editor;
        writeWholeFile(m_folder.filePath("air.js"),
                       "export default [[[1,0,220]],[[[0,0,5,0]]],[0]]");
        drop(editor, "air.js");
        VERIFY_EVENTUALLY(editor.document().project().songs.contains("air"));
        auto* view = editor.find<PatternView>();
        const auto* hint = editor.find<QLabel>("song notes hint");
        const QString where = " To change notes, edit air.js in a ZzFXM tracker.";
        const int steps = editor.document().undoHistory().count();
        for (const Qt::Key key : {Qt::Key_Z, Qt::Key_B, Qt::Key_2, Qt::Key_Delete}) {
            editor.click(view, {5, 30});
            QCOMPARE(hint->text(), "Arrange and mix the song here." + where);
            view->setFocus();
            editor.press(key);
            QCOMPARE(hint->text(), "Notes cannot be entered here." + where);
        }
        QCOMPARE(editor.document().undoHistory().count(), steps);

        editor.document().edit(
            "Forget", [](Draft& draft) { draft.project.songs.at("air").edit().source.reset(); });
        QTest::mouseDClick(view, Qt::LeftButton);
        QVERIFY(hint->text().startsWith("Notes cannot be entered here. To change notes, export"));
    }

    void musicAndARhythmAreAddedAndTheKeysPlayIt() {
        EditorDriver editor("grotto");
        editor.window.playback().setPlaying(false);
        editor.trigger("add rhythm entity");
        editor.type(editor.find("rhythm.lead_in"), "0");
        editor.type(editor.find("rhythm.good_window"), "2");
        editor.trigger("restart");
        editor.trigger("play");
        editor.window.playback().setPlaying(false);
        QTest::keyClick(&editor.window.viewport(), Qt::Key_D);
        editor.trigger("step");
        QCOMPARE(editor.game().state().levelState.beat.rhythm.score, 100);
    }
};

DABBLE_SUITE(SoundPanelsTest);

} // namespace dabble::test

#include "sound_panels_test.moc"
