#include "core/terrain/shading/HeatBalance.h"
#include "tests/support/Suite.h"

namespace terrastage {

class InfraredTest : public QObject {
    Q_OBJECT

    /// At the equinox, 45° north.
    static Sky skyAt(double hour, const Weather& weather = {.cloud = 0}, double windMps = 2) {
        const Vec3 pole = Vec3(0, 1, 1).normalized();
        return {.toSun = Eigen::AngleAxisd(radians(15 * (12 - hour)), pole) *
                         Vec3(0, -1, 1).normalized(),
                .air = {weather},
                .toPole = pole,
                .windMps = windMps};
    }

    static float warmingOfLevel(const HeatSurface& surface, const Sky& sky) {
        return HeatBalance(sky).warmingK(surface, std::max(0.0F, static_cast<float>(sky.toSun.z())),
                                         1);
    }

private Q_SLOTS:
    void radianceIsPlancksWithinEachBand() {
        struct Row {
            double kelvin;
            std::array<double, 2> middle;
            std::array<double, 2> longWave;
        };
        for (const Row& row : {Row{233.15, {0.0865377, 0.00504446}, {9.59708, 0.253714}},
                               {273.15, {0.644266, 0.0278635}, {23.8219, 0.465701}},
                               {300, {1.86596, 0.0676983}, {38.5004, 0.629704}},
                               {400, {29.8473, 0.633793}, {133.741, 1.27200}},
                               {1000, {6506.73, 25.1381}, {1602.83, 3.12158}}}) {
            for (const Band band : {Band::Middle, Band::Long}) {
                const auto [radiance, slope] = band == Band::Long ? row.longWave : row.middle;
                VERIFY_NEAR(radianceAt(band, row.kelvin) / radiance, 1, 1e-5);
                VERIFY_NEAR(radiancePerKelvinAt(band, row.kelvin) / slope, 1, 1e-5);
                VERIFY_NEAR(apparentKelvinOf(band, static_cast<float>(radiance)), row.kelvin,
                            0.005);
            }
        }
    }

    void aGreyBodyThroughAirHasItsApparentTemperature() {
        for (const auto& [band, radiance, kelvin] :
             {std::tuple(Band::Middle, 2.16621, 304.166), {Band::Long, 39.9431, 302.265}}) {
            InfraredLight light({}, band);
            light.skyExcess = static_cast<float>(radianceAt(band, 250)) - light.airRadiance;
            const float emitted = static_cast<float>(radianceAt(band, 310)) - light.airRadiance;
            const float seen = light.airRadiance + 0.8F * light.leaving(emitted, 0.9F, 0, 1);
            VERIFY_NEAR(seen / radiance, 1, 1e-5);
            VERIFY_NEAR(apparentKelvinOf(band, seen), kelvin, 0.005);
        }
    }

    void theShadersFitOfPlancksLawHoldsForWhatGroundCanBe() {
        for (const Band band : {Band::Middle, Band::Long}) {
            const InfraredLight light({}, band);
            for (const float warmingK : {-20.0F, 5.0F, 20.0F})
                VERIFY_NEAR(apparentKelvinOf(band, light.airRadiance + light.excessOf(warmingK)),
                            light.airK + warmingK, 0.15);
        }
    }

    void groundSwingsAndLagsAsAHalfSpaceDoes() {
        for (const auto& [inertia, swingK, lagHours] :
             {std::tuple(600, 15.82, 0.733), {1200, 12.83, 1.202}, {2200, 9.61, 1.676}}) {
            const std::complex<double> response = 300.0 * responseOfGround(15, inertia, 1);
            VERIFY_NEAR(std::abs(response), swingK, 0.006);
            VERIFY_NEAR(-degrees(std::arg(response)) / 15, lagHours, 0.001);
        }
    }

    void aClearSkyIsBrutsaerts() {
        VERIFY_NEAR(vapourPressureHPa({}), 8.520, 0.001);
        VERIFY_NEAR(skyRadiationWm2({.cloud = 0}), 293.1, 0.06);
        VERIFY_NEAR(skyRadiationWm2({.cloud = 1}), 293.1 * 1.17, 0.1);
    }

    void theAirIsNearModtransOverFiveKilometres() {
        const auto passed = [](Band band, double visibilityM, double airC, double humidity) {
            return InfraredAir(band,
                               {{.visibilityM = visibilityM, .airC = airC, .humidity = humidity}})
                .transmission(5000);
        };
        VERIFY_NEAR(passed(Band::Long, 23'000, 26.6, 0.75), 0.155, 0.015);
        VERIFY_NEAR(passed(Band::Middle, 23'000, 26.6, 0.75), 0.205, 0.015);
        VERIFY_NEAR(passed(Band::Middle, 5000, 26.6, 0.75), 0.147, 0.015);
        VERIFY_NEAR(passed(Band::Middle, 23'000, 21, 0.76), 0.237, 0.015);
        VERIFY_NEAR(passed(Band::Middle, 31'000, -16, 0.8), 0.386, 0.015);
    }

    void sandIsWarmerThanStoneByDayAndColderByNight() {
        const HeatSurface sand{.inertia = 600};
        const HeatSurface stone{.inertia = 2200};
        QVERIFY(warmingOfLevel(sand, skyAt(12)) > warmingOfLevel(stone, skyAt(12)) + 3);
        QVERIFY(warmingOfLevel(sand, skyAt(23)) < warmingOfLevel(stone, skyAt(23)) - 2);
        QVERIFY(warmingOfLevel(stone, skyAt(15)) > warmingOfLevel(stone, skyAt(9)) + 3);
        QVERIFY(warmingOfLevel(sand, skyAt(4)) < 0);
    }

    void shadeWindAndCloudEachTakeWarmthAway() {
        const float sunned = warmingOfLevel({}, skyAt(13));
        QVERIFY(HeatBalance(skyAt(13)).warmingK({}, 0, 1) < sunned / 2);
        QVERIFY(warmingOfLevel({}, skyAt(13, {.cloud = 0}, 10)) < 0.7 * sunned);
        QVERIFY(warmingOfLevel({}, skyAt(13, {.cloud = 1})) < sunned / 2);
    }
};

TERRASTAGE_SUITE(InfraredTest);

} // namespace terrastage

#include "InfraredTest.moc"
