#include "tests/support/Classroom.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class BrokerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aServerWithoutJetStreamIsRefusedByThatName() {
        for (const char* config : {"jetstream: disabled\nauthorization { user: u, password: p }",
                                   "accounts { a: { users: [{user: u, password: p}] }, b: {} }"}) {
            const Scratch folder;
            const OutsideServer server(folder / "store", config);
            VERIFY_REFUSED(Broker::connect({server.url().replace("//", "//u:p@"), "for-tests"}),
                           "without JetStream");
        }
    }

    void anInboxMayEndWhileMessagesPourIn() {
        const Scratch folder;
        const OutsideServer server(folder / "store", OutsideServer::byToken);
        const Address address{server.url(), "for-tests"};
        const auto broker = must(Broker::connect(address));
        const std::jthread pouring(
            [other = must(Broker::connect(address))](const std::stop_token& stop) {
                while (!stop.stop_requested())
                    other->tell("flood", QByteArray(60'000, 'x'));
            });
        for (int round = 0; round < 300; ++round)
            QVERIFY(must(broker->listen("flood")).next(30s));
    }

    void anInboxMayEndWhileTheServerIsDown() {
        const Scratch folder;
        OutsideServer server(folder / "store", OutsideServer::byToken);
        const auto broker = must(Broker::connect({server.url(), "for-tests"}));
        must(broker->createStreams());
        QVERIFY(must(broker->append("first", 0)));
        std::optional inbox = must(broker->followLog(1));
        server.kill();
        inbox.reset();
        server.start();
        QTRY_VERIFY_WITH_TIMEOUT(broker->reconnections() > 0 && broker->extentOfLog(), 30'000);
        QCOMPARE(must(broker->followLog(1)).next(30s).value_or(Broker::Message()).bytes, "first");
    }

    void anInboxMayOutliveItsBroker() {
        const Scratch folder;
        const OutsideServer server(folder / "store", OutsideServer::byToken);
        auto broker = must(Broker::connect({server.url(), "for-tests"}));
        const auto inbox = must(broker->listen("news"));
        broker->tell("news", "late");
        broker.reset();
        QCOMPARE(inbox.next(30s).value_or(Broker::Message()).bytes, "late");
    }
};

TERRASTAGE_SUITE(BrokerTest);

} // namespace terrastage

#include "BrokerTest.moc"
