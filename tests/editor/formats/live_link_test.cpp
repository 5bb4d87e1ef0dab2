#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/live_link.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"
#include "tests/support/test_host.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUuid>

namespace dabble::test {

class LiveLinkTest : public QObject {
    Q_OBJECT

    /// Connects, and sends `request` with the project's key in place of `KEY`.
    std::unique_ptr<QTcpSocket> ask(QByteArray request) const {
        auto socket = std::make_unique<QTcpSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(QHostAddress::LocalHost, quint16(m_link->port()));
        socket->write(
            request.replace("KEY", linkAddressOf(m_document.project().settings).key.c_str()));
        return socket;
    }

    Document m_document;
    std::optional<LiveLink> m_link;

private slots:
    void init() {
        Project project = hostedProject();
        project.settings.id = QUuid::createUuid().toString().toStdString();
        m_document.reset(project);
        m_link.emplace(m_document, nullptr);
        m_link->setEnabled(true);
        if (m_link->isBlocked())
            init();
    }

    void aGameGetsTheProjectAndThenEachEdit() {
        const auto game = ask("GET /KEY/L%C3%96VE\r\n\r\n");
        QTRY_COMPARE(m_link->games(), QStringList("LÖVE"));
        LiveUpdateReader reader;
        Project received;
        const auto hasCaughtUp = [&] {
            reader.receive(game->readAll().toStdString(), received);
            return received == shippedPartOf(m_document.project());
        };
        QTRY_VERIFY(hasCaughtUp());
        m_document.edit("", [](Draft& draft) { addTestSprite(draft.project, "new", 2, 2, 1); });
        QTRY_VERIFY(hasCaughtUp());
        QVERIFY(received.sprites.contains("new"));
        game->abort();
        m_document.edit("", [](Draft& draft) { draft.project.settings.name = "Unheard"; });
        QTRY_VERIFY(m_link->games().isEmpty());
    }

    void aGameThatStopsReadingCostsOneMessage() {
        const auto game = ask("GET /KEY/Stuck\r\n\r\n");
        game->setReadBufferSize(1);
        QTRY_COMPARE(m_link->games().size(), 1);
        constexpr int side = 2048;
        for (int edit = 0; edit < 40; ++edit) {
            m_document.edit("", [&](Draft& draft) {
                addTestSprite(draft.project, "large", side, side + edit, 1);
            });
            QCoreApplication::processEvents();
        }
        QVERIFY(m_link->findChild<QTcpSocket*>()->bytesToWrite() < qint64{side} * side);
    }

    void onlyAPageOfThisMachineWithTheKeyMayJoin() {
        const auto page = [&](const QByteArray& path, const QByteArray& headers) {
            const auto socket = ask("GET " + path + " HTTP/1.1\r\n" + headers + "\r\n");
            const bool ended = QTest::qWaitFor([&] {
                return socket->bytesAvailable() > 0 ||
                       socket->state() == QTcpSocket::UnconnectedState;
            });
            return ended ? socket->readAll().toStdString() : "no answer";
        };
        const QByteArray host = "Host: 127.0.0.1:1\r\n";
        VERIFY_CONTAINS(page("/KEY/Phaser", host + "Origin: http://localhost:5173\r\n"),
                        "Access-Control-Allow-Origin: http://localhost:5173\r\n\r\n");
        for (const char* origin : {"http://example.com", "http://localhost.example.com",
                                   "http://localhost@example.com", "null", "file://localhost"})
            QCOMPARE(page("/KEY/Phaser", host + "Origin: " + origin + "\r\n"), "");
        QCOMPARE(page("/KEY/Phaser", host), "");
        QCOMPARE(page("/KEY/Phaser", "Host: example.com\r\nOrigin: http://localhost\r\n"), "");
        QCOMPARE(page("/1/Phaser", host + "Origin: http://localhost:5173\r\n"), "");
        QCOMPARE(page("/KEY/" + QByteArray(20'000, 'a'), host), "");
    }

    void itListensOnLoopbackAloneAndOnlyWhileItIsOn() {
        QCOMPARE(m_link->findChild<QTcpServer*>()->serverAddress(),
                 QHostAddress(QHostAddress::LocalHost));
        const auto game = ask("GET /KEY/Godot\r\n\r\n");
        QTRY_COMPARE(m_link->games().size(), 1);
        m_link->setEnabled(false);
        QTRY_COMPARE(game->state(), QTcpSocket::UnconnectedState);
        QVERIFY(!m_link->findChild<QTcpServer*>()->isListening());
    }

    void aSecondEditorWaitsForThePort() {
        const ManualClock clock;
        LiveLink second(m_document, nullptr);
        second.setEnabled(true);
        QVERIFY(second.isBlocked());
        m_link.reset();
        VERIFY_EVENTUALLY(!second.isBlocked());
    }
};

DABBLE_SUITE(LiveLinkTest);

} // namespace dabble::test

#include "live_link_test.moc"
