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
                            {uidColumn, OFTInteger64}},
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

const QStringList finishNames{"wild", "plain", "stony", "trees", "smooth", "water"};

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
             uids.next(record, std::to_string(record.fid()))});
        return {};
    });
}

void writeRegions(Tables& package, const Scenario& scenario) {
    std::map<RegionId, Uid> stored;
    UidReader uids;
    static_cast<void>(package.read(regionSpec, [&](const Record& record) -> Result<> {
        stored[record.fid()] = uids.next(record, std::to_string(record.fid()));
        return {};
    }));
    RecordWriters writers;
    for (const auto& entry : scenario.regions) {
        writers.emplace(entry.first, [&entry, &stored](Record& record) {
            const auto& [id, region] = entry;
            const std::string name = std::to_string(id);
            if (uidOf(name, stored[id]) != uidOf(name, region.uid)) // the row was a deleted one's
                record.clear();
            setUid(record, name, region.uid);
            record.setText("material", toText(region.material));
            record.setText("name", region.name);
            record.setNumber("paint_order", region.order);
            record.setFlag("hidden", region.hidden);
            record.setFlag("locked", region.locked);
            record.setGeometry(region.shape.toOgr());
        });
    }
    package.write(regionSpec, scenario.system.wkt(), writers);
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
const part::Whole<&Edit::materials, &Scenario::materials> materialsPart;

} // namespace

const ScenarioTable regionTable{regionSpec,   {&regionsPart}, true,          readRegions,
                                writeRegions, nullptr,        bytesOfRegions};
const ScenarioTable materialTable{
    materialSpec, {&materialsPart}, true, readMaterials, writeMaterials};

} // namespace terrastage
