#include "tests/support/Classroom.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpSocket>
#include <QUrl>

namespace terrastage {

using namespace std::chrono_literals;

/// Through a real cluster on loopback.
class ClusterTest : public QObject {
    Q_OBJECT

    /// Of three servers.
    struct Cluster {
        Cluster(Classroom& room, int running) {
            const std::array ports{freePort(), freePort(), freePort()};
            QStringList routes;
            for (const int port : ports)
                routes.append(QString("'nats://127.0.0.1:%1'").arg(port));
            for (const int port : std::span(ports).first(running))
                servers.emplace_back(
                    room.folder / QString::number(port),
                    OutsideServer::byToken +
                        QString("server_name: s%1\n"
                                R"(cluster { name: c, listen: "127.0.0.1:%1", routes: [%2] })")
                            .arg(port)
                            .arg(routes.join(','))
                            .toUtf8());
            room.address.url = servers.front().url() + ',' + servers.back().url();
        }

        /// Of JetStream, as an administrator would. Empty where no answer comes.
        QJsonObject ask(const QByteArray& subject, const QByteArray& request = "{}") const {
            QTcpSocket socket;
            socket.connectToHost("127.0.0.1",
                                 static_cast<quint16>(QUrl(servers.front().url()).port()));
            socket.write(R"(CONNECT {"auth_token":"for-tests","verbose":false})"
                         "\r\nSUB answer 1\r\nPUB $JS.API." +
                         subject + " answer " + QByteArray::number(request.size()) + "\r\n" +
                         request + "\r\n");
            while (socket.waitForReadyRead(2000))
                while (socket.canReadLine())
                    if (const QByteArray line = socket.readLine(); line.startsWith('{'))
                        return QJsonDocument::fromJson(line).object();
            return {};
        }

        bool hasThreeCurrentCopies() const {
            const QJsonArray followers =
                ask("STREAM.INFO.terrastage_exercise_log").value("cluster")["replicas"].toArray();
            return std::ranges::count_if(followers, [](const QJsonValue& follower) {
                       return follower["current"].toBool();
                   }) == 2;
        }

        std::list<OutsideServer> servers;
    };

    static void fill(Classroom& room) {
        room.share(with(plain(), shelling(20, boxAround({500, 500}, 100))));
        room.join("one");
        room.join("two");
    }

private Q_SLOTS:
    void itLosesEachServerInTurn() {
        Classroom room;
        Cluster cluster(room, 3);
        fill(room);
        for (std::size_t events = 20; OutsideServer & server : cluster.servers) {
            QVERIFY(room.until([&] { return cluster.hasThreeCurrentCopies(); }));
            for (int round = 0; round < 10; ++round) {
                room.allAdd();
                if (round == 5)
                    server.kill();
                std::this_thread::sleep_for(5ms);
            }
            events += 30;
            const bool isWhole = room.until([&] { return room.allHave(events); }) && room.settle();
            QVERIFY2(isWhole, qPrintable(room.states()));
            server.start();
            std::this_thread::sleep_for(3s); // the leader still takes it for what it was
        }
        QVERIFY(!room.members.front().wasTold("only one copy"));
    }

    void anEntryThatItLosesInSilenceIsPutBack() {
        Classroom room;
        const Cluster cluster(room, 3);
        fill(room);
        room.allAdd();
        QVERIFY(room.settle());
        const Station& host = *room.members.front().station;
        const Broker::Sequence last = must(must(Broker::connect(room.address))->extentOfLog()).last;
        QVERIFY(cluster
                    .ask("STREAM.MSG.DELETE.terrastage_exercise_log",
                         QJsonDocument(QJsonObject{{"seq", qint64(last)}}).toJson())
                    .value("success")
                    .toBool());
        QVERIFY(room.until([&] { return host.state().position > last; }));
        room.allAdd();
        room.join("late");
        QVERIFY2(room.settle() && room.allHave(26), qPrintable(room.states()));
    }

    void aMalformedMessageIsPassedOver() {
        Classroom room;
        const Cluster cluster(room, 3);
        fill(room);
        must(Broker::connect(room.address))->tell("log", "\xbf\xff\xff");
        QVERIFY(room.until([&] { return room.members.back().wasTold("ignores it"); }));
        room.allAdd();
        room.join("late");
        QVERIFY(room.settle() && room.allHave(23));
    }

    void withOneServerDownTheHostIsToldOfOneCopy() {
        Classroom room;
        const Cluster cluster(room, 2);
        fill(room);
        room.allAdd();
        QVERIFY(room.settle() && room.allHave(23));
        QVERIFY(room.members.front().wasTold("only one copy"));
    }
};

TERRASTAGE_SUITE(ClusterTest);

} // namespace terrastage

#include "ClusterTest.moc"
