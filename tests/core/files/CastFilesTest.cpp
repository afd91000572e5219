#include "core/files/FileKind.h"
#include "core/files/ImportReport.h"
#include "core/files/models/ModelFiles.h"
#include "core/files/package/ScenarioFile.h"
#include "core/files/tables/ActorTable.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/takes/Archive.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// Actor tables and models, and how a scenario stores what they bring.
class CastFilesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    /// A red triangle, 2 m wide and 3 m high, under a node that doubles it.
    static QByteArray glb() {
        const std::array<float, 9> points{0, 0, 0, 1, 0, 0, 0, 1.5F, 0.5F};
        QByteArray json = R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
            "nodes":[{"mesh":0,"scale":[2,2,2]}],
            "meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],
            "materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0,0,1]}}],
            "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
            "bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"byteLength":36}]})";
        json.append(-json.size() & 3, ' ');
        const auto word = [](qsizetype value) {
            return QByteArray(reinterpret_cast<const char*>(&value), 4);
        };
        return "glTF" + word(2) + word(64 + json.size()) + word(json.size()) + "JSON" + json +
               word(36) + QByteArray("BIN\0", 4) +
               QByteArray(reinterpret_cast<const char*>(points.data()), 36);
    }

    /// A rolling sheet with twice this number squared of triangles.
    static QByteArray sheetObj(int side) {
        QString text;
        for (int point = 0; point < (side + 1) * (side + 1); ++point)
            text += QString::asprintf("v %.2f %.2f %.2f\n", 0.1 * (point % (side + 1)),
                                      std::sin(0.37 * point), 0.1 * (point / (side + 1)));
        for (int y = 0; y < side; ++y)
            for (int first = y * (side + 1) + 1; first < (y + 1) * (side + 1); ++first)
                text += QString::asprintf("f %d %d %d %d\n", first, first + 1, first + side + 2,
                                          first + side + 1);
        return text.toUtf8();
    }

    Result<Edit> actorsOf(const QByteArray& table) const {
        return importTable(tableOfActors(), m_folder.write("actors.csv", table), plain());
    }

private Q_SLOTS:
    void aTableGivesActorsAndProps() {
        const Edit edit =
            must(actorsOf("ID;Kind;Side;X;Y;Goal X;Goal "
                          "Y;speed_mps\nt;Truck;Red;100;200,5;300;400;7,5\n;hut;;50;50;;;\n"));
        const Entity expected{.id = "t",
                              .side = "red",
                              .position = {100, 200.5},
                              .route = {{300, 400}},
                              .speedMps = 7.5};
        QVERIFY(edit.entities.at("t") == expected);
        QCOMPARE(edit.entities.at("hut1")->role, Role::Prop);
        QCOMPARE(guessKindOf(m_folder / "actors.csv"), FileKind::Actors);
    }

    void theReportCountsWhatIsReplaced() {
        Scenario scenario = plain();
        const Edit edit = must(actorsOf("id,kind,x,y\na,car,1,1\nb,car,2,2\n"));
        QCOMPARE(describeImport(edit, scenario), "Actors: 2. Props: 0.");
        scenario.entities.set("b", {.id = "b"});
        QVERIFY(describeImport(edit, scenario).endsWith("the scenario had their ids: 1."));
    }

    void aBadRowIsNamed() {
        VERIFY_REFUSED(actorsOf("kind,x,y\nlorry,1,1\n"), "actor or prop \"lorry\"");
        VERIFY_REFUSED(actorsOf("id,kind,x,y\na,car,1,1\na,car,2,2\n"),
                       "an earlier row has the id a");
        VERIFY_REFUSED(actorsOf("kind,x,y,goal_x,goal_y\ncar,1,1,5000,1\n"), "goal_x");
        VERIFY_REFUSED(actorsOf("kind,x,y,speed_mps\ncar,1,1,-3\n"), "speed_mps");
        VERIFY_REFUSED(actorsOf("kind,x,y,speed\ncar,1,1,30\n"), "seems to be speed_mps");
    }

    void otherUnitsAreConverted() {
        const Entity car = must(actorsOf("id,kind,x,y,Speed (km/h),Heading (mils),Start "
                                         "(min),sight_km\na,car,1,1,36,1600,5,1.5\n"))
                               .entities.at("a")
                               .value();
        VERIFY_NEAR(car.speedMps.value(), 10, 1e-9);
        QVERIFY(car.headingDegrees == 90 && car.start == 5min && car.senses.sightM == 1500);
    }

    void aModelKeepsItsSizeAndColour() {
        const Model model = must(readModel(m_folder.write("Road Sign.glb", glb())));
        QCOMPARE(model.name, "road-sign");
        QCOMPARE(model.sizeM(), Vec3(2, 1, 3));
        QCOMPARE(model.facets.at(0).colour, (Rgb{255, 0, 0}));
    }

    void aBrokenModelIsRefusedAtEveryLength() {
        const QByteArray whole = glb();
        for (qsizetype length = 0; length < whole.size(); ++length)
            VERIFY_REFUSED(readModel(m_folder.write("cut.glb", whole.left(length))), "cut.glb");
        VERIFY_REFUSED(readModel(m_folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")),
                       "cannot be read as a model");
        VERIFY_REFUSED(readModel(m_folder.write("a.obj", "v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n")),
                       "not finite");
        VERIFY_REFUSED(readModel(m_folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n")),
                       "no triangles");
        VERIFY_REFUSED(readModel(m_folder.write("a.fbx", whole)), ".glb, .gltf or .obj");
    }

    void aSmallFileThatWouldOverwhelmTheReaderIsRefused() {
        const auto withNodes = [this](int count, const QByteArray& children) {
            QByteArray nodes;
            for (int node = 1; node < count; ++node)
                nodes += "{\"children\":[" + QString(children).arg(node).toUtf8() + "]},";
            return readModel(m_folder.write(
                "nodes.gltf",
                R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[)" +
                    nodes + "{}]}"));
        };
        VERIFY_REFUSED(withNodes(200'000, "%1"), "nodes.gltf");
        VERIFY_REFUSED(withNodes(40, "%1,%1"), "reading it would take over");
    }

    void aModelWithNoAreaIsRefused() {
        QString text;
        for (int point = 0; point < 25'002; ++point)
            text += QString("v %1 0 0\n").arg(point / 1000.0) + (point < 2 ? "" : "f -3 -2 -1\n");
        VERIFY_REFUSED(readModel(m_folder.write("line.obj", text.toUtf8())), "no area");
    }

    void aDamagedModelIsRefusedOrSound() {
        Dice dice(1);
        for (int trial = 0; trial < 400; ++trial) {
            QByteArray bytes = glb();
            bytes[dice.below(static_cast<int>(bytes.size()))] =
                static_cast<char>(trial % 2 == 0 ? '0' + dice.below(10) : dice.below(256));
            const auto model = readModel(m_folder.write("flipped.glb", bytes));
            QVERIFY(model ? model->sizeM().maxCoeff() <= 300
                          : model.error().message.contains("flipped.glb"));
        }
    }

    void aFineModelIsSimplifiedAndAHugeOneRefused() {
        const Model fine = must(readModel(m_folder.write("fine.obj", sheetObj(150))));
        QVERIFY(fine.facets.size() <= maxFacets && fine.facets.size() > maxFacets / 4);
        VERIFY_NEAR(fine.sizeM().x(), 15, 0.3);
        VERIFY_REFUSED(readModel(m_folder.write("huge.obj", sheetObj(720))), "Simplify it first");
        QVERIFY(QFile::resize(m_folder / "huge.obj", 100'000'000));
        VERIFY_REFUSED(readModel(m_folder / "huge.obj"), "95 MiB");
    }

    void theCastIsStoredWhole() {
        Scenario scenario =
            with(plain(), must(importModel(m_folder.write("sign.glb", glb()), plain())));
        const Entity scout{
            "scout", Role::Actor,          "sign", "桥", "green",           "g", {10, 20}, 45, 2,
            30,      {{30, 40}, {50, 60}}, 3,      9s,   {100, 90, 500, 2s}};
        scenario = withCast(scenario,
                            {scout,
                             prop("hut", "hut", {5, 5}),
                             {.id = "z", .role = Role::Zone, .position = {70, 70}, .radiusM = 12}},
                            {{"r",
                              {Audience::Scope::Group, "g"},
                              {Verb::Enters, "z"},
                              {{Verb::IsAfter, {}, 2.5}},
                              {{Verb::Radio, "a \"b\", c"}, {Verb::StrikeAt, "hut", 9}},
                              Repeat::Always,
                              false}});
        scenario.cameras = {{"Cab", {{0s, {}}}, "scout", Mount::Rides}};
        scenario.takes = {{.name = "Run", .drives = {{"scout", {{1500ms, 129}, {2s, 0}}}}}};
        migrateTakes(scenario);

        must(createScenarioFile(m_folder / "a.gpkg", scenario));
        const Scenario opened = must(openScenario(m_folder / "a.gpkg"));
        QVERIFY(opened.entities == scenario.entities);
        QVERIFY(opened.rules == scenario.rules);
        QVERIFY(opened.cameras == scenario.cameras);
        QVERIFY(opened.takes == scenario.takes);
        QCOMPARE(opened.models.at(0)->hash(), scenario.models.at(0)->hash());
        VERIFY_REFUSED(removeModel(opened, "sign"), "uses the model");
    }
};

TERRASTAGE_SUITE(CastFilesTest);

} // namespace terrastage

#include "CastFilesTest.moc"
