#include "editor/formats/maps/tiled/tiled_export.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <clocale>

namespace dabble::test {

class DecimalCommaTest : public QObject {
    Q_OBJECT

    static QMap<QString, QByteArray> filesUnder(const QString& folder) {
        QMap<QString, QByteArray> files;
        for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();)
            if (QFile file(entry.next()); file.open(QIODevice::ReadOnly))
                files[QDir(folder).relativeFilePath(file.fileName())] = file.readAll();
        return files;
    }

    static QMap<QString, QByteArray> editAndSave(const QString& sample, const QString& typed) {
        const QTemporaryDir folder;
        EditorDriver editor(sample);
        editor.window.playback().setPlaying(false);
        editor.trigger("add crate");
        editor.type(editor.find("mass.kg"), typed);
        editor.document().saveTo(folder.filePath("game"));
        const Project& project = editor.document().project();
        QMap<QString, QByteArray> files = filesUnder(folder.filePath("game"));
        files["tmx"] = QByteArray::fromStdString(
            exportTiled(project, project.settings.startLevel, TiledFormat::Tmx).map);
        return files;
    }

    /// Sets a German locale for both Qt and the C library.
    void speakGerman() {
        QLocale::setDefault(QLocale(QLocale::German));
        qputenv("LOCPATH", m_locales.path().toLocal8Bit());
        QVERIFY(std::setlocale(LC_ALL, "de_DE.ISO-8859-1"));
        QCOMPARE(std::localeconv()->decimal_point, ",");
    }

    QTemporaryDir m_locales;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("localedef").isEmpty())
            QSKIP("There is no localedef to make a German locale with");
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1",
                                                 m_locales.filePath("de_DE.ISO-8859-1")}),
                 0);
    }

    void cleanup() {
        QLocale::setDefault(QLocale::c());
        std::setlocale(LC_ALL, "C");
    }

    void aCommaAndAPointMeanTheSame() {
        speakGerman();
        EditorDriver editor;
        editor.trigger("add crate");
        const auto kg = [&] {
            return editor.entity(editor.document().selection().entities[0]).mass->kg;
        };
        for (const QString typed : {"0,2", "0.2", ",4 / 2", "0,1 + 0.1"}) {
            editor.type(editor.find("mass.kg"), "1234,5");
            QCOMPARE(kg(), 1234.5);
            QCOMPARE(editor.find<QLineEdit>("mass.kg")->text(), "1234,5");
            editor.type(editor.find("mass.kg"), typed);
            QCOMPARE(kg(), 0.2);
        }
        // Qt's own field for fractions takes only the locale's sign.
        QVERIFY(editor.window.findChildren<QDoubleSpinBox*>().isEmpty());

        editor.window.playback().restart();
        editor.window.playback().setPlaying(false);
        for (int tick = 0; tick < 30; ++tick)
            editor.trigger("step");
        editor.expectDialog([&](QDialog& dialog) {
            for (const QString typed : {"0,2", "0.3"}) {
                editor.type(editor.find("deadline"), typed);
                QCOMPARE(editor.find<QLineEdit>("deadline")->text(), "0," + typed.right(1));
            }
            dialog.reject();
        });
        editor.trigger("replay");
        QVERIFY(editor.allDialogsCame());
    }

    void filesAreTheSameAsUnderC() {
        for (const QString sample : {"grotto", "dance"}) {
            cleanup();
            const QMap<QString, QByteArray> plain = editAndSave(sample, "1234.25");
            speakGerman();
            const QMap<QString, QByteArray> german = editAndSave(sample, "1234,25");
            QVERIFY(plain.values().join().contains("1234.25"));
            QCOMPARE(german.keys(), plain.keys());
            for (const auto& [name, bytes] : plain.asKeyValueRange())
                QVERIFY2(german[name] == bytes, qPrintable(name));
        }
    }
};

DABBLE_SUITE(DecimalCommaTest);

} // namespace dabble::test

#include "decimal_comma_test.moc"
