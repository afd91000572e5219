#include "core/files/SafeWrite.h"
#include "injection/card/CardDriver.h"
#include "injection/emulator/EmulatedXdma.h"
#include "injection/picture/TestPattern.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <fcntl.h>

#include <thread>

namespace terrastage {

using namespace std::chrono_literals;

class CardTest : public QObject {
    Q_OBJECT

    struct Rig {
        explicit Rig(const CardSettings& settings = {},
                     const CardProfile& profile = must(CardProfile::load()))
            : floor(std::make_shared<EmulatedXdma>(profile)), card(floor->card()),
              driver(floor, 0, profile, settings) {}

        /// What goes out once the card has taken the picture up.
        Picture show(const Picture& picture) {
            must(driver.open({picture.shape}));
            must(driver.send(picture));
            std::this_thread::sleep_until(card.nextRefresh());
            return card.output();
        }

        std::shared_ptr<EmulatedXdma> floor;
        EmulatedCard& card;
        CardDriver driver;
    };

    static constexpr PictureShape deep{256, 256, PixelFormat::Gray16};

    static QByteArray referenceWith(const QByteArray& from, const QByteArray& to) {
        return must(readFile("resources/cards/reference.json")).replace(from, to);
    }

private Q_SLOTS:
    void theOutputShowsTheChosenBankAndIsPutBack() {
        Rig rig({.mode = "800x600", .placement = Placement::Centre});
        const Picture found = rig.card.output();
        const Picture sent = drawPattern(TestPattern::Chequers, {100, 50, PixelFormat::Gray8});
        QVERIFY(rig.show(sent) ==
                placed(converted(sent, PixelFormat::Rgb24), 800, 600, Placement::Centre));
        const Picture camera = must(rig.driver.readCamera());
        must(rig.driver.selectSource(CardSource::CameraLink));
        QVERIFY(rig.card.output() == placed(camera, 800, 600, Placement::Centre));
        must(rig.driver.selectSource(CardSource::Pcie));
        must(rig.driver.close(false));
        QVERIFY(rig.card.output() == found);
    }

    void sixteenBitsArePackedForEachOutput() {
        const Picture ramp = drawPattern(TestPattern::Ramp, deep);
        QVERIFY(Rig({CardOutput::CameraLink}).show(ramp) == ramp);
        QCOMPARE(levelOf(Rig({CardOutput::CameraLink, {}, "12-bit"}).show(ramp), 0x1237), 0x1230);
        constexpr std::size_t pixel = (112 + 0x12) * 640 + 192 + 0x37;
        for (const auto& [packing, green] : {std::pair("high-byte", 0x12), {"red-green", 0x37}}) {
            const Picture screen =
                Rig({CardOutput::Dvi, {}, packing, Placement::Centre}).show(ramp);
            QCOMPARE(screen.pixels[3 * pixel], 0x12);
            QCOMPARE(screen.pixels[3 * pixel + 1], green);
        }
        VERIFY_REFUSED(Rig({CardOutput::Dvi, {}, "12-bit"}).driver.open({deep}),
                       "high-byte, red-green");
    }

    void noSlotIsWrittenWhileShownAndAPacedFeedShowsEveryFrame() {
        for (const QByteArray slotCount : {"2", "3"}) {
            for (const bool lockstep : {false, true}) {
                Rig rig({}, must(CardProfile::parse(
                                referenceWith("\"slots\": 3", "\"slots\": " + slotCount))));
                must(rig.driver.open({deep, 45, lockstep}));
                for (int frame = 0; frame < 12; ++frame)
                    must(rig.driver.send(Picture(deep)));
                must(rig.driver.close(false));
                QCOMPARE(rig.card.tornFrames(), 0);
                QCOMPARE(rig.driver.counters().commits, 12);
                QVERIFY(lockstep || rig.driver.counters().shown == 12);
            }
        }
    }

    void eachFaultHasItsOwnMessageAndShowsNoHalfFrame_data() {
        QTest::addColumn<int>("fault");
        QTest::addColumn<QString>("message");
        const QStringList messages{
            "modprobe xdma",         "no BAR",           "udev rule", "identity is 0x545347ce",
            "another program",       "stuck busy",       "only 65",   "timed out (error 110)",
            "timed out (error 512)", "no vertical sync", "has gone"};
        for (const CardFaultInfo& info : cardFaults())
            if (const auto fault = static_cast<int>(info.fault); fault > 0)
                QTest::newRow(info.name) << fault << messages.at(fault - 1);
    }

    void eachFaultHasItsOwnMessageAndShowsNoHalfFrame() {
        QFETCH(int, fault);
        QFETCH(QString, message);
        Rig rig;
        const Picture found = rig.card.output();
        const bool isMidway = static_cast<CardFault>(fault) >= CardFault::StuckBusy;
        rig.floor->setTimeout(1ms);
        rig.floor->setFault(static_cast<CardFault>(fault), isMidway ? 2 : 0);
        Result<> outcome = rig.driver.open({deep});
        QCOMPARE(outcome.has_value(), isMidway);
        for (int frame = 0; frame < 9 && outcome; ++frame)
            outcome = rig.driver.send(Picture(deep));
        VERIFY_REFUSED(outcome, message);
        VERIFY_REFUSED(outcome, "/dev/xdma0_");
        if (isMidway)
            must(rig.driver.close(true));
        QVERIFY(rig.card.value(Register::CommitCount) <= (message == "no vertical sync" ? 3 : 2));
        QCOMPARE(rig.card.tornFrames(), 0);
        QVERIFY(message == "has gone" ||
                (rig.card.output() == found && rig.card.value(Register::Width) == 0));
    }

    void twoFeedsCannotShareACard() {
        Rig rig;
        CardDriver second(rig.floor, 0, rig.card.profile());
        must(rig.driver.open({}));
        VERIFY_REFUSED(second.open({}), "another program");
        must(rig.driver.close(false));
        QVERIFY(second.open({}));
    }

    void theEmulatorHasTheRealDriversQuirks() {
        Rig rig;
        alignas(4096) std::array<std::uint8_t, 8192> bytes{};
        const auto registers = static_cast<int>(rig.floor->open("/dev/xdma0_user", O_RDWR).value());
        QCOMPARE(rig.floor->pread(registers, bytes, 0).value(), 4);
        QCOMPARE(rig.floor->pread(registers, bytes, 2).error(), EPROTO);
        const auto dma = static_cast<int>(rig.floor->open("/dev/xdma0_h2c_0", O_WRONLY).value());
        QCOMPARE(rig.floor->pwrite(dma, std::span(bytes).subspan(8), 0x2000'0000).error(), EINVAL);
    }

    void aBoardWithOnlyThreeRegistersWorks() {
        const CardProfile bare = must(CardProfile::parse(
            R"({"format_version": 1, "identity": 7, "bar_bytes": 64, "dma_channel": 1, "vsync_event": 2,
            "registers": {"identity": 8, "source": 0, "commit": 60}, "codes": {"source": {"pcie": 0, "camera-link": 5}},
            "pcie_bank": {"address": 0, "slots": 2, "slot_bytes": 131072}})"));
        Rig rig({}, bare);
        must(rig.driver.open({deep}));
        for (int frame = 0; frame < 6; ++frame)
            must(rig.driver.send(Picture(deep)));
        QCOMPARE(rig.card.value(Register::Source), 0);
        must(rig.driver.close(false));
        QCOMPARE(rig.card.value(Register::Source), 5);
        QCOMPARE(rig.card.tornFrames(), 0);
    }

    void aBadProfileIsRefusedByItsKey() {
        const auto parsed = [](const QByteArray& from, const QByteArray& to) {
            return CardProfile::parse(referenceWith(from, to));
        };
        VERIFY_REFUSED(parsed("\"0x30\"", "\"0x32\""), "registers.commit");
        VERIFY_REFUSED(parsed("\"0x30\"", "\"0x1000\""), "registers.commit");
        VERIFY_REFUSED(parsed("\"mode\"", "\"mood\""), "registers.mood");
        VERIFY_REFUSED(parsed("0x20000000", "0x04000000"), "overlap");
        VERIFY_REFUSED(parsed("25175", "9"), "dvi_modes[0].pixel_khz");
        VERIFY_REFUSED(parsed("\"format_version\": 1", "\"format_version\": 2"), "newer");
        VERIFY_REFUSED(parsed("\"dma_channel\": 0,", "\"dma_channel\" 0,"), "line 6");
    }
};

TERRASTAGE_SUITE(CardTest);

} // namespace terrastage

#include "CardTest.moc"
