#include "tests/support/loopback_server.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace stylomap {
namespace {

std::optional<HttpRequest> readRequest(QTcpSocket& socket) {
    QByteArray received;
    while (!received.contains("\r\n\r\n")) {
        if (!socket.waitForReadyRead(2000)) {
            return std::nullopt;
        }
        received += socket.readAll();
    }
    const qsizetype end = received.indexOf("\r\n\r\n");
    const QList<QByteArray> lines = received.left(end).split('\n');
    HttpRequest request{
        lines[0].split(' ').value(0), lines[0].split(' ').value(1), {}, received.mid(end + 4)};
    for (const QByteArray& line : lines.mid(1)) {
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    }
    while (request.body.size() < request.headers.value("content-length").toLongLong()) {
        if (!socket.waitForReadyRead(2000)) {
            return std::nullopt;
        }
        request.body += socket.readAll();
    }
    return request;
}

void respond(QTcpSocket& socket, const Response& response) {
    socket.write("HTTP/1.1 " + QByteArray::number(response.status) +
                 " Status\r\nConnection: close\r\nContent-Length: " +
                 QByteArray::number(response.body.size()) + "\r\n" + response.headers + "\r\n");
    socket.write(response.cutAfter < 0 ? response.body : response.body.left(response.cutAfter));
    while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(2000)) {
    }
    socket.disconnectFromHost();
}

} // namespace

LoopbackServer::LoopbackServer(const std::function<Response(const HttpRequest&)>& answer) {
    const auto port = std::make_shared<std::promise<quint16>>();
    m_thread.reset(QThread::create([this, answer, port] {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        port->set_value(server.serverPort());
        while (!QThread::currentThread()->isInterruptionRequested()) {
            if (!server.hasPendingConnections() && !server.waitForNewConnection(20)) {
                continue;
            }
            const std::unique_ptr<QTcpSocket> socket(server.nextPendingConnection());
            if (const std::optional<HttpRequest> request = readRequest(*socket)) {
                std::unique_lock answering = pause();
                const Response response = answer(*request);
                answering.unlock();
                respond(*socket, response);
            }
        }
    }));
    std::future<quint16> listening = port->get_future();
    m_thread->start();
    m_port = listening.get();
}

LoopbackServer::~LoopbackServer() {
    m_thread->requestInterruption();
    m_thread->wait();
    std::ignore = pause(); // the thread sanitizer cannot see Qt wait
}

} // namespace stylomap
