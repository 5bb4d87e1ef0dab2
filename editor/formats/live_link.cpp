#include "editor/formats/live_link.h"

#include "editor/document/text.h"
#include "editor/formats/export/games/bundle_export.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUrl>

namespace dabble {

namespace {

struct LinkAnswer {
    QString name;
    QByteArray head; ///< What goes before the messages.
};

bool isOnThisMachine(const QUrl& url) {
    return QStringList{"http", "https"}.contains(url.scheme()) &&
           QStringList{"localhost", "127.0.0.1", "::1"}.contains(url.host());
}

/// None if the request is refused. A program asks in one line with no HTTP version, which no
/// browser can send. A browser must name a page of this machine as its origin, and this machine as
/// the host, so that a foreign name that resolves to it gains nothing.
std::optional<LinkAnswer> answerTo(const QByteArray& request, const LinkAddress& address) {
    const QStringList lines = QString::fromUtf8(request).split("\r\n");
    const QStringList words = lines.front().split(' ');
    const QString prefix = '/' + qt(address.key) + '/';
    if (words.size() < 2 || words[0] != "GET" || !words[1].startsWith(prefix))
        return std::nullopt;
    constexpr qsizetype longestName = 24;
    const QString name = QUrl::fromPercentEncoding(words[1].mid(prefix.size()).toUtf8())
                             .simplified()
                             .left(longestName);
    if (words.size() == 2 && lines.size() == 1)
        return LinkAnswer{name, {}};
    QMap<QString, QString> headers;
    for (const QString& line : lines.mid(1))
        headers[line.section(':', 0, 0).toLower()] = line.section(':', 1).trimmed();
    const QUrl origin(headers["origin"], QUrl::StrictMode);
    if (!isOnThisMachine(origin) || !isOnThisMachine(QUrl("http://" + headers["host"])))
        return std::nullopt;
    return LinkAnswer{name, "HTTP/1.1 200 OK\r\nContent-Type: application/octet-stream\r\n"
                            "Cache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n"
                            "Connection: close\r\nAccess-Control-Allow-Origin: " +
                                origin.toEncoded() + "\r\n\r\n"};
}

} // namespace

LiveLink::LiveLink(const Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_server(this) {
    constexpr int retryMilliseconds = 2000;
    m_retry.setInterval(retryMilliseconds);
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_retry, &Timer::timeout, this, &LiveLink::listen);
    connect(&m_server, &QTcpServer::newConnection, this, &LiveLink::accept);
    connect(&document, &Document::projectChanged, this, &LiveLink::followProject);
    connect(&document, &Document::replaced, this, &LiveLink::followProject);
}

LiveLink::~LiveLink() {
    dropAll();
}

void LiveLink::setEnabled(bool enabled) {
    m_isEnabled = enabled;
    listen();
}

QStringList LiveLink::games() const {
    QStringList names;
    for (const Connection& connection : m_connections)
        if (connection.name)
            names += *connection.name;
    return names;
}

void LiveLink::followProject() {
    if (linkAddressOf(m_document.project().settings) != m_address)
        listen();
    scheduleSending();
}

void LiveLink::listen() {
    dropAll();
    m_server.close();
    m_address = linkAddressOf(m_document.project().settings);
    if (!m_isEnabled ||
        m_server.listen(QHostAddress::LocalHost, static_cast<quint16>(m_address.port)))
        m_retry.stop();
    else
        m_retry.start();
    emit changed();
}

void LiveLink::accept() {
    constexpr std::size_t mostConnections = 16;
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        // One that has never asked for anything makes room.
        if (const auto idle = std::find_if(m_connections.begin(), m_connections.end(),
                                           [](const Connection& each) { return !each.name; });
            m_connections.size() == mostConnections && idle != m_connections.end())
            drop(idle->socket);
        Connection& connection = m_connections.emplace_back(Connection{socket});
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this,
                [this, &connection] { readRequest(connection); });
        connect(socket, &QTcpSocket::bytesWritten, this, &LiveLink::scheduleSending);
        connect(socket, &QTcpSocket::disconnected, this, [this, socket] { drop(socket); });
        if (m_connections.size() > mostConnections)
            drop(socket);
    }
}

void LiveLink::readRequest(Connection& connection) {
    constexpr qint64 longestRequest = 8192;
    QTcpSocket& socket = *connection.socket;
    const QByteArray bytes = socket.peek(longestRequest);
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    if (!connection.name && end < 0 && bytes.size() < longestRequest)
        return;
    const auto answer =
        connection.name || end < 0 ? std::nullopt : answerTo(bytes.left(end), m_address);
    if (!answer)
        return drop(&socket);
    socket.readAll();
    socket.write(answer->head);
    connection.name = answer->name.isEmpty() ? tr("a game") : answer->name;
    scheduleSending();
    emit changed();
}

void LiveLink::drop(const QTcpSocket* socket) {
    const auto found = std::find_if(m_connections.begin(), m_connections.end(),
                                    [=](const Connection& each) { return each.socket == socket; });
    found->socket->disconnect(this);
    found->socket->abort();
    found->socket->deleteLater();
    m_connections.erase(found);
    emit changed();
}

void LiveLink::dropAll() {
    const QSignalBlocker quiet(this);
    while (!m_connections.empty())
        drop(m_connections.front().socket);
}

void LiveLink::scheduleSending() {
    if (!m_connections.empty() && !std::exchange(m_isScheduled, true))
        QMetaObject::invokeMethod(this, &LiveLink::send, Qt::QueuedConnection);
}

/// A game that has yet to take its last message is passed over, and later gets all it missed in
/// one.
void LiveLink::send() {
    m_isScheduled = false;
    std::optional<Project> shipped;
    for (Connection& connection : m_connections) {
        if (!connection.name || connection.socket->bytesToWrite() > 0)
            continue;
        if (!shipped)
            shipped = shippedPartOf(m_document.project());
        const std::string message =
            writeLiveUpdate(*shipped, connection.sent ? &*connection.sent : nullptr);
        connection.sent = shipped;
        if (!message.empty())
            connection.socket->write(message.data(), std::ssize(message));
    }
}

} // namespace dabble
