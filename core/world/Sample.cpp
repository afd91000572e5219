#include "core/world/Sample.h"

#include "core/actors/Bearings.h"
#include "core/basics/Noise.h"
#include "core/scenario/FeatureEditing.h"
#include "core/scenario/WoodGrowing.h"
#include "core/terrain/synthetic/CoastalValley.h"

namespace terrastage {
namespace {

using namespace std::chrono_literals;

/// Stages the exercise by distance up the valley and to the east of its middle.
class SampleStage {
public:
    explicit SampleStage(Scenario& scenario)
        : m_scenario(scenario), m_ground(Ground(scenario.base)) {}

    void paintRegions() {
        paint(Text::tr("West wood"), "forest", blob(at(3050, -470), 230, 1));
        paint(Text::tr("East wood"), "forest", blob(at(2350, 520), 170, 2));
        paint(Text::tr("Salt marsh"), "marsh", blob(at(1800, -230), 150, 3));
        paint(Text::tr("Pasture"), "grass", field(2380, 2640, -260, -40));
        paint(Text::tr("Ploughed field"), "clay", field(2440, 2620, 75, 230));
        paint(Text::tr("North fields"), "farmland", field(2660, 3100, 75, 330));
        paint(Text::tr("Village fields"), "farmland", field(1860, 2110, 190, 420));
        paint(Text::tr("West fields"), "farmland", field(2190, 2360, -400, -90));

        // The hills have woods, and the valley's floor is left open for the exercise.
        apply(growWoods(m_scenario, [this](const Vec2& place) {
                  const double northM = place.y() - m_scenario.lattice().origin.y();
                  return std::abs(place.x() - at(northM, 0).x()) > 520;
              }).value_or(Edit()));
    }

    void layLines() {
        std::vector<Vec2> road;
        for (int northM = 1750; northM <= 4400; northM += 50)
            road.push_back(at(northM, roadM));
        line(Text::tr("Valley road"), LineKind::Road, 7, road);
        line(Text::tr("Mill brook"), LineKind::River, 3.5,
             {at(2330, 330), at(2270, 230), at(2262, 130), at(2222, 70), at(2214, 0), at(2160, -70),
              at(2060, -110), at(1960, -190), at(1850, -215), at(1760, -200), at(1690, -208)});
        line(Text::tr("Pass track"), LineKind::Track, 3.5,
             {at(4400, roadM), at(4520, -30), at(4640, 70), at(4760, -40), at(4900, 30)});
        line(Text::tr("Shore track"), LineKind::Track, 3,
             {at(1750, roadM), at(1760, 120), at(1800, 260), at(1790, 420)});
        line(Text::tr("Church lane"), LineKind::Road, 4.5,
             {at(2120, roadM), at(2112, 110), at(2135, 175), at(2190, 215)});
        line(Text::tr("Farm track"), LineKind::Track, 3,
             {at(2640, roadM), at(2642, 150), at(2640, 260)});
        for (const auto& [southM, northM, eastM] :
             {std::array{2436.0, 2624.0, 234.0}, {2656.0, 2804.0, 214.0}})
            line({}, LineKind::Hedge, 2,
                 {at(southM, 130), at(southM, eastM), at(northM, eastM), at(northM, 130)}, false);
        line({}, LineKind::Hedge, 2,
             {at(2376, -110), at(2376, -264), at(2644, -264), at(2644, -110)}, false);
        line({}, LineKind::Hedge, 2, {at(2510, -264), at(2510, -130)}, false);
    }

    void buildVillage() {
        Edit edit;
        const auto house = [&](double northM, double eastM, const Vec2& sizeM,
                               double headingDegrees, int storeys = 0, const QString& name = {}) {
            const Vec2 along = directionOfBearing(headingDegrees) * sizeM.x() / 2;
            const Vec2 across = rightOf(directionOfBearing(headingDegrees)) * sizeM.y() / 2;
            Ring ring;
            for (const Vec2& corner :
                 {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, 1), Vec2(1, -1), Vec2(-1, -1)})
                ring.push_back(
                    toCentimetres(at(northM, eastM) + along * corner.x() + across * corner.y()));
            buildingFeatures.add(m_scenario, edit, {{name}, Shape({{ring}}), storeys});
        };
        for (int plot = 0; plot < 14; ++plot) {
            const auto random = [plot](int which) { return unitRandom(hashOf(plot, which)); };
            const double side = plot % 2 == 0 ? -1 : 1;
            const double northM = 2020 + 12.5 * plot + 3 * random(0);
            if (side < 0 || std::abs(northM - 2120) > 14)
                house(northM, roadM + side * (15 + 5 * random(1)),
                      {10 + 5 * random(2), 7 + 2 * random(3)},
                      (random(4) < 0.6 ? 0 : 90) + 12 * random(5));
        }
        house(2092, 112, {24, 10}, 96, 3, Text::tr("Church"));
        house(2134, 118, {12, 8}, 80);
        house(2116, 168, {13, 8}, 65);
        house(2158, 172, {11, 7}, 40);
        house(2200, 232, {16, 9}, 30, 2, Text::tr("Mill"));
        house(2172, 226, {20, 9}, 120, 1);
        nameFeatures.add(m_scenario, edit, {{Text::tr("Millbrook")}, at(2110, 70)});
        apply(edit);
        paint(Text::tr("Gardens"), "forest", field(2010, 2190, -22, 14), 0.22);
        paint(Text::tr("Orchard"), "forest", field(2030, 2085, 68, 150), 0.3);
        paint(Text::tr("Churchyard"), "forest", field(2140, 2205, 70, 150), 0.2);
    }

    void stagePreparation() {
        const EventId phase = "preparation";
        add(Event{
            .id = phase, .type = EventType::Phase, .time = 4s, .label = Text::tr("Preparation")});
        add(Event{.id = "ranging1",
                  .position = at(2490, 10),
                  .radiusM = 4,
                  .depthM = 1.6,
                  .label = Text::tr("Ranging round, short"),
                  .phase = phase});
        add(Event{.id = "ranging2",
                  .after = {"ranging1"},
                  .delay = 6s,
                  .position = at(2575, 70),
                  .radiusM = 4,
                  .depthM = 1.6,
                  .label = Text::tr("Ranging round, long"),
                  .phase = phase});
        add(Event{.id = "barrage",
                  .type = EventType::Barrage,
                  .after = {"ranging2"},
                  .delay = 8s,
                  .position = at(2505, roadM - 5),
                  .end = at(2560, roadM + 5),
                  .radiusM = 4.2,
                  .depthM = 1.7,
                  .label = Text::tr("Barrage on the road"),
                  .phase = phase,
                  .barrage = {22, Barrage::Pattern::Creeping, 32s, 26}});
    }

    void stageStrikes() {
        const EventId phase = "strikes";
        add(Event{.id = phase,
                  .type = EventType::Phase,
                  .after = {"preparation"},
                  .delay = 12s,
                  .label = Text::tr("Strikes on supplies")});
        add(Event{.id = "bomb",
                  .position = at(2568, -6),
                  .yieldKg = 30'000,
                  .label = Text::tr("Ammunition dump"),
                  .phase = phase});
        add(Event{.id = "secondary",
                  .after = {"bomb"},
                  .delay = 5s,
                  .position = at(2555, -20),
                  .yieldKg = 2500,
                  .label = Text::tr("Secondary explosion"),
                  .phase = phase});
        add(Event{.id = "fire",
                  .type = EventType::Smoke,
                  .after = {"secondary"},
                  .delay = 1s,
                  .position = at(2568, -6),
                  .radiusM = 3.5,
                  .label = Text::tr("The dump burns"),
                  .style = {.colour = Rgb{96, 92, 88}, .isCartoon = false},
                  .phase = phase});
        add(Event{.id = "depot",
                  .type = EventType::Burst,
                  .time = 8s,
                  .position = at(4050, -120),
                  .yieldKg = 200'000,
                  .label = Text::tr("Depot up the valley"),
                  .phase = phase});
    }

    void stageDigging() {
        const EventId phase = "digging";
        add(Event{.id = phase,
                  .type = EventType::Phase,
                  .after = {"strikes"},
                  .delay = 10s,
                  .label = Text::tr("Digging in")});
        add(Event{.id = "trench",
                  .type = EventType::Trench,
                  .position = at(2500, -45),
                  .end = at(2545, -62),
                  .radiusM = 1.4,
                  .depthM = 1.5,
                  .label = Text::tr("Fire trench"),
                  .phase = phase,
                  .corners = {{2, 12}, {-9, 21}, {-7, 34}}});
        add(Event{.id = "berm",
                  .type = EventType::Berm,
                  .after = {"trench"},
                  .delay = 12s,
                  .position = at(2590, 62),
                  .end = at(2625, 85),
                  .radiusM = 3.5,
                  .depthM = 2,
                  .label = Text::tr("Vehicle berm"),
                  .phase = phase});
    }

    void stageHeldEvents() {
        add(Event{.id = "demolition",
                  .time = 105s,
                  .held = true,
                  .position = at(2470, roadM),
                  .radiusM = 6,
                  .depthM = 2.6,
                  .label = Text::tr("Road demolition, on order")});
        add(Event{.id = "screen",
                  .type = EventType::Smoke,
                  .time = 110s,
                  .held = true,
                  .position = at(2730, -40),
                  .radiusM = 8,
                  .label = Text::tr("Smoke screen")});
    }

    void stageConvoy() {
        const std::vector<Vec2> route{at(2400, roadM), at(2760, roadM), at(3000, roadM)};
        const QStringList labels{Text::tr("Lead truck"), Text::tr("Truck 2"), Text::tr("Truck 3"),
                                 Text::tr("Truck 4"), Text::tr("Escort")};
        for (int number = 1; number <= 5; ++number)
            add(Entity{.id = number == 5 ? "escort" : "truck" + std::to_string(number),
                       .kind = number == 5 ? "tank" : "truck",
                       .label = labels[number - 1],
                       .side = "blue",
                       .group = "convoy",
                       .position = at(2040 - 30 * number, roadM),
                       .route = number == 1 ? route : std::vector<Vec2>(),
                       .speedMps = 7});
        add(Entity{.id = "gate",
                   .role = Role::Zone,
                   .label = Text::tr("Defile"),
                   .position = at(2640, roadM),
                   .radiusM = 70});
        add(Entity{.id = "gun",
                   .kind = "tank",
                   .label = Text::tr("Enemy tank"),
                   .side = "red",
                   .position = at(2960, -170),
                   .headingDegrees = 140});

        const Audience convoy{Audience::Scope::Group, "convoy"};
        const std::string warning = Text::tr("road cut").toStdString();
        m_scenario.rules = {
            {"report", convoy, {Verb::SeesCrater}, {{Verb::Leads}}, {{Verb::Radio, warning}}},
            {"conceal", convoy, {Verb::Enters, "gate"}, {}, {{Verb::Fire, "screen"}}, Repeat::Once},
            {"engage",
             {Audience::Scope::Side, "red"},
             {Verb::SeesEnemy},
             {},
             {{Verb::StrikeAt, "gate", 200}}}};
    }

    void buildCamp() {
        std::map<std::string, int> numbers;
        const auto prop = [&](const std::string& kind, double northM, double eastM,
                              double headingDegrees = 0) {
            add(Entity{.id = kind + std::to_string(++numbers[kind]),
                       .role = Role::Prop,
                       .kind = kind,
                       .side = "blue",
                       .position = at(northM, eastM),
                       .headingDegrees = headingDegrees});
        };
        prop("hut", 2446, 4, 95);
        prop("hut", 2412, 4, 10);
        prop("hut", 2402, -14, 10);
        prop("tent", 2392, 8, 100);
        prop("tent", 2383, 6, 100);
        prop("net", 2400, 78, 10);
        prop("car", 2400, 78, 20);
        prop("awning", 2412, 12, 5);
        prop("mast", 2420, -14);
        for (const double northM : {2396, 2406, 2416})
            prop("flag", northM, 26);
        for (const double northM : {2432, 2372, 2360})
            prop("tree", northM, northM / 10 - 250, northM / 10);
        add(Entity{.id = "sentry",
                   .kind = "soldier",
                   .label = Text::tr("Sentry"),
                   .side = "blue",
                   .position = at(2408, 30),
                   .route = {at(2376, 30)},
                   .start = 85s});
    }

    void placeCameras() {
        const Camera post = looking(2350, 75, 50, 2600, 15, 48);
        const Camera close = looking(2478, 62, 13, 2530, roadM, 0);
        m_scenario.cameras = {
            {Text::tr("Observation post"), {{0s, post}}},
            {Text::tr("Approach from the sea"),
             {{0s, looking(300, 300, 420, 2600, 0, 0)},
              {35s, looking(1900, 180, 130, 2600, 20, 0)},
              {60s, post},
              {110s, close}}},
            {Text::tr("Behind the convoy"), {{0s, post}}, "truck2", Mount::Chases},
        };
        m_scenario.sensors = {{.name = Text::tr("Thermal sight"),
                               .camera = Text::tr("Observation post"),
                               .shape = {640, 512, PixelFormat::Gray8},
                               .look = Look::Lwir,
                               .rateHz = 30,
                               .blurPx = 0.6,
                               .netdMk = 50,
                               .patternMk = 25}};
        m_scenario.bookmarks = {
            {95s, looking(2348, 42, 17, 2600, 10, 30), Text::tr("After the barrage")},
            {34s, close, Text::tr("The road is cut")}};
    }

private:
    static constexpr double roadM = 40;

    Vec2 at(double northM, double eastM) const {
        return toCentimetres(m_scenario.lattice().origin + coastalValley::axisAt(northM) +
                             Vec2(eastM, 0));
    }

    Camera looking(double northM, double eastM, double upM, double toNorthM, double toEastM,
                   double toUpM) {
        const auto above = [this](const Vec2& place, double heightM) {
            return withHeight(place, std::max(0.0, m_ground.heightM(place)) + heightM);
        };
        return Camera::lookingAt(above(at(northM, eastM), upM),
                                 above(at(toNorthM, toEastM), toUpM));
    }

    Shape field(double southM, double northM, double westM, double eastM) const {
        return Shape({{{at(southM, westM), at(southM, eastM), at(northM, eastM), at(northM, westM),
                        at(southM, westM)}}});
    }

    static Shape blob(const Vec2& centre, double radiusM, Hash seed) {
        constexpr int corners = 180;
        Ring ring;
        for (int corner = 0; corner <= corners; ++corner) {
            const double angle = 2 * std::numbers::pi * (corner % corners) / corners;
            const Vec2 spoke(std::cos(angle), 1.5 * std::sin(angle));
            const Vec2 place = centre + spoke * radiusM * (1 + 0.25 * fractalNoise(seed, spoke, 4));
            ring.emplace_back(place.array().round()); // whole metres hide C libraries' differences
        }
        return Shape({{ring}});
    }

    void apply(Edit edit) { swapEdit(m_scenario, edit); }
    void add(const Event& event) { m_scenario.events.set(event.id, event); }
    void add(const Entity& entity) { m_scenario.entities.set(entity.id, entity); }

    void line(const QString& name, LineKind kind, double widthM, const std::vector<Vec2>& points,
              bool isCurved = true) {
        Edit edit;
        lineFeatures.add(m_scenario, edit, {{name}, kind, points, widthM, isCurved});
        apply(edit);
    }

    void paint(const QString& name, const std::string& material, const Shape& shape,
               double density = 1) {
        Edit edit;
        edit.addRegion(m_scenario,
                       {.shape = shape, .material = material, .name = name, .density = density});
        apply(edit);
    }

    Scenario& m_scenario;
    GroundReader m_ground;
};

} // namespace

Result<Scenario> makeSample(const Progress& progress) {
    // An island that is not there, in the open Atlantic.
    const auto system = CoordinateSystem::parse("EPSG:32628");
    RETURN_IF_FAILED(system);
    const auto base = BaseGround::fromHeights(coastalValley::makeHeights(), {500'000, 4'900'000},
                                              coastalValley::cellM, progress);
    RETURN_IF_FAILED(base);

    Scenario scenario(*base, *system);
    scenario.settings.seaLevelM = 0;
    SampleStage stage(scenario);
    stage.paintRegions();
    stage.layLines();
    stage.buildVillage();
    stage.stagePreparation();
    stage.stageStrikes();
    stage.stageDigging();
    stage.stageHeldEvents();
    stage.stageConvoy();
    stage.buildCamp();
    stage.placeCameras();
    return scenario;
}

} // namespace terrastage
