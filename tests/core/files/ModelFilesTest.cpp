#include "core/files/models/ModelFiles.h"

#include "core/files/Warping.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenery/models/Simplifying.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace terrastage {

/// What glTF and OBJ files can say beyond plain triangles.
class ModelFilesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    static constexpr Rgb red{200, 0, 0};
    static constexpr Rgb blue{0, 0, 200};

    /// Red on the left, and blue on the right.
    void writeTexture(const QString& name, int blueAlpha = 255, int levelsInOne = 1) const {
        const GdalScope gdal;
        std::array<int, 8> levels{200, 0, 0, 255, 0, 0, 200, blueAlpha};
        std::array<std::uint16_t, 8> deep{};
        std::array<std::uint8_t, 8> shallow{};
        std::ranges::transform(levels, deep.begin(),
                               [&](int level) { return level * levelsInOne; });
        std::ranges::copy(levels, shallow.begin());
        const auto memory =
            wrapMemory(levelsInOne > 1 ? static_cast<void*>(deep.data()) : shallow.data(), 2, 1,
                       levelsInOne > 1 ? GDT_UInt16 : GDT_Byte, 4, {}, {});
        GDALClose(GetGDALDriverManager()->GetDriverByName("PNG")->CreateCopy(
            qUtf8Printable(m_folder / name), memory.get(), FALSE, nullptr, nullptr, nullptr));
    }

    /// A triangle 2 m wide, 1 m long and 2 m high. Its accessors 1 to 3 are texture coordinates in
    /// the left half, in the right and past the right edge; then come joints, weights and a bind
    /// matrix.
    Result<Model> gltf(const QString& attributes, const QString& rest,
                       const QString& nodes = R"({"mesh":0})", const QString& uri = "m.bin") const {
        const std::array<float, 58> numbers{
            0,   0,   0,   2,   0,   0,   0,    2,   1,    .1F, .1F,  .2F, .1F, .1F, .2F,
            .7F, .1F, .8F, .1F, .7F, .2F, 1.1F, .1F, 1.2F, .1F, 1.1F, .2F, 0,   0,   0,
            1,   0,   0,   0,   1,   0,   0,    0,   1,    0,   0,    0,   100, 0,   0,
            0,   0,   100, 0,   0,   0,   0,    100, 0,    0,   0,    0,   1};
        m_folder.write("m.bin", QByteArrayView(std::as_bytes(std::span(numbers))).toByteArray());
        QStringList accessors;
        for (const auto& [first, type, component] : {std::tuple(0, "VEC3", 5126),
                                                     {9, "VEC2", 5126},
                                                     {15, "VEC2", 5126},
                                                     {21, "VEC2", 5126},
                                                     {27, "VEC4", 5121},
                                                     {30, "VEC4", 5126},
                                                     {42, "MAT4", 5126}})
            accessors.append(
                QString(
                    R"({"bufferView":0,"byteOffset":%1,"type":"%2","componentType":%3,"count":%4})")
                    .arg(4 * first)
                    .arg(type)
                    .arg(component)
                    .arg(first == 42 ? 1 : 3));
        QDir().mkpath(m_folder / "inner");
        return readModel(m_folder.write(
            uri.startsWith("..") ? "inner/m.gltf" : "m.gltf",
            QString(R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[%1],
"meshes":[{"primitives":[{"attributes":{"POSITION":0%2},"material":0}]}],
"accessors":[%3],"bufferViews":[{"buffer":0,"byteLength":232}],
"buffers":[{"byteLength":232,"uri":"%4"}],%5})")
                .arg(nodes, attributes, accessors.join(','), uri, rest)
                .toUtf8()));
    }

    Result<Model> textured(const QString& attributes, const QString& reference = {},
                           const QString& sampler = {}, const QString& alphaMode = "OPAQUE") const {
        return gltf(
            attributes,
            QString(
                R"("materials":[{"alphaMode":"%3","pbrMetallicRoughness":{"baseColorTexture":{"index":0%1}}}],
"textures":[{"source":0,"sampler":0}],"samplers":[{%2}],"images":[{"uri":"t.png"}])")
                .arg(reference, sampler, alphaMode));
    }

    static Rgb colourOf(const Result<Model>& model) { return must(model).facets.at(0).colour; }

private Q_SLOTS:
    void aTextureIsReadAsItsMaterialSays() {
        for (const int levelsInOne : {1, 257}) {
            writeTexture("t.png", 255, levelsInOne);
            QCOMPARE(colourOf(textured(R"(,"TEXCOORD_0":1,"TEXCOORD_1":2)")), red);
            QCOMPARE(colourOf(textured(R"(,"TEXCOORD_0":1,"TEXCOORD_1":2)", R"(,"texCoord":1)")),
                     blue);
        }
        QCOMPARE(colourOf(textured(R"(,"TEXCOORD_0":3)")), red);
        QCOMPARE(colourOf(textured(R"(,"TEXCOORD_0":3)", {}, R"("wrapS":33071)")), blue);
        QCOMPARE(colourOf(textured(R"(,"TEXCOORD_0":3)", {}, R"("wrapS":33648)")), blue);
    }

    void texturesAndNormalsAreKeptInTheScenario() {
        writeTexture("paint.png");
        m_folder.write("look.mtl", "newmtl a\nmap_Kd paint.png\n");
        Scenario scenario = plain();
        const Model read = must(readModel(
            m_folder.write("m.obj", "mtllib look.mtl\nv 0 0 0\nv 2 0 0\nv 0 2 0\nvt 0 0\nvt 1 "
                                    "0\nvt 0 1\nvn 0 .6 .8\nusemtl a\nf 1/1/1 2/2/1 3/3/1\n")));
        scenario.models.push_back(std::make_shared<const Model>(read));
        must(createScenarioFile(m_folder / "s.gpkg", scenario));

        const Model model = *must(openScenario(m_folder / "s.gpkg")).models.at(0);
        QCOMPARE(model.hash(), read.hash());
        QCOMPARE(model.textures.at(0).values(1, 0), Texel({0, 0, 200, 255}));
        QVERIFY(model.skins.at(0).isOwn());
        QCOMPARE(model.skins[0].uvs[1], Eigen::Vector2f(1, 0));
        QVERIFY(model.skins[0].normals[0].isApprox(Eigen::Vector3f(0, 0.8F, 0.6F)));
    }

    void simplifyingKeepsATextureInPlace() {
        constexpr std::uint32_t side = 41;
        Model sheet;
        sheet.textures.emplace_back(Vec2::Zero(), 1, Grid<Texel>(2, 2));
        for (std::uint32_t point = 0; point < side * side; ++point)
            sheet.points.emplace_back(point % side, point / side, 0);
        for (std::uint32_t point = 0; point + side + 1 < side * side; ++point)
            if (point % side + 1 < side)
                sheet.facets.insert(sheet.facets.end(),
                                    {{{point, point + 1, point + side}},
                                     {{point + 1, point + side + 1, point + side}}});
        const auto uvsOf = [](const Model& model, const Facet& facet) {
            return std::array<Eigen::Vector2f, 3>{model.points[facet.corners[0]].head<2>(),
                                                  model.points[facet.corners[1]].head<2>(),
                                                  model.points[facet.corners[2]].head<2>()};
        };
        for (const Facet& facet : sheet.facets)
            sheet.skins.push_back({.uvs = uvsOf(sheet, facet), .texture = Skin::firstOwn});

        const Model coarse = simplified(sheet, 200);
        QVERIFY(coarse.facets.size() <= 200 && coarse.textures.size() == 1);
        for (std::size_t facet = 0; facet < coarse.facets.size(); ++facet)
            QCOMPARE(coarse.skins.at(facet).uvs, uvsOf(coarse, coarse.facets[facet]));
    }

    void whatIsTransparentIsLeftOut() {
        writeTexture("t.png", 0);
        QCOMPARE(colourOf(textured(R"(,"TEXCOORD_0":2)")), blue);
        for (const char* mode : {"MASK", "BLEND"}) {
            QCOMPARE(colourOf(textured(R"(,"TEXCOORD_0":1)", {}, {}, mode)), red);
            VERIFY_REFUSED(textured(R"(,"TEXCOORD_0":2)", {}, {}, mode), "no triangles");
        }
    }

    void aSkinGoesWithItsJoints() {
        const Model model = must(gltf(
            R"(,"JOINTS_0":4,"WEIGHTS_0":5)",
            R"("materials":[{}],"skins":[{"joints":[2],"inverseBindMatrices":6}])",
            R"({"scale":[0.01,0.01,0.01],"children":[1,2]},{"mesh":0,"skin":0,"name":"a","scale":[7,7,7]},{"name":"a"})"));
        VERIFY_NEAR((model.sizeM() - Vec3(2, 1, 2)).norm(), 0, 1e-5);
    }

    void aRequiredExtensionIsHonouredOrNamed() {
        VERIFY_REFUSED(
            gltf({}, R"("materials":[{}],"extensionsRequired":["KHR_mesh_quantization"])"),
            "KHR_mesh_quantization");
        must(gltf({}, R"("materials":[{}],"extensionsRequired":["KHR_materials_unlit"])"));
    }

    void aBufferOutsideTheFolderIsRefused() {
        VERIFY_REFUSED(gltf({}, R"("materials":[{}])", R"({"mesh":0})", "../m.bin"),
                       "outside the model's folder");
        const Scratch elsewhere;
        QVERIFY(QFile::link(elsewhere.write("secret", QByteArray(232, 1)), m_folder / "link.bin"));
        VERIFY_REFUSED(gltf({}, R"("materials":[{}])", R"({"mesh":0})", "link.bin"),
                       "outside the model's folder");
    }

    void anObjFileIsReadAsPeopleWriteIt() {
        writeTexture("paint.png");
        m_folder.write("look.mtl", "newmtl a\nKd 1 1 1\nmap_Kd C:\\Work\\Paint.PNG\n");
        const Model model = must(readModel(m_folder.write(
            "m.obj", "\xef\xbb\xbfv 0 0 0\r\n\tv 2 0 .5 # a corner\r\nv -.5 2 1. 1\r\nv 0 0 "
                     "3\r\nmtllib Look.MTL\r\nvt .7 .1\r\nusemtl a\r\nf 1/1 2/1 3/1\r\n")));
        QCOMPARE(model.sizeM(), Vec3(2.5, 1, 2));
        QCOMPARE(model.facets.at(0).colour, blue);
    }
};

TERRASTAGE_SUITE(ModelFilesTest);

} // namespace terrastage

#include "ModelFilesTest.moc"
