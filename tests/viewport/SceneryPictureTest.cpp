#include "core/scenery/SceneryBatch.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

using namespace std::chrono_literals;

class SceneryPictureTest : public QObject {
    Q_OBJECT

    using Triangle = std::array<Vec3, 3>;

    static constexpr PictureShape shape{240, 180, PixelFormat::Gray8};
    static constexpr Time moment = 3s;
    const std::shared_ptr<OffscreenRenderer> m_offscreen = must(OffscreenRenderer::open());
    const Scenario m_ground = plain();
    const WorldPointer m_camp = worldOf(
        withCast(m_ground, {prop("net", "net", {500, 500}), prop("car", "car", {499, 501}),
                            prop("flag", "flag", {508, 494}), prop("hut", "hut", {509, 504})}));

    const Snapshot m_snapshot = m_camp->at(moment);
    const std::shared_ptr<const Lighting> m_lighting = m_snapshot.lighting(Look::Visible);

    Picture shot(const World& world, const Camera& camera,
                 const DrawSettings& settings = {.quality = Quality::Medium}) const {
        Picture picture(shape);
        must(m_offscreen->shoot(picture, world.at(moment), camera, settings));
        return picture;
    }

    /// Möller and Trumbore's test. Gives the distance to the nearest.
    static double cast(const std::vector<Triangle>& triangles, const Ray& ray) {
        double nearestM = HUGE_VAL;
        for (const auto& [a, b, c] : triangles) {
            const Vec3 across = ray.direction.cross(c - a);
            const Vec3 along = (ray.origin - a).cross(b - a);
            const Vec3 solved =
                Vec3((ray.origin - a).dot(across), ray.direction.dot(along), (c - a).dot(along)) /
                (b - a).dot(across);
            if (solved.minCoeff() > 0 && solved.x() + solved.y() < 1)
                nearestM = std::min(nearestM, solved.z());
        }
        return nearestM;
    }

    SceneryBatch sceneryBatchOf(const View& view) const {
        SceneryBatch sceneryBatch;
        sceneryBatch.stage(m_camp->scenery(), m_snapshot.ground, *m_lighting,
                           {.time = moment, .view = view, .capsAllShadows = true});
        return sceneryBatch;
    }

    static std::vector<Triangle> trianglesOf(const std::vector<LitCorner>& corners) {
        std::vector<Triangle> triangles(corners.size() / 3);
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            triangles[corner / 3].at(corner % 3) = corners[corner].place.cast<double>();
        return triangles;
    }

    /// The near caps, which are the casters' own faces toward the sun.
    static std::vector<Triangle> castersOf(const ShadowVolumes& volumes) {
        std::vector<Triangle> triangles;
        for (const auto& [a, b, c] : volumes.capped)
            if ((a | b | c) % 2 == 0)
                triangles.push_back({volumes.points[a].cast<double>(),
                                     volumes.points[b].cast<double>(),
                                     volumes.points[c].cast<double>()});
        return triangles;
    }

private Q_SLOTS:
    void shadowsMatchRayCasting_data() {
        QTest::addColumn<bool>("isEyeInShadow");
        QTest::newRow("from outside") << false;
        QTest::newRow("from inside a shadow") << true;
    }

    void shadowsMatchRayCasting() {
        QFETCH(bool, isEyeInShadow);
        const Vec3 toSun = m_lighting->daylight.toSun;
        const Vec3 eye = isEyeInShadow ? Vec3(Vec3(503.6, 500, 103.5) - toSun * 2 / toSun.z())
                                       : Vec3(490, 514, 112);
        const View view{Camera::lookingAt(eye, {501, isEyeInShadow ? 498.0 : 501.0, 100}, 70),
                        shape.width, shape.height};
        const SceneryBatch sceneryBatch = sceneryBatchOf(view);
        const auto casters = castersOf(sceneryBatch.shadows);
        const auto sunlit = trianglesOf(sceneryBatch.sunlit);
        const auto shaded = trianglesOf(sceneryBatch.shaded);
        QCOMPARE(cast(casters, {Vec3::Zero(), toSun}) < HUGE_VAL, isEyeInShadow);

        const Picture drawn = shot(*m_camp, view.camera);
        const Picture unshadowed =
            shot(*m_camp, view.camera, {.quality = Quality::Medium, .shadows = false});
        std::array<int, 2> inShadow{}; // on the ground, and on things
        int wrong = 0;
        for (int pixel = 0; pixel < shape.width * shape.height; ++pixel) {
            const Vec2 place =
                Eigen::Vector2i(pixel % shape.width, pixel / shape.width).cast<double>() +
                Vec2(0.5, 0.5);
            const Ray ray{Vec3::Zero(), view.rayThrough(place).direction};
            const double groundM =
                ray.direction.z() < 0 ? (100 - eye.z()) / ray.direction.z() : HUGE_VAL;
            const double hitM = std::min(groundM, cast(sunlit, ray));
            const bool isDark =
                hitM < cast(shaded, ray) && cast(casters, {ray.at(hitM), toSun}) < HUGE_VAL;
            inShadow.at(hitM == groundM ? 0 : 1) += isDark ? 1 : 0;
            wrong += isDark == (drawn.pixels[pixel] < 0.9 * unshadowed.pixels[pixel]) ? 0 : 1;
        }
        QVERIFY2(inShadow[0] > 1000 && inShadow[1] > 30,
                 qPrintable(QString("%1, %2").arg(inShadow[0]).arg(inShadow[1])));
        QVERIFY2(wrong < inShadow[0] / 100, qPrintable(QString::number(wrong)));
    }

    void aThingSettlesIntoACrater() {
        const auto world = worldOf(withCast(with(m_ground, {crater("hole", 5, {500, 500}, 12, 4)}),
                                            {prop("tank", "tank", {500, 500})}));
        const auto footAt = [&](Time time) {
            GroundReader ground(world->history().groundAt(time));
            return gatherThings(world->scenery(), ground,
                                {time, {Camera::lookingAt({500, 460, 140}, {500, 500, 100})}})
                .at(0)
                .foot.z();
        };
        QCOMPARE(footAt(4s), 100);
        VERIFY_NEAR(footAt(6s), 96, 0.5);
    }

    void aUsersModelShowsItsTexture() {
        // A wall, red on its left and blue on its right, whose facets are grey.
        Grid<Texel> texels(2, 1, {220, 0, 0, 255});
        texels(1, 0) = {0, 0, 220, 255};
        Model wall{"wall",
                   {{-4, 0, 0}, {4, 0, 0}, {4, 0, 6}, {-4, 0, 6}},
                   {{{0, 1, 2}, {99, 99, 99}}, {{0, 2, 3}, {99, 99, 99}}},
                   true};
        wall.textures.emplace_back(Vec2::Zero(), 1, texels);
        wall.skins = {
            {.uvs = {{{0, 0}, {1, 0}, {1, 1}}}, .tint = {255, 255, 255}, .texture = Skin::firstOwn},
            {.uvs = {{{0, 0}, {1, 1}, {0, 1}}},
             .tint = {255, 255, 255},
             .texture = Skin::firstOwn}};
        Scenario scenario = m_ground;
        scenario.models.push_back(std::make_shared<const Model>(wall));
        scenario = withCast(scenario, {prop("a", "wall", {500, 500})});

        Picture picture({240, 180});
        must(m_offscreen->shoot(picture, worldOf(scenario)->at(0s),
                                Camera::lookingAt({500, 488, 103}, {500, 500, 103}), {}));
        const auto rednessAt = [&](int x) {
            const int red = 3 * (90 * 240 + x);
            return picture.pixels[red] - picture.pixels[red + 2];
        };
        QVERIFY(rednessAt(90) > 100 && rednessAt(150) < -100);
    }

    void fogHidesFromThePictureWhatItHidesFromSight() {
        const auto contrastAt = [&](double distanceM) {
            Scenario bare = m_ground;
            bare.weather = {{0s, {.fogDepthM = 300, .fogVisibilityM = 200}}};
            const Camera camera =
                Camera::lookingAt({500, 500 - distanceM, 102}, {500, 500, 102}, 8);
            const std::size_t middle = shape.width * shape.height / 2 + shape.width / 2;
            return std::abs(shot(*worldOf(withCast(bare, {prop("t", "tank", {500, 500})})), camera)
                                .pixels[middle] -
                            shot(*worldOf(bare), camera).pixels[middle]);
        };
        QVERIFY(contrastAt(60) > 25);
        QVERIFY(contrastAt(220) < 5);
    }

    void theLandGoesOnToTheHorizon() {
        Picture picture({240, 180});
        must(m_offscreen->shoot(picture, m_snapshot,
                                Camera::lookingAt({500, 900, 400}, {500, 2500, 100}), {}));
        const auto greennessAt = [&](int y) {
            return picture.pixels[3 * (y * 240 + 120) + 1] -
                   picture.pixels[3 * (y * 240 + 120) + 2];
        };
        QVERIFY(greennessAt(90) > 15 && greennessAt(170) > 15 && greennessAt(5) < 0);
    }

    void anActorIsHotToAThermalCamera() {
        const Camera camera = Camera::lookingAt({520, 500, 108}, {500, 500, 101.5});
        const std::size_t middle = shape.width * shape.height / 2 + shape.width / 2;
        const auto warmthOf = [&](const Entity& entity) {
            return shot(*worldOf(withCast(m_ground, {entity})), camera, {.look = Look::Lwir})
                .pixels[middle];
        };
        QVERIFY(warmthOf(truck("t", {500, 500})) > warmthOf(prop("t", "truck", {500, 500})) + 50);
    }
};

TERRASTAGE_SUITE(SceneryPictureTest);

} // namespace terrastage

#include "SceneryPictureTest.moc"
