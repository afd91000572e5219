#include "injection/picture/Lettering.h"
#include "injection/picture/Pixels.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class LetteringTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t side = 128;

    static Picture midGrey(const Lettering& lettering, Time time = {}, std::int64_t frame = 0) {
        Picture picture({side, side, PixelFormat::Gray16});
        std::ranges::fill(picture.pixels, 128);
        addLettering(picture, lettering, time, frame);
        return picture;
    }

private Q_SLOTS:
    void theCounterSpellsItsNumberAndTheTimeCodeFollowsTheTime() {
        const Picture counted = midGrey({.frameCounter = true}, {}, 47);
        QString ink;
        for (std::size_t y = 1; y <= 5; ++y)
            for (std::size_t x = 17; x < 24; ++x)
                ink += levelOf(counted, y * side + x) > 0 ? '#' : '.';
        QCOMPARE(ink,
                 QStringList({"#.#.###", "#.#...#", "###...#", "..#...#", "..#...#"}).join(""));
        QVERIFY(midGrey({.timeCode = true}, 1ms) != midGrey({.timeCode = true}, 2ms));
    }
};

TERRASTAGE_SUITE(LetteringTest);

} // namespace terrastage

#include "LetteringTest.moc"
