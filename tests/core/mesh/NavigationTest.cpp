#include "core/mesh/Navigation.h"
#include "core/scenario/Cameras.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

class NavigationTest : public QObject {
    Q_OBJECT

    GroundReader m_ground{Ground(hills(2, 129, 129, 10).base)};
    View m_view{Camera::lookingAt({640, -200, 1100}, {640, 640, 500})};

    double pixelsOff(const Camera& camera, const Vec3& point, const Vec2& pixel) const {
        return (View{camera}.pixelOf(point).value_or(Vec2::Zero()) - pixel).norm();
    }

private Q_SLOTS:
    void aPickLandsOnTheGroundUnderThePixel() {
        Dice dice(1);
        for (int pick = 0; pick < 200; ++pick) {
            const Vec2 pixel = dice.inside({Vec2(300, 300), Vec2(700, 500)});
            const auto hit = castRay(m_ground, m_view.rayThrough(pixel));
            QVERIFY(hit);
            VERIFY_NEAR(hit->z(), m_ground.heightM(hit->head<2>()), 2e-3);
            VERIFY_NEAR(pixelsOff(m_view.camera, *hit, pixel), 0, 1e-6);
        }
    }

    void whatIsGrabbedStaysUnderThePointer() {
        const Vec2 pixel(400, 450);
        const Vec3 grabbed = anchorUnder(m_view, pixel, m_ground);
        VERIFY_NEAR(pixelsOff(orbited(m_view.camera, grabbed, 40, -15), grabbed, pixel), 0, 1e-6);
        VERIFY_NEAR(pixelsOff(zoomed(m_view.camera, grabbed, 0.5), grabbed, pixel), 0, 1e-6);
        VERIFY_NEAR(pixelsOff(panned(m_view, grabbed, {600, 500}), grabbed, {600, 500}), 0, 0.02);
    }

    void theEyeStaysAboveGroundAndSea() {
        const Camera buried{.eye = {300, 300, 0}};
        VERIFY_NEAR(keptInBounds(buried, m_ground, {}).eye.z(), m_ground.heightM({300, 300}) + 1.7,
                    1e-9);
        VERIFY_NEAR(keptInBounds(buried, m_ground, {m_ground.ground().base, 900}).eye.z(), 901.7,
                    1e-9);
    }

    void aPathPassesThroughItsKeysAndTurnsTheShortWay() {
        using namespace std::chrono_literals;
        NamedCamera path;
        path.setKey({20s, {.eye = {100, 0, 50}, .yaw = 10}});
        path.setKey({10s, {.eye = {0, 0, 50}, .yaw = 350}});
        QVERIFY(path.at(0s) == path.keys.front().camera);
        QVERIFY(path.at(20s) == path.keys.back().camera);
        VERIFY_NEAR(path.at(15s).eye.x(), 50, 1e-9);
        VERIFY_NEAR(std::remainder(path.at(15s).yaw, 360), 0, 1e-9);
    }
};

TERRASTAGE_SUITE(NavigationTest);

} // namespace terrastage

#include "NavigationTest.moc"
