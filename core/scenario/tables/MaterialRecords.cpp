#include "core/geography/Gdal.h"
#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {
namespace {

const TableSpec regionSpec{"regions",
                           wkbMultiPolygon,
                           {{"material", OFTString},
                            {"name", OFTString},
                            {"paint_order", OFTReal},
                            {"hidden", OFTInteger, OFSTBoolean},
                            {"locked", OFTInteger, OFSTBoolean},
                            {uidColumn, OFTInteger64},
                            {"tree_density", OFTReal},
                            {"terrastage_source", OFTString}},
                           {},
                           false,
                           Identity::AutoNumbered};

const TableSpec materialSpec{"materials",
                             wkbNone,
                             {{"name", OFTString},
                              {"colour", OFTString},
                              {"finish", OFTString},
                              {"hardness", OFTReal},
                              {"density_kg_m3", OFTReal},
                              {"going", OFTReal},
                              {"emissivity", OFTReal}},
                             {"name"},
                             true};

const QStringList finishNames{"wild", "plain", "stony", "trees", "smooth", "water", "crops"};

/// Format 1 files from an editor in Chinese can hold a material's title in place of its name.
std::string materialNamed(const QString& stored, const std::vector<Material>& materials) {
    static const std::map<QString, std::string> namesOfTitles{
        {"土壤", "soil"},  {"沙地", "sand"},   {"黏土", "clay"}, {"岩石", "rock"},
        {"草地", "grass"}, {"森林", "forest"}, {"道路", "road"}, {"沼泽", "marsh"},
        {"积雪", "snow"},  {"水体", "water"}};
    const auto title = namesOfTitles.find(stored);
    return title != namesOfTitles.end() && !findMaterial(materials, stored) ? title->second
                                                                            : stored.toStdString();
}

double densityIn(const Record& record) {
    const double density = record.number("tree_density").value_or(1);
    return std::isnan(density) ? 1 : std::clamp(density, Region::minDensity, 1.0);
}

void setDensity(Record& record, double density) {
    record.setNumber("tree_density", density == 1 ? std::nullopt : std::optional(density));
}

Result<> readRegions(Tables& package, Scenario& scenario) {
    UidReader uids;
    return package.read(regionSpec, [&](const Record& record) -> Result<> {
        if (record.geometry())
            RETURN_IF_FAILED(checkVertices(*record.geometry()));
        scenario.regions.set(
            record.fid(),
            {record.geometry() ? Shape::fromOgr(*record.geometry()) : Shape(),
             materialNamed(record.text("material"), scenario.materials),
             record.number("paint_order").value_or(static_cast<double>(record.fid())),
             record.text("name"), record.flag("hidden", false), record.flag("locked", false),
             uids.next(record, std::to_string(record.fid())), densityIn(record),
             record.text("terrastage_source").toStdString()});
        return {};
    });
}

void writeRegion(Record& record, const Region& region) {
    record.setText("material", toText(region.material));
    record.setText("name", region.name);
    record.setNumber("paint_order", region.order);
    record.setFlag("hidden", region.hidden);
    record.setFlag("locked", region.locked);
    setDensity(record, region.density);
    record.setText("terrastage_source", toText(region.source));
    record.setGeometry(region.shape.toOgr());
}

void writeRegions(Tables& package, const Scenario& scenario) {
    package.write(regionSpec, scenario.system.wkt(),
                  writersByFid(package, regionSpec, scenario.regions, &writeRegion));
}

const TableSpec landUseSpec{
    "land_uses",
    wkbNone,
    {{"tag", OFTString}, {"material", OFTString}, {"tree_density", OFTReal}},
    {"tag"},
    true};

Result<> readLandUses(Tables& package, Scenario& scenario) {
    return package.read(landUseSpec, [&](const Record& record) {
        scenario.landUses.push_back({record.text("tag").trimmed().toStdString(),
                                     record.text("material").trimmed().toStdString(),
                                     densityIn(record)});
        return Result<>();
    });
}

void writeLandUses(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const LandUse& use : scenario.landUses) {
        appendRecord(writers, [&use](Record& record) {
            record.setText("tag", toText(use.tag));
            record.setText("material", toText(use.material));
            setDensity(record, use.density);
        });
    }
    package.write(landUseSpec, {}, writers);
}

Result<Material> readMaterial(const Record& record) {
    const QByteArray colour = QByteArray::fromHex(record.text("colour").toLatin1());
    const qsizetype finish = finishNames.indexOf(
        record.text("finish").isEmpty() ? "plain" : record.text("finish").toLower());
    Material material{.name = record.text("name").trimmed().toStdString()};
    if (material.name.empty() || colour.size() != 3)
        return fail(Text::tr("a material needs a name, and a colour such as #867454."));
    if (finish < 0)
        return fail(Text::tr("a finish is one of: %1.").arg(finishNames.join(", ")));
    std::ranges::copy(colour, material.colour.begin());
    material.finish = static_cast<Finish>(finish);
    material.hardness = record.number("hardness").value_or(material.hardness);
    material.densityKgM3 = record.number("density_kg_m3").value_or(material.densityKgM3);
    material.going = record.number("going").value_or(material.going);
    material.emissivity = record.number("emissivity").value_or(material.emissivity);
    if (!(material.hardness >= minHardness && material.hardness <= maxHardness))
        return fail(Text::tr("hardness is %1 to %2, not %3.")
                        .arg(minHardness)
                        .arg(maxHardness)
                        .arg(material.hardness));
    return material;
}

Result<> readMaterials(Tables& package, Scenario& scenario) {
    std::vector<Material> materials;
    RETURN_IF_FAILED(package.read(materialSpec, [&](const Record& record) {
        return readMaterial(record).map(
            [&](const Material& material) { materials.push_back(material); });
    }));
    if (!materials.empty())
        scenario.materials = materials;
    return {};
}

void writeMaterials(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Material& material : scenario.materials) {
        appendRecord(writers, [&material](Record& record) {
            record.setText("name", toText(material.name));
            record.setText(
                "colour",
                '#' + QByteArray(reinterpret_cast<const char*>(material.colour.data()), 3).toHex());
            record.setText("finish", finishNames[static_cast<int>(material.finish)]);
            record.setNumber("hardness", material.hardness);
            record.setNumber("density_kg_m3", material.densityKgM3);
            record.setNumber("going", material.going);
            record.setNumber("emissivity", material.emissivity);
        });
    }
    package.write(materialSpec, {}, writers);
}

std::size_t bytesOfRegions(const Edit& edit) {
    std::size_t sum = 0;
    for (const auto& [id, region] : edit.regions)
        if (region)
            region->shape.forEachEdge([&](const Vec2&, const Vec2&) { sum += sizeof(Vec2); });
    return sum;
}

const part::Keyed<&Edit::regions, &Scenario::regions> regionsPart;
const part::Whole<&Edit::landUses, &Scenario::landUses> landUsesPart;
const part::Whole<&Edit::materials, &Scenario::materials> materialsPart;

} // namespace

const ScenarioTable regionTable{regionSpec,   {&regionsPart}, true,          readRegions,
                                writeRegions, nullptr,        bytesOfRegions};
const ScenarioTable landUseChangeTable{
    landUseSpec, {&landUsesPart}, false, readLandUses, writeLandUses};
const ScenarioTable materialTable{
    materialSpec, {&materialsPart}, true, readMaterials, writeMaterials};

} // namespace terrastage
