#include "core/basics/SharedMap.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

class SharedMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void copiesStayAsTheyWereAndTellTheirDifferences() {
        using Plain = std::map<int, int>;
        Dice dice(1);
        SharedMap<int, int> shared;
        Plain plain;
        for (int round = 0; round < 40; ++round) {
            const SharedMap<int, int> sharedBefore = shared;
            const Plain plainBefore = plain;
            for (int step = round % 4 == 0 ? 3000 : 5; step > 0; --step) {
                if (const int key = dice.below(3000); dice.below(40) < round) {
                    shared.erase(key);
                    plain.erase(key);
                } else {
                    shared.set(key, plain[key] = dice.below(3));
                }
            }
            QCOMPARE(shared.size(), plain.size());
            QVERIFY(Plain(shared.begin(), shared.end()) == plain);
            QVERIFY(Plain(sharedBefore.begin(), sharedBefore.end()) == plainBefore);

            Plain patched = plainBefore;
            sharedBefore.forEachDifference(shared, [&](int key, const int* old, const int* value) {
                QVERIFY(!old || !value || *old != *value);
                if (value)
                    patched[key] = *value;
                else
                    patched.erase(key);
            });
            QVERIFY(patched == plain);
        }
    }
};

TERRASTAGE_SUITE(SharedMapTest);

} // namespace terrastage

#include "SharedMapTest.moc"
