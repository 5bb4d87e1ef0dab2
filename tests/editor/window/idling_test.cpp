#include "editor/formats/image/sprite_import.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace dabble::test {

class IdlingTest : public QObject {
    Q_OBJECT

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (QList{QEvent::Paint, QEvent::MetaCall}.contains(event->type()))
            m_woken += watched->metaObject()->className();
        return false;
    }

    /// Whether a time comes when no timer runs, and nothing is painted or queued.
    bool fallsAsleep(const ManualClock& clock) {
        qApp->installEventFilter(this);
        const bool sleeps =
            eventually([&] { return std::exchange(m_woken, {}).isEmpty() && !clock.hasTimers(); });
        qApp->removeEventFilter(this);
        return sleeps;
    }

    QStringList m_woken;

private slots:
    void aPausedEditorIsNeverWoken() {
        const QTemporaryDir folder;
        EditorDriver editor("dance");
        editor.document().saveTo(folder.filePath("game"));
        const QString file = folder.filePath("game/s.png");
        QImage picture(4, 4, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(file));
        editor.document().edit("Import", [&](Draft& draft) {
            const SpriteSource source = sourceAt(file);
            addSprite(draft.project, "s", convertArtwork(readArtwork(file, false), source));
        });
        editor.window.playback().setPlaying(false);
        for (const char* command : {"workspace level", "workspace effects", "workspace art",
                                    "workspace sound", "welcome"}) {
            editor.trigger(command);
            QVERIFY2(fallsAsleep(*editor.clock), command);
        }

        picture.fill(Qt::blue);
        QVERIFY(picture.save(file));
        COMPARE_EVENTUALLY(editor.document().undoHistory().undoText(), "Reload s");
    }
};

DABBLE_SUITE(IdlingTest);

} // namespace dabble::test

#include "idling_test.moc"
