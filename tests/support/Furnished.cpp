#include "tests/support/Furnished.h"

#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "core/geography/Gdal.h"
#include "core/scenario/FeatureEditing.h"
#include "core/scenario/takes/Archive.h"
#include "core/scenario/takes/Takes.h"
#include "core/session/Sealing.h"

#include <ogrsf_frmts.h>

namespace terrastage {
namespace {

using namespace std::chrono_literals;

void addGround(Scenario& scenario, const Vec2& middle) {
    scenario = painted(scenario, "rock", boxAround(middle, 30));
    scenario = painted(scenario, "", boxAround(middle, 5));
    scenario.regions.change(1, [](Region& region) {
        region.name = "Quarry";
        region.locked = true;
    });
    scenario.settings = {
        QDateTime::fromString("2026-06-01T06:30-06:00", Qt::ISODate), 5, -20, {7, 120}};
    scenario.materials = {{"loam", {90, 70, 50}},
                          {"rock", {9, 9, 9}, Finish::Stony, 7, 2700, 0.4, 0.9},
                          {"forest", {0, 80, 0}, Finish::Trees}};
    scenario.landCover = std::make_shared<const LandCover>(
        LandCover{{middle, 20, Grid<std::uint8_t>(3, 2, 1)}, {"forest"}});
    scenario.drape = std::make_shared<const Drape>(
        Raster<Texel>(middle, 5, Grid<Texel>(4, 4, {9, 99, 199, 255})));
    scenario.puffAtlas = std::make_shared<const Raster<Texel>>(
        Vec2::Zero(), 1, Grid<Texel>(16, 16, {200, 200, 200, 128}));
}

void addEvents(Scenario& scenario, const Vec2& middle) {
    const auto at = [&](double east, double north) -> Vec2 { return middle + Vec2(east, north); };
    scenario =
        with(scenario,
             std::vector<Event>{
                 {.id = "held", .held = true, .position = at(5, 5), .label = "桥"},
                 {.id = "bomb", .time = 3s, .position = at(-20, 0), .yieldKg = 50, .heightM = 0.5},
                 {.id = "ditch",
                  .type = EventType::Trench,
                  .after = {"held", "bomb"},
                  .delay = 2s,
                  .position = middle,
                  .end = at(12, 0),
                  .notes = {{"Unit", "2 Sqn"}}},
                 {.id = "wall",
                  .type = EventType::Berm,
                  .enabled = false,
                  .position = middle,
                  .end = at(0, 12)},
                 {.id = "mend", .type = EventType::Fill, .time = 6s, .position = at(-20, 0)},
                 {.id = "depot",
                  .type = EventType::Burst,
                  .time = 50s,
                  .position = at(90, 90),
                  .yieldKg = 1000,
                  .style = {.colour = Rgb{200, 90, 40}, .turbulence = 1.5, .debris = 40}},
                 {.id = "screen",
                  .type = EventType::Smoke,
                  .time = 8s,
                  .position = at(0, 40),
                  .style = {.duration = 20s, .isCartoon = false}},
                 {.id = "heard",
                  .time = 7s,
                  .position = at(30, -30),
                  .yieldKg = 8,
                  .recording = "monday"}});
}

void addCast(Scenario& scenario, const Vec2& middle) {
    scenario.models = {std::make_shared<const Model>(Model{
        "cart", {{-1, 0, 0}, {1, 0, 0}, {0, 2, 1}}, {{{0, 1, 2}, {120, 80, 40}, true}}, true})};
    Entity lorry = truck("lorry", middle + Vec2(-90, -60), {middle + Vec2(-60, -60)}, "supply");
    lorry.label = "Rations";
    lorry.speedMps = 6;
    lorry.start = 1s;
    lorry.senses = {200, 90, 500, 2s};
    Entity cart = prop("cart", "cart", middle + Vec2(-40, 40));
    cart.headingDegrees = 30;
    cart.scale = 2;
    scenario = withCast(
        scenario,
        {lorry,
         cart,
         prop("flag", "flag", middle + Vec2(-50, 40)),
         {.id = "gate", .role = Role::Zone, .position = middle + Vec2(-60, -60), .radiusM = 15}},
        {{"report",
          {Audience::Scope::Group, "supply"},
          {Verb::Enters, "gate"},
          {{Verb::Leads}},
          {{Verb::Radio, "here"}, {Verb::Wait, {}, 2}},
          Repeat::Once}});
}

void addTake(Scenario& scenario, const Vec2& middle) {
    const Camera camera{withHeight(middle, 700), 10, -20, 1, 30};
    scenario.cameras = {{"Path", {{0s, camera}, {9s, camera}}},
                        {"Escort", {{0s, camera}}, "lorry", Mount::Chases}};
    scenario.bookmarks = {{3s, camera, "Authored"}};
    scenario.takes = {{"Monday",
                       {{"held", 4s}},
                       {{5s, camera, "In the take"}},
                       {{"lorry", {{2s, 129}, {3s, 0}}}},
                       "monday"}};
    const EntityReport report{.time = 2s,
                              .x = middle.x(),
                              .y = middle.y() - 50,
                              .velocityMps = {1, 0, 0},
                              .id = {1, 2, 3},
                              .kind = EntityReport::Kind::Tank,
                              .force = 2,
                              .marking = {'T', '1'}};
    scenario.reports.set("batch",
                         std::make_shared<const ReportBatch>(ReportBatch{"monday", {report}}));
    scenario.munitions = {{"2.*.225", "Shell", 11}, {"*", "Other", 0}};
    scenario.membership = {0x1234, 0x5678};
}

void addPhases(Scenario& scenario, const Vec2& middle) {
    scenario =
        with(scenario,
             std::vector<Event>{{.id = "opening",
                                 .type = EventType::Phase,
                                 .after = {"bomb"},
                                 .delay = 1s,
                                 .label = "Opening",
                                 .lane = "Guns"},
                                {.id = "creep",
                                 .type = EventType::Barrage,
                                 .position = middle + Vec2(40, -60),
                                 .end = middle + Vec2(80, -60),
                                 .yieldKg = 11,
                                 .phase = "opening",
                                 .munition = "Shell",
                                 .barrage = {3, Barrage::Pattern::Creeping, 4s, 6}},
                                {.id = "box",
                                 .type = EventType::Barrage,
                                 .time = 2s,
                                 .position = middle + Vec2(60, 40),
                                 .phase = "opening",
                                 .barrage = {.rounds = 2, .pattern = Barrage::Pattern::Polygon},
                                 .corners = {{0, 0}, {20, 0}, {0, 15}}}});
    scenario.takes.front().stops = {{"creep", 7s}};
    scenario.lanes = {"Guns", "Sappers"};
    scenario.graphItems = {{"opening", {300, 120}}, {{}, {20, 200}, "Check the range"}};
    scenario.cameras.front().event = "creep";
    scenario.cameras.front().keys.back().easing = Easing::Linear;
}

void addPlaces(Scenario& scenario, const Vec2& middle) {
    const auto at = [&](double east, double north) -> Vec2 { return middle + Vec2(east, north); };
    Edit edit;
    lineFeatures.add(scenario, edit,
                     {{"High street", "osm/way/1 0"},
                      LineKind::Road,
                      {at(-150, 90), at(-100, 100), at(-60, 85)},
                      5,
                      true,
                      Structure::Fords});
    lineFeatures.add(scenario, edit,
                     {{}, LineKind::River, {at(-110, 70), at(-105, 120)}, 3, false});
    buildingFeatures.add(scenario, edit,
                         {{"Mill"}, Shape::box(boxAround(at(-130, 110), 5)), 2, 9, Roof::Flat});
    addShaping(scenario, edit,
               {{"Slip"}, ShapingKind::Ramp, {at(120, -90), at(150, -90)}, 8, 2, 400, 403});
    nameFeatures.add(scenario, edit, {{"Ford"}, at(-105, 100)});
    edit.landUses = {{"landuse=orchard", "forest", 0.5}};
    edit.importedIds = ImportedIds{{"buildings", "way/12 way/7"}};
    edit.weather = {{0s, {.visibilityM = 20'000}}, {90s, {30'000, 0.8, 2, 15, 900}}};
    edit.events["zigzag"] = Event{.id = "zigzag",
                                  .type = EventType::Trench,
                                  .time = 9s,
                                  .isCurved = true,
                                  .position = at(100, 40),
                                  .end = at(130, 40),
                                  .radiusM = 1.5,
                                  .corners = {{15, 8}}};
    scenario = with(scenario, edit);
}

void addSensors(Scenario& scenario, const Vec2& middle) {
    scenario = withCast(scenario,
                        {{.id = "patrol",
                          .kind = "helicopter",
                          .position = middle,
                          .route = {middle + Vec2(90, 20)},
                          .heightsM = {40, 80}},
                         {.id = "survey",
                          .kind = "drone",
                          .position = middle,
                          .start = 2s,
                          .track = {{0s, {0, 0}, 700}, {4s, {30, 10}}},
                          .temperatureC = 45}},
                        scenario.rules);
    scenario.sensors = {{"Seeker",
                         "Escort",
                         {320, 256, PixelFormat::Gray16},
                         Look::Mwir,
                         Gain::Automatic,
                         {-0.1, 0.01, 0.001, 0.002, 0.003},
                         50,
                         12,
                         5,
                         -3,
                         0.6,
                         4,
                         10,
                         1,
                         25,
                         15,
                         1,
                         0.1,
                         7}};
    scenario.weather.back().weather.airC = 4;
    scenario.weather.back().weather.humidity = 0.9;
}

Scenario furnishedBy(const std::vector<void (*)(Scenario&, const Vec2&)>& steps) {
    Scenario scenario = placedOnEarth(hills(1, 40, 30, 10));
    const Vec2 middle = scenario.lattice().extent().center();
    for (const auto add : steps)
        add(scenario, middle);
    migrateTakes(scenario);
    return scenario;
}

QStringList wrongValuesFor(OGRFieldType type, const QString& column) {
    if (type == OFTBinary)
        return {"NULL", "substr(" + column + ", 1, 13)", "zeroblob(length(" + column + "))"};
    if (type == OFTString)
        return {"NULL", "'?'"};
    if (type == OFTReal)
        return {"NULL", "-1", "1e-300", "9e7", "1e300", "-9e999"};
    return {"NULL", "-1", "2147483647"};
}

/// GeoPackage's blob of an outline that begins in the terrain and has one vertex astray.
QString strayGeometry(OGRwkbGeometryType type, double astray) {
    const Vec2 middle = furnished().lattice().extent().center();
    const OGRPoint point(astray, astray);
    OGRLineString line;
    line.addPoint(middle.x(), middle.y());
    line.addPoint(&point);
    const auto area =
        Shape({{{middle, middle + Vec2(0, 50), Vec2::Constant(astray), middle}}}).toOgr();
    const OGRGeometry* geometry = area.get();
    if (type != wkbMultiPolygon)
        geometry = type == wkbLineString ? static_cast<const OGRGeometry*>(&line) : &point;
    QByteArray bytes(static_cast<qsizetype>(geometry->WkbSize()), 0);
    geometry->exportToWkb(wkbNDR, reinterpret_cast<unsigned char*>(bytes.data()));
    return "x'4750000100000000" + bytes.toHex() + "'";
}

QStringList spoilingsOf(OGRLayer& table) {
    const QString name = table.GetName();
    QStringList columns;
    QStringList statements{"DELETE FROM " + name, "DROP TABLE " + name};
    const OGRFeatureDefn& definition = *table.GetLayerDefn();
    for (int index = 0; index < definition.GetFieldCount(); ++index) {
        const OGRFieldDefn& field = *definition.GetFieldDefn(index);
        columns.append(QString("\"%1\"").arg(field.GetNameRef()));
        for (const QString& value : wrongValuesFor(field.GetType(), columns.back()))
            statements.append(QString("UPDATE %1 SET %2 = %3").arg(name, columns.back(), value));
    }
    if (table.GetGeomType() != wkbNone) {
        columns.append("geom");
        for (const char* value :
             {"NULL", "x'4750'", "(SELECT geom FROM regions)", "(SELECT geom FROM entities)"})
            statements.append(QString("UPDATE %1 SET geom = %2").arg(name, value));
        for (const double astray : {0.0, 9e8, 1e300, std::nan("")})
            for (const OGRwkbGeometryType type : {wkbPoint, wkbLineString, wkbMultiPolygon})
                statements.append(
                    QString("UPDATE %1 SET geom = %2").arg(name, strayGeometry(type, astray)));
    }
    return statements
           << QString("INSERT INTO %1 (%2) SELECT %2 FROM %1").arg(name, columns.join(", "));
}

} // namespace

Scenario furnished() {
    return furnishedBy({addGround, addEvents, addCast, addTake});
}

Scenario furnishedWithPhases() {
    return furnishedBy({addGround, addEvents, addCast, addTake, addPhases, addPlaces, addSensors});
}

Scenario furnishedInFull() {
    Scenario scenario = furnishedWithPhases();
    scenario = with(scenario, must(branchTake(scenario, "Monday", 5s, "Tuesday")));
    const Event extra = crater("extra", 8, scenario.lattice().extent().center() + Vec2(20, 70));
    scenario = with(scenario, changeTake(scenario, "Tuesday", [&](Take& take) {
                        take.retimings = {{"mend", {6s, 12s}}, {"screen", {8s, {}}}};
                        take.staged.set(extra.id, extra);
                        take.notes = "With the road cut later";
                        take.end = 40s;
                    }));
    return must(withTakesSealed(scenario, {}, {}));
}

void forEachSpoiltFile(
    const std::function<void(const QString& path, const QString& spoiling)>& take) {
    const Scratch folder;
    must(createScenarioFile(folder / "sound.gpkg", furnishedInFull()));
    const QByteArray sound = must(readFile(folder / "sound.gpkg"));
    QStringList spoilings{"DELETE FROM elevation", "UPDATE elevation SET tile_data = x'00'",
                          "UPDATE gpkg_spatial_ref_sys SET definition = '?'"};
    for (const auto file = must(openDataset(folder / "sound.gpkg", GDAL_OF_VECTOR, {}));
         OGRLayer * table : file->GetLayers())
        spoilings += spoilingsOf(*table);
    for (int number = 0; const QString& spoiling : spoilings) {
        const QString path = folder.write(QString("spoilt%1.gpkg").arg(++number), sound);
        runSql(path, spoiling);
        take(path, spoiling);
        QFile::remove(path);
    }
}

QString runSql(const QString& path, const QString& statement) {
    const GdalScope gdal;
    const CPLConfigOptionSetter unsynced("OGR_SQLITE_SYNCHRONOUS", "OFF", false);
    const auto file = must(openDataset(path, GDAL_OF_VECTOR | GDAL_OF_UPDATE, {}));
    OGRLayer* rows = file->ExecuteSQL(qUtf8Printable(statement), nullptr, nullptr);
    QString value = rows ? OGRFeatureUniquePtr(rows->GetNextFeature())->GetFieldAsString(0) : "";
    file->ReleaseResultSet(rows);
    return value;
}

} // namespace terrastage
