#include "tests/support/Parsers.h"
#include "core/basics/Inflate.h"
#include "core/sharing/Packing.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

/// What `./dev fuzz` does at length, in brief and always alike.
class ParsersTest : public QObject {
    Q_OBJECT

    static QByteArray mutated(QByteArray bytes, Dice& dice) {
        static const QByteArrayList words{"",    "-",  "9e999", "99999999999999999999",
                                          "nan", "\"", "\n",    "\xff\xff\xff\x7f"};
        for (int count = 1 + dice.below(3); count-- > 0;) {
            const QByteArray word = dice.below(2) == 0
                                        ? words[dice.below(static_cast<int>(words.size()))]
                                        : QByteArray(1, static_cast<char>(dice.below(256)));
            bytes.replace(dice.below(static_cast<int>(bytes.size())),
                          dice.below(2) * std::max<qsizetype>(1, word.size()), word);
        }
        return bytes;
    }

private Q_SLOTS:
    void eachTakesItsSamples() {
        for (const Parser& parser : parsers())
            for (const QByteArray& sample : parser.samples)
                QVERIFY2(parser.read(sample), parser.name + (": " + sample.left(60)));
    }

    void aCompressedBlobCannotAskForMoreThanItCouldHold() {
        const QByteArray zeros(20'000'000, 0);
        QCOMPARE(inflated(qCompress(zeros, 9)), zeros);
        QVERIFY(inflated(qCompress("ground").replace(0, 4, "\xff\xff\xff\xff")).isEmpty());
        QVERIFY(inflated("cut").isEmpty());
    }

    void aRealNumberInAMessageIsNoInteger() {
        QCOMPARE(integerIn(-7), -7);
        for (const double number : {1.5, 1e300, std::nan("")})
            QCOMPARE(integerIn(number), 0);
    }

    void eachOutlivesCutAndMutatedSamples() {
        Dice dice(1);
        for (const Parser& parser : parsers()) {
            int refused = 0;
            for (std::size_t round = 0; round < 1000; ++round) {
                const QByteArray& sample = parser.samples[round % parser.samples.size()];
                refused +=
                    parser.read(round < 200
                                    ? sample.left(dice.below(static_cast<int>(sample.size())))
                                    : mutated(sample, dice))
                        ? 0
                        : 1;
            }
            QVERIFY2(refused > 0, parser.name);
        }
    }
};

TERRASTAGE_SUITE(ParsersTest);

} // namespace terrastage

#include "ParsersTest.moc"
