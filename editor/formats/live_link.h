#pragma once

#include "core/bundle/live_update.h"
#include "editor/document/document.h"
#include "editor/jobs/clock.h"

#include <QTcpServer>
#include <list>

namespace dabble {

/// Sends the document's edits to games that run on this machine, as they are made. It listens on
/// the loopback address alone, and takes nothing from a game but its name.
class LiveLink : public QObject {
    Q_OBJECT

public:
    LiveLink(const Document& document, QObject* parent);
    ~LiveLink() override;
    Q_DISABLE_COPY_MOVE(LiveLink)

    /// It is off at first.
    void setEnabled(bool enabled);
    /// True while another program has the project's port.
    bool isBlocked() const { return m_isEnabled && !m_server.isListening(); }
    int port() const { return m_address.port; }
    /// What the connected games call themselves.
    QStringList games() const;

signals:
    /// `games` or `isBlocked` may have changed.
    void changed();

private:
    struct Connection {
        QTcpSocket* socket = nullptr;
        std::optional<QString> name{}; ///< Set once its request is accepted.
        std::optional<Project> sent{};
    };

    void followProject();
    void listen();
    void accept();
    void readRequest(Connection& connection);
    void drop(const QTcpSocket* socket);
    void dropAll();
    /// Sends once, however many edits come before the event loop next turns.
    void scheduleSending();
    void send();

    const Document& m_document;
    QTcpServer m_server;
    LinkAddress m_address;
    std::list<Connection> m_connections;
    Timer m_retry;
    bool m_isEnabled = false;
    bool m_isScheduled = false;
};

} // namespace dabble
