#include "tests/support/LossyRelay.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace terrastage {

LossyRelay::LossyRelay(const QString& serverUrl)
    : m_thread([this, port = serverUrl.section(':', -1).toUShort()](const std::stop_token& stop) {
          relay(stop, port);
      }) {
    m_listening.wait();
}

void LossyRelay::relay(const std::stop_token& stop, quint16 serverPort) {
    QTcpServer door;
    door.listen(QHostAddress::LocalHost);
    m_port = door.serverPort();
    m_listening.count_down();
    if (!door.waitForNewConnection(30'000))
        return;
    QTcpSocket& station = *door.nextPendingConnection();
    QTcpSocket server;
    server.connectToHost(QHostAddress::LocalHost, serverPort);
    while (!stop.stop_requested()) {
        server.waitForReadyRead(1);
        QByteArray news = server.readAll();
        // The subscription's number stands just before this, and the station has none numbered 0.
        if (const qsizetype at = news.indexOf(" $JS.ACK."); at > 0 && m_isToLose.exchange(false))
            news[at - 1] = '0';
        station.write(news);
        station.waitForReadyRead(1);
        server.write(station.readAll());
    }
}

} // namespace terrastage
