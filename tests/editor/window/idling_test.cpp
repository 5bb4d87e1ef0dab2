#include "editor/formats/sprite_import.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace dabble::test {

class IdlingTest : public QObject {
    Q_OBJECT

    bool eventFilter(QObject* watched, QEvent* event) override {
        // The driver's timer looks for dialogs.
        const auto* timer = qobject_cast<QTimer*>(watched);
        const bool isDrivers = timer && timer->interval() == 5 && !timer->parent();
        if (!isDrivers &&
            QList{QEvent::Timer, QEvent::Paint, QEvent::MetaCall}.contains(event->type()))
            m_woken += watched->metaObject()->className();
        return false;
    }

    /// Longer than the period of anything that might poll.
    bool staysAsleep() {
        m_woken.clear();
        qApp->installEventFilter(this);
        QTest::qWait(1200);
        qApp->removeEventFilter(this);
        return m_woken.isEmpty();
    }

    bool fallsAsleep() {
        for (int tries = 0; tries < 40; ++tries)
            if (staysAsleep())
                return true;
        return false;
    }

    QStringList m_woken;

private slots:
    void aPausedEditorIsNeverWoken() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("s.png");
        QImage picture(4, 4, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(file));
        EditorDriver editor("dance");
        editor.document().saveTo(folder.filePath("game"));
        editor.document().edit("Import", [&](Draft& draft) {
            const SpriteSource source = sourceAt(file);
            addSprite(draft.project, "s", convertArtwork(readArtwork(file, false), source));
        });
        editor.window.playback().setPlaying(false);
        for (const char* command : {"workspace level", "workspace effects", "workspace art",
                                    "workspace sound", "welcome"}) {
            editor.trigger(command);
            QVERIFY2(fallsAsleep(), qPrintable(command + (": " + m_woken.join(' '))));
        }

        picture.fill(Qt::blue);
        QVERIFY(picture.save(file));
        QTRY_COMPARE(editor.document().undoStack().undoText(), "Reload s");
    }
};

DABBLE_SUITE(IdlingTest);

} // namespace dabble::test

#include "idling_test.moc"
