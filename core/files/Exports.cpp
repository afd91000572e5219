#include "core/files/Exports.h"

#include "core/files/SafeWrite.h"
#include "core/files/Warping.h"
#include "core/terrain/GroundReader.h"
#include "core/world/EventGraph.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace terrastage {
namespace {

Result<Lattice> exportLattice(const Lattice& base, const DemExportOptions& options) {
    Box2 box = options.crop.value_or(base.extent()).intersection(base.extent());
    if (!options.cellM && !box.isEmpty())
        box.min() = base.toMap(Vec2((base.toCells(box.min()).array() - 1e-6).ceil()));
    if (box.isEmpty())
        return fail(
            Text::tr("--crop leaves nothing of the terrain. It is in the scenario's coordinates."));
    const double cellM = options.cellM.value_or(base.cellM);
    const Vec2 samples = (box.sizes() / cellM + Vec2::Constant(1 + 1e-6)).array().floor();
    if (!(cellM > 0 && samples.prod() <= maxBaseSamples))
        return fail(Text::tr("That would make more than 2^30 samples. Choose a part with --crop, "
                             "or a wider spacing with --cell."));
    return Lattice{box.min(), cellM, static_cast<int>(samples.x()), static_cast<int>(samples.y())};
}

Result<> writeHeights(GDALRasterBand& band, const Lattice& lattice, const Ground& ground,
                      const Progress& progress) {
    constexpr int side = 256;
    GroundReader reader(ground);
    const Lattice& base = ground.lattice();
    // Counted in base cells, so that the base grid's samples come out exact.
    const Vec2 first = (base.toCells(lattice.origin) * 1e6).array().round() / 1e6;
    const double step = lattice.cellM / base.cellM;
    for (int top = 0; top < lattice.rows; top += side) {
        RETURN_IF_FAILED(progress.report(1.0 * top / lattice.rows));
        for (int west = 0; west < lattice.columns; west += side) {
            Grid<float> block =
                makeGrid(std::min(side, lattice.columns - west), std::min(side, lattice.rows - top),
                         [&](int x, int y) {
                             return static_cast<float>(reader.heightAtCellsM(
                                 first + Vec2(west + x, lattice.rows - 1 - top - y) * step));
                         });
            if (band.RasterIO(GF_Write, west, top, block.width(), block.height(),
                              block.values().data(), block.width(), block.height(), GDT_Float32, 0,
                              0, nullptr) != CE_None)
                return {};
        }
    }
    return ground.base->checkReads();
}

/// A GeoTIFF of one band, which `write` fills.
Result<> writeGrid(const QString& path, const Lattice& lattice, const CoordinateSystem& system,
                   GDALDataType type, QStringList layout,
                   const std::function<Result<>(GDALRasterBand&)>& write) {
    layout << "TILED=YES"
           << "COMPRESS=DEFLATE"
           << "BIGTIFF=IF_SAFER";
    return replaceFile(path, [&](const QString& draft) -> Result<> {
        const GdalScope gdal;
        GDALDatasetUniquePtr file(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
            qUtf8Printable(draft), lattice.columns, lattice.rows, 1, type,
            toArguments(layout).List()));
        if (!file)
            return failToWrite(path, gdal.cause());
        GeoTransform::northUp(lattice).applyTo(*file);
        if (!system.isLocal())
            file->SetProjection(qUtf8Printable(system.wkt()));
        RETURN_IF_FAILED(write(*file->GetRasterBand(1)));
        file.reset();
        return gdal.failed() ? failToWrite(path, gdal.cause()) : Result<>();
    });
}

} // namespace

Result<> exportDem(const QString& path, const World& world, Time time,
                   const DemExportOptions& options, const Progress& progress) {
    const auto lattice = exportLattice(world.scenario().lattice(), options);
    RETURN_IF_FAILED(lattice);
    return writeGrid(path, *lattice, world.scenario().system, GDT_Float32, {"PREDICTOR=3"},
                     [&](GDALRasterBand& band) {
                         band.SetUnitType("m");
                         return writeHeights(band, *lattice, world.history().groundAt(time),
                                             progress);
                     });
}

Result<> exportViewshed(const QString& path, const World& world, Time time,
                        const ViewshedQuestion& question, const DemExportOptions& options,
                        const Progress& progress) {
    const auto lattice = exportLattice(world.scenario().lattice(), options);
    RETURN_IF_FAILED(lattice);
    auto viewshed = computeViewshed(world, time, question, *lattice, progress);
    RETURN_IF_FAILED(viewshed);
    Grid<std::uint8_t>& isSeen = viewshed->isSeen;
    isSeen.flipRows();
    return writeGrid(
        path, *lattice, world.scenario().system, GDT_Byte, {"ZLEVEL=1"}, [&](GDALRasterBand& band) {
            // A failure is reported when the file is closed.
            if (isSeen.width() > 0)
                std::ignore =
                    band.RasterIO(GF_Write, viewshed->first.x(),
                                  lattice->rows - viewshed->first.y() - isSeen.height(),
                                  isSeen.width(), isSeen.height(), isSeen.values().data(),
                                  isSeen.width(), isSeen.height(), GDT_Byte, 0, 0, nullptr);
            return Result<>();
        });
}

QByteArray meshAsObj(const Mesh& mesh) {
    QByteArray vertices = "# TerraStage: x east, y north, z up, in metres\n";
    QByteArray faces;
    std::vector<VertexIndex> numbers(mesh.vertices.size());
    VertexIndex written = 0;
    for (const Face& face : mesh.faces) {
        faces += 'f';
        for (const VertexIndex corner : face.corners) {
            if (numbers[corner] == 0) {
                numbers[corner] = ++written;
                vertices += 'v';
                for (const double coordinate : mesh.vertices[corner])
                    vertices += ' ' + QByteArray::number(coordinate, 'f', 6);
                vertices += '\n';
            }
            faces += ' ' + QByteArray::number(numbers[corner]);
        }
        faces += '\n';
    }
    return vertices + faces;
}

QByteArray graphAsJson(const World& world) {
    const std::vector<Scheduled>& schedule = world.schedule();
    QJsonArray nodes;
    for (const Scheduled& entry : schedule)
        nodes.append(QJsonObject{{"id", toText(entry.event->id)},
                                 {"time", toSeconds(entry.time)},
                                 {"end", toSeconds(entry.end())},
                                 {"type", infoOf(entry.event->type).name},
                                 {"parent", entry.event->phase.empty()
                                                ? QJsonValue()
                                                : QJsonValue(toText(entry.event->phase))},
                                 {"happens", entry.happens()},
                                 {"derived", entry.isDerived}});
    QJsonArray arcs;
    for (const EventGraph graph(world); const EventGraph::Arc& arc : graph.arcs())
        arcs.append(QJsonObject{{"from", toText(schedule[arc.from].event->id)},
                                {"to", toText(schedule[arc.to].event->id)},
                                {"kind", arc.kind == ArcKind::Overlap ? "overlap" : "trigger"}});
    return QJsonDocument(QJsonObject{{"nodes", nodes}, {"arcs", arcs}}).toJson();
}

} // namespace terrastage
