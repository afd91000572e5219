#include "viewport/sensor/Imager.h"
#include "core/terrain/shading/HeatBalance.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class ImagerTest : public QObject {
    Q_OBJECT

    static constexpr Time night = 15h;
    static constexpr int side = 96;
    const std::unique_ptr<Imager> m_imager = must(Imager::open());
    const Camera m_post = Camera::lookingAt({500, 400, 103}, {500, 500, 101.5}, 10);

    static Entity hotTruck(double celsius) {
        Entity entity = truck("t", {500, 500});
        entity.headingDegrees = 90;
        entity.temperatureC = celsius;
        return entity;
    }
    static SensorShot shotOf(const Scenario& scenario, Time time, const Camera& camera,
                             Look look = Look::Lwir) {
        return {.world = worldOf(scenario),
                .time = time,
                .cameraAt = [camera](Time) { return camera; },
                .sensor = {.shape = {side, side, PixelFormat::Gray16}, .look = look},
                .drawing = {.quality = Quality::Medium},
                .wantsTruth = true};
    }
    /// With a column for each row of the picture.
    Eigen::ArrayXXf kelvinsOf(const SensorShot& shot) const {
        must(m_imager->expose(shot));
        Picture picture(shot.sensor.shape);
        m_imager->forgetReads();
        m_imager->read(shot.sensor, picture);
        return 655.35F * Eigen::Map<const Eigen::ArrayXXf>(
                             signalOf(picture).front().values().data(), side, side);
    }
    SeenTarget targetOf(const SensorShot& shot) const {
        must(m_imager->expose(shot));
        return m_imager->truth()->targets.at(0);
    }

private Q_SLOTS:
    void aBlackBodyIsSeenThroughTheAirAsTheFormulaHasIt() {
        const Scenario scenario = withCast(plain(), {hotTruck(76.85)});
        const Camera far = Camera::lookingAt({500, -1500, 102}, {500, 500, 101.2}, 0.3);
        for (const Look look : {Look::Lwir, Look::Mwir}) {
            SensorShot shot = shotOf(scenario, night, far, look);
            shot.air = {.visibilityKm = 20, .airC = 25, .humidityPercent = 80};
            const Band band = look == Look::Lwir ? Band::Long : Band::Middle;
            const double passed =
                InfraredAir(band, {{.visibilityM = 20'000, .airC = 25, .humidity = 0.8}})
                    .transmission(2000);
            const double seen = mix(radianceAt(band, 298.15), radianceAt(band, 350), passed);
            VERIFY_NEAR(kelvinsOf(shot)(side / 2, side / 2),
                        apparentKelvinOf(band, static_cast<float>(seen)), 0.3);
        }
    }

    void theSkyIsColdestOverheadAndACloudIsWarmer() {
        Scenario scenario = plain();
        const auto skyAt = [&](double pitch, double cloud) {
            scenario.weather = {{0s, {.cloud = cloud}}};
            return kelvinsOf(shotOf(scenario, night, {{500, 500, 102}, 0, pitch, 0, 2})).mean();
        };
        QVERIFY(skyAt(80, 0) < 245 && skyAt(3, 0) > skyAt(80, 0) + 20);
        QVERIFY(skyAt(80, 1) > 270);
    }

    void aVehicleIsWarmAndCoolsOnceItHasStopped() {
        const Scenario scenario = withCast(plain(), {truck("t", {400, 500}, {{500, 500}})});
        const auto excessAt = [&](Time time) {
            return kelvinsOf(shotOf(scenario, time, m_post)).maxCoeff() -
                   kelvinsOf(
                       shotOf(withCast(plain(), {prop("t", "truck", {500, 500})}), time, m_post))
                       .maxCoeff();
        };
        QVERIFY(excessAt(30s) > 15 && excessAt(10min) < excessAt(30s) / 2);
    }

    void aTargetUnderAPixelKeepsItsEnergyAndItsPlace() {
        const Scenario scenario = withCast(plain(), {hotTruck(300)});
        std::vector<double> energies;
        for (int step = 0; step < 5; ++step) {
            const Camera camera =
                Camera::lookingAt({500, 400, 4100}, {500 + 2.3 * step, 500, 100}, 14);
            const auto radiancesOf = [&](const Scenario& own) -> Eigen::ArrayXXd {
                return kelvinsOf(shotOf(own, night, camera)).unaryExpr([](float kelvin) {
                    return radianceAt(Band::Long, kelvin);
                });
            };
            const Eigen::ArrayXXd empty = radiancesOf(plain());
            const Eigen::ArrayXd columns = (radiancesOf(scenario) - empty).rowwise().sum();
            energies.push_back(columns.sum());
            const SeenTarget target = m_imager->truth()->targets.at(0);
            VERIFY_NEAR((columns * Eigen::ArrayXd::LinSpaced(side, 0, side - 1)).sum() /
                            columns.sum(),
                        target.pixel.x(), 0.3);
            QVERIFY(!target.box.isEmpty() && target.visible > 0.99);
        }
        QVERIFY(std::ranges::min(energies) > 0.9 * std::ranges::max(energies));
    }

    void whatHidesATargetLowersItsShare() {
        const Scenario open = withCast(plain(), {hotTruck(20)});
        const SeenTarget whole = targetOf(shotOf(open, 0s, m_post));
        QVERIFY(whole.visible > 0.97);
        VERIFY_NEAR(m_imager->truth()->rangesM(side / 2, side / 2), 98.8, 0.4);
        QVERIFY(std::isnan(m_imager->truth()->rangesM(0, 0)));

        Entity hut = prop("hut", "hut", {500, 480});
        const SeenTarget hidden =
            targetOf(shotOf(withCast(open, {(hut.scale = 2, hut)}), 0s, m_post));
        QVERIFY(hidden.visible == 0 && hidden.box.isEmpty());
        hut.position.x() += 0.5 * 2 * must(findKind(entityKinds(), "hut")).sizeM.x();
        const SeenTarget half = targetOf(shotOf(withCast(open, {hut}), 0s, m_post));
        VERIFY_NEAR(half.visible, 0.45, 0.25);
        QVERIFY(half.box.max().x() < whole.box.max().x() - 10);
    }

    void theActorThatCarriesTheSensorIsNoTarget() {
        SensorShot shot = shotOf(withCast(plain(), {hotTruck(20)}), 0s, m_post);
        shot.carrier = "t";
        must(m_imager->expose(shot));
        QVERIFY(m_imager->truth()->targets.empty());
    }

    void longWavesSeeThroughSmokeThatStopsLight() {
        const Scenario scenario = with(
            withCast(plain(), {hotTruck(60)}),
            {Event{.id = "s", .type = EventType::Smoke, .position = {500, 460}, .radiusM = 20}});
        const double inLight = targetOf(shotOf(scenario, 30s, m_post, Look::Visible)).visible;
        QVERIFY(inLight < 0.5);
        QVERIFY(targetOf(shotOf(scenario, 30s, m_post)).visible > inLight + 0.1);
    }

    void aFrameWithMemoryIsTheSameSoughtAsPlayed() {
        Entity runner = hotTruck(80);
        runner.position = {440, 500};
        runner.route = {{600, 500}};
        SensorShot shot = shotOf(withCast(plain(), {runner}), 5s,
                                 Camera::lookingAt({500, 400, 103}, {500, 500, 101.5}, 70));
        const Eigen::ArrayXXf sharp = kelvinsOf(shot);
        shot.sensor.lagMs = 300;
        shot.sensor.netdMk = 50;
        const Eigen::ArrayXXf sought = kelvinsOf(shot);
        QVERIFY((sought - sharp).abs().maxCoeff() > 5);
        Eigen::ArrayXXf played;
        for (shot.time = 4800ms; shot.time <= 5s; shot.time += 100ms)
            played = kelvinsOf(shot);
        QCOMPARE((played - sought).abs().maxCoeff(), 0.0F);
    }
};

TERRASTAGE_SUITE(ImagerTest);

} // namespace terrastage

#include "ImagerTest.moc"
