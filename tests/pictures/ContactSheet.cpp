#include "tests/pictures/ContactSheet.h"

#include "core/actors/Bearings.h"
#include "core/geography/Sun.h"
#include "tests/support/Fixtures.h"
#include "viewport/sensor/Imager.h"

#include <QPainter>

#include <future>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

constexpr int cellWidth = 720;
constexpr int cellHeight = 440;

/// On the scenario's day: when the sun is highest, and when it has sunk to 7 degrees.
std::pair<QDateTime, QDateTime> noonAndDusk(const Scenario& scenario) {
    const auto heightAt = [&](const QDateTime& moment) {
        return sunDirection(scenario.placeOnEarth(), moment).z();
    };
    QDateTime noon = scenario.settings.start;
    while (heightAt(noon.addSecs(120)) > heightAt(noon))
        noon = noon.addSecs(120);
    QDateTime dusk = noon;
    while (heightAt(dusk) > std::sin(radians(7.0)) && noon.secsTo(dusk) < 43'200)
        dusk = dusk.addSecs(120);
    return {noon, dusk};
}

} // namespace

QImage render(const Scenario& scenario, Time time, const Camera& camera, int width, int height) {
    const auto draw = [&] {
        Picture picture({width, height, PixelFormat::Rgb24});
        must(must(OffscreenRenderer::open())
                 ->shoot(picture, worldOf(scenario)->at(time), camera, {.quality = Quality::High}));
        return QImage(picture.pixels.data(), width, height, qsizetype{3} * width,
                      QImage::Format_RGB888)
            .copy();
    };
    return std::async(std::launch::async, draw).get();
}

QImage contactSheet(Scenario scenario, const Vec2& spot, double bearingDegrees,
                    const Vec2& shelled) {
    constexpr Time moment = 3s;
    const WorldPointer world = worldOf(scenario);
    const auto above = [&](const Vec2& place, double upM) {
        return withHeight(place, heightAt(*world, place, 0) + upM);
    };
    const Vec2 ahead = directionOfBearing(bearingDegrees);
    std::vector cameras{
        Camera::lookingAt(above(spot, 1.7), above(spot, 3) + withHeight(50 * ahead, 0))};
    for (const double heightM : {50, 300, 5000})
        cameras.push_back(Camera::lookingAt(above(spot - 2.6 * heightM * ahead, heightM),
                                            above(spot + 1.3 * heightM * ahead, 0)));

    QImage sheet(4 * cellWidth, 5 * cellHeight, QImage::Format_RGB32);
    QPainter painter(&sheet);
    const QDateTime morning = scenario.settings.start;
    const auto [noon, dusk] = noonAndDusk(scenario);
    const WeatherKeys fog{{0s,
                           {.visibilityM = 30'000,
                            .fogDepthM = above(spot, 25).z() - scenario.airAt(0s).floorM,
                            .fogVisibilityM = 260}}};
    for (int row = 0; const auto& [start, weather] :
                      {std::pair(noon, WeatherKeys()), {dusk, {}}, {morning, fog}}) {
        scenario.settings.start = start;
        scenario.weather = weather;
        for (int column = 0; const Camera& camera : cameras)
            painter.drawImage(cellWidth * column++, cellHeight * row,
                              render(scenario, moment, camera, cellWidth, cellHeight));
        ++row;
    }

    scenario.weather.clear();
    scenario.events.clear();
    scenario.entities.clear();
    scenario.rules.clear();
    Event shelling = barrage("shelling", 0, shelled);
    shelling.barrage = {26, Barrage::Pattern::Area, 20s, 38};
    shelling.radiusM = 2.6;
    shelling.depthM = 1.3;
    const Event last{.id = "last", .time = 44s, .position = shelled + 25 * ahead, .yieldKg = 10};
    scenario = with(scenario, {shelling, crater("near", 12, shelled - 27 * ahead, 3.2, 1.7), last});
    for (int column = 0; const double turn : {0, 110}) {
        const Vec2 way = directionOfBearing(bearingDegrees + turn);
        painter.drawImage(2 * cellWidth * column++, 3 * cellHeight,
                          render(scenario, 45s,
                                 Camera::lookingAt(above(shelled - (turn == 0 ? 38 : 30) * way, 5),
                                                   above(shelled - 14 * way, 0.5)),
                                 2 * cellWidth, 2 * cellHeight));
    }
    return sheet;
}

QImage infraredSheet(const Scenario& sample) {
    constexpr int width = 400;
    constexpr int height = 300;
    QImage sheet(4 * width, 2 * height, QImage::Format_RGB32);
    const auto draw = [&] {
        const auto imager = must(Imager::open());
        QPainter painter(&sheet);
        for (int cell = 0; cell < 8; ++cell) {
            Scenario scenario = sample;
            scenario.settings.start = sample.settings.start.addSecs(cell < 4 ? 0 : 53'000);
            SensorSpec sensor = sample.sensors.front();
            sensor.shape = {width, height, PixelFormat::Gray8};
            sensor.look = cell % 4 < 2 ? Look::Lwir : Look::Mwir;
            const WorldPointer world = worldOf(scenario);
            const NamedCamera& camera =
                cell % 2 == 0 ? sample.cameras.front() : sample.cameras.back();
            must(imager->expose({world,
                                 cell % 2 == 0 ? 30s : 20s,
                                 aimedPath(world, camera, sensor),
                                 sensor,
                                 {.quality = Quality::High}}));
            Picture picture(sensor.shape);
            imager->read(sensor, picture);
            painter.drawImage(
                width * (cell % 4), height * (cell / 4),
                QImage(picture.pixels.data(), width, height, width, QImage::Format_Grayscale8));
        }
    };
    std::async(std::launch::async, draw).get();
    return sheet;
}

} // namespace terrastage
