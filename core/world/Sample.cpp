#include "core/world/Sample.h"

#include "core/basics/Noise.h"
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
        paint(Text::tr("Stubble field"), "sand", field(2660, 2800, 75, 210));

        std::vector<Vec2> road;
        for (int northM = 1750; northM <= 4400; northM += 25)
            road.push_back(at(northM, roadM));
        paint(Text::tr("Valley road"), "road", Shape::stroke(road, 3.5));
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
                  .phase = phase});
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
        for (int number = 1; number <= 5; ++number)
            add(Entity{.id = number == 5 ? "escort" : "truck" + std::to_string(number),
                       .kind = number == 5 ? "tank" : "truck",
                       .label = number == 1 ? Text::tr("Lead truck") : QString(),
                       .side = "blue",
                       .group = "convoy",
                       .position = at(2040 - 30 * number, roadM),
                       .route = number == 1 ? route : std::vector<Vec2>(),
                       .speedMps = 7});
        add(Entity{.id = "gate",
                   .role = Role::Zone,

                   .position = at(2640, roadM),
                   .radiusM = 70});
        add(Entity{.id = "gun",
                   .kind = "tank",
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

    void paint(const QString& name, const std::string& material, const Shape& shape) {
        Edit edit;
        edit.addRegion(m_scenario, {.shape = shape, .material = material, .name = name});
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
