#include "core/basics/Inflate.h"
#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {
namespace {

const TableSpec rasterSpec{"terrastage_rasters",
                           wkbNone,
                           {{"name", OFTString},
                            {"x", OFTReal},
                            {"y", OFTReal},
                            {"cell_m", OFTReal},
                            {"width", OFTInteger},
                            {"hash", OFTString},
                            {"materials", OFTString},
                            {"data", OFTBinary}},
                           {"name"}};

template <class T>
Result<Raster<T>> readRaster(const Record& record) {
    const QByteArray bytes = inflated(record.blob("data"));
    const double columns = record.number("width").value_or(0);
    const int width = columns >= 1 && columns <= 1e9 ? static_cast<int>(columns) : 0;
    const Vec2 origin(record.number("x").value_or(0), record.number("y").value_or(0));
    const double cellM = record.number("cell_m").value_or(0);
    const qsizetype rowBytes = width * qsizetype{sizeof(T)};
    const bool isOnEarth = cellM >= 1e-3 && cellM <= 1e6 && origin.norm() < 1e9;
    if (width < 1 || bytes.isEmpty() || bytes.size() % rowBytes != 0 || !isOnEarth)
        return fail(Text::tr("the raster is damaged."));
    Grid<T> values(width, static_cast<int>(bytes.size() / rowBytes));
    std::memcpy(values.values().data(), bytes.constData(), bytes.size());
    return Raster<T>(origin, cellM, std::move(values));
}

template <class T>
void writeRaster(Record& record, const QString& name, const Raster<T>& raster) {
    // Compressing is slow, so skip it where the file has these values already.
    const QString hash = QString::number(raster.hash, 16);
    if (record.text("hash") != hash)
        record.setBlob("data",
                       qCompress(reinterpret_cast<const uchar*>(raster.values.values().data()),
                                 static_cast<qsizetype>(raster.values.values().size_bytes()), 3));
    record.setText("name", name);
    record.setText("hash", hash);
    record.setNumber("x", raster.lattice.origin.x());
    record.setNumber("y", raster.lattice.origin.y());
    record.setNumber("cell_m", raster.lattice.cellM);
    record.setNumber("width", raster.lattice.columns);
}

Result<> readLandCover(const Record& record, Scenario& scenario) {
    auto classes = readRaster<std::uint8_t>(record);
    RETURN_IF_FAILED(classes);
    LandCover landCover{std::move(*classes), {}};
    for (const QString& name : record.text("materials").split('\n'))
        landCover.materials.push_back(name.toStdString());
    if (landCover.materials.size() > 255 ||
        std::ranges::max(landCover.classes.values.values()) > landCover.materials.size())
        return fail(Text::tr("the land cover's classes do not match its list of materials."));
    scenario.landCover = std::make_shared<const LandCover>(std::move(landCover));
    return {};
}

Result<> readRasters(Tables& package, Scenario& scenario) {
    return package.read(rasterSpec, [&](const Record& record) -> Result<> {
        if (record.text("name") == "land_cover")
            return readLandCover(record, scenario);
        return readRaster<Texel>(record).map([&](Raster<Texel> picture) {
            if (record.text("name") == "puffs")
                scenario.puffAtlas = std::make_shared<const Raster<Texel>>(std::move(picture));
            else
                scenario.drape = std::make_shared<const Drape>(std::move(picture));
        });
    });
}

void writeRasters(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    if (scenario.landCover) {
        writers[1] = [&](Record& record) {
            QStringList names;
            for (const std::string& name : scenario.landCover->materials)
                names.append(toText(name));
            record.setText("materials", names.join('\n'));
            writeRaster(record, "land_cover", scenario.landCover->classes);
        };
    }
    if (scenario.drape)
        writers[2] = [&](Record& record) {
            writeRaster(record, "drape", scenario.drape->finest());
        };
    if (scenario.puffAtlas)
        writers[3] = [&](Record& record) { writeRaster(record, "puffs", *scenario.puffAtlas); };
    package.write(rasterSpec, {}, writers);
}

std::size_t bytesOfRasters(const Edit& edit) {
    std::size_t sum = 0;
    if (edit.landCover && *edit.landCover)
        sum += (*edit.landCover)->classes.values.values().size_bytes();
    if (edit.puffAtlas && *edit.puffAtlas)
        sum += (*edit.puffAtlas)->values.values().size_bytes();
    if (edit.drape && *edit.drape)
        sum += (*edit.drape)->finest().values.values().size_bytes() * 4 / 3;
    return sum;
}

const part::Whole<&Edit::landCover, &Scenario::landCover> landCoverPart("land_cover");
const part::Whole<&Edit::drape, &Scenario::drape> drapePart("drape");
const part::Whole<&Edit::puffAtlas, &Scenario::puffAtlas> puffAtlasPart("puffs");

} // namespace

const ScenarioTable rasterTable{rasterSpec,    {&landCoverPart, &drapePart, &puffAtlasPart},
                                true,          readRasters,
                                writeRasters,  nullptr,
                                bytesOfRasters};

} // namespace terrastage
