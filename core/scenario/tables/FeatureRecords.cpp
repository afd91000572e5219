#include "core/geography/Gdal.h"
#include "core/scenario/FeatureTables.h"
#include "core/scenario/tables/Choices.h"
#include "core/scenario/tables/Part.h"
#include "core/scenario/tables/PointRecords.h"
#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

namespace {

constexpr const char* sourceColumn = "terrastage_source";

TableSpec featureSpec(const char* name, OGRwkbGeometryType geometry,
                      std::vector<ColumnSpec> columns, bool isIndexed) {
    columns.insert(columns.begin(), {"name", OFTString});
    columns.insert(columns.end(), {{sourceColumn, OFTString}, {uidColumn, OFTInteger64}});
    return {name, geometry, std::move(columns), {}, false, Identity::AutoNumbered, isIndexed};
}

const TableSpec lineSpec = featureSpec("lines", wkbLineString,
                                       {{"kind", OFTString},
                                        {"width_m", OFTReal},
                                        {"curved", OFTInteger, OFSTBoolean},
                                        {"structure", OFTString}},
                                       true);
const TableSpec buildingSpec =
    featureSpec("buildings", wkbMultiPolygon,
                {{"storeys", OFTInteger}, {"height_m", OFTReal}, {"roof", OFTString}}, true);
const TableSpec shapingSpec = featureSpec("shaping", wkbLineString,
                                          {{"kind", OFTString},
                                           {"width_m", OFTReal},
                                           {"amount_m", OFTReal},
                                           {"height_m", OFTReal},
                                           {"end_height_m", OFTReal},
                                           {"stroke_order", OFTReal},
                                           {"hidden", OFTInteger, OFSTBoolean}},
                                          false);
const TableSpec placeNameSpec = featureSpec("place_names", wkbPoint, {}, false);

/// None for what is not one line.
std::vector<Vec2> pointsIn(const Record& record) {
    std::vector<Vec2> points;
    const std::unique_ptr<OGRGeometry> line(
        record.geometry() ? OGRGeometryFactory::forceToLineString(record.geometry()->clone())
                          : nullptr);
    if (line && wkbFlatten(line->getGeometryType()) == wkbLineString)
        for (const OGRPoint& point : *line->toLineString())
            points.emplace_back(point.getX(), point.getY());
    return points;
}

/// What a GIS drew stays as it is until it is changed.
void writePoints(Record& record, const std::vector<Vec2>& points) {
    if (points == pointsIn(record))
        return;
    auto line = std::make_unique<OGRLineString>();
    for (const Vec2& point : points)
        line->addPoint(point.x(), point.y());
    record.setGeometry(std::move(line));
}

double numberIn(const Record& record, const char* column, double otherwise) {
    const double value = record.number(column).value_or(otherwise);
    return std::isnan(value) ? otherwise : value;
}

Result<> readOwn(const Record& record, MapLine& line) {
    RETURN_IF_FAILED(readChoice(record, "kind", lineKindNames(), line.kind));
    line.points = pointsIn(record);
    line.widthM = numberIn(record, "width_m", infoOf(line.kind).widthM);
    line.isCurved = record.flag("curved", false);
    return readChoice(record, "structure", structureNames, line.structure);
}

void writeOwn(Record& record, const MapLine& line) {
    record.setText("kind", infoOf(line.kind).name);
    record.setNumber("width_m", line.widthM);
    record.setFlag("curved", line.isCurved);
    writeChoice(record, "structure", structureNames, line.structure);
    writePoints(record, line.points);
}

Result<> readOwn(const Record& record, Building& building) {
    building.shape = record.geometry() ? Shape::fromOgr(*record.geometry()) : Shape();
    building.storeys = static_cast<int>(std::clamp(numberIn(record, "storeys", 0), -1.0, 1e6));
    building.heightM = numberIn(record, "height_m", 0);
    return readChoice(record, "roof", roofNames, building.roof);
}

void writeOwn(Record& record, const Building& building) {
    const auto unlessZero = [](double value) {
        return value == 0 ? std::nullopt : std::optional(value);
    };
    record.setNumber("storeys", unlessZero(building.storeys));
    record.setNumber("height_m", unlessZero(building.heightM));
    writeChoice(record, "roof", roofNames, building.roof);
    record.setGeometry(building.shape.toOgr());
}

Result<> readOwn(const Record& record, Shaping& shaping) {
    shaping.points = pointsIn(record);
    shaping.widthM = numberIn(record, "width_m", shaping.widthM);
    shaping.amountM = numberIn(record, "amount_m", shaping.amountM);
    shaping.heightM = numberIn(record, "height_m", 0);
    shaping.endHeightM = numberIn(record, "end_height_m", 0);
    shaping.order = numberIn(record, "stroke_order", static_cast<double>(record.fid()));
    shaping.hidden = record.flag("hidden", false);
    return readChoice(record, "kind", shapingNames, shaping.kind);
}

void writeOwn(Record& record, const Shaping& shaping) {
    writeChoice(record, "kind", shapingNames, shaping.kind);
    record.setNumber("width_m", shaping.widthM);
    record.setNumber("amount_m", shaping.amountM);
    record.setNumber("height_m", shaping.heightM);
    record.setNumber("end_height_m", shaping.endHeightM);
    record.setNumber("stroke_order", shaping.order);
    record.setFlag("hidden", shaping.hidden);
    writePoints(record, shaping.points);
}

Result<> readOwn(const Record& record, PlaceName& name) {
    // One with no point lies far off, where it is reported; it must still equal itself.
    name.position = positionOf(record.geometry()).allFinite() ? positionOf(record.geometry())
                                                              : Vec2::Constant(-1e10);
    return {};
}

void writeOwn(Record& record, const PlaceName& name) {
    if (name.position.x() > -1e10)
        setPosition(record, name.position);
}

double lengthM(const MapLine& line) {
    return lengthOf(line.points);
}
double lengthM(const Feature& /*other*/) {
    return 0;
}

/// The description of one kind's table.
template <const auto& Table, const TableSpec& Spec>
class FeatureRecords {
    using Thing = typename std::remove_reference_t<decltype(std::declval<Edit>().*
                                                            Table.edited)>::mapped_type::value_type;

public:
    static ScenarioTable describe() {
        static const part::Keyed<Table.edited, Table.things> part;
        return {Spec, {&part}, true, read, write, check, bytesIn};
    }

private:
    static Result<> read(Tables& package, Scenario& scenario) {
        UidReader uids;
        double sumM = 0;
        return package.read(Spec, [&](const Record& record) -> Result<> {
            if (record.geometry())
                RETURN_IF_FAILED(checkVertices(*record.geometry()));
            Thing thing;
            thing.name = record.text("name");
            thing.source = record.text(sourceColumn).toStdString();
            thing.uid = uids.next(record, std::to_string(record.fid()));
            RETURN_IF_FAILED(readOwn(record, thing));
            if ((scenario.*Table.things).size() == Table.maxCount ||
                (sumM += lengthM(thing)) > maxLineLengthM)
                return tl::unexpected(tooManyFeatures());
            (scenario.*Table.things).set(record.fid(), std::move(thing));
            return {};
        });
    }

    static void write(Tables& package, const Scenario& scenario) {
        package.write(Spec, scenario.system.wkt(),
                      writersByFid(package, Spec, scenario.*Table.things,
                                   [](Record& record, const Thing& thing) {
                                       record.setText("name", thing.name);
                                       record.setText(sourceColumn, toText(thing.source));
                                       writeOwn(record, thing);
                                   }));
    }

    static Result<> check(const Scenario& scenario, const Edit& edit) {
        const auto& present = scenario.*Table.things;
        std::size_t count = present.size();
        double addedM = 0;
        for (const auto& [id, thing] : edit.*Table.edited) {
            const Thing* old = present.contains(id) ? &present.at(id) : nullptr;
            count = count + (thing ? 1 : 0) - (old ? 1 : 0);
            addedM += (thing ? lengthM(*thing) : 0) - (old ? lengthM(*old) : 0);
            // One that another program left faulty can still be mended field by field.
            if (const Result<> sound =
                    thing ? checkFeature(*thing, scenario.lattice()) : Result<>();
                !sound && (!old || checkFeature(*old, scenario.lattice())))
                return failAt(titleOf(id, *thing), sound.error());
        }
        if (addedM > 0)
            for (const auto& [id, thing] : present)
                addedM += lengthM(thing);
        return count > Table.maxCount || addedM > maxLineLengthM ? tl::unexpected(tooManyFeatures())
                                                                 : Result<>();
    }

    static std::size_t bytesIn(const Edit& edit) {
        constexpr std::size_t usualGeometryBytes = 320;
        return (edit.*Table.edited).size() * (sizeof(Thing) + usualGeometryBytes);
    }
};

} // namespace

Error tooManyFeatures() {
    return {Text::tr("a scenario holds at most 1,000,000 buildings, 250,000 lines of 50,000 km in "
                     "all, and 10,000 strokes of shaping. Use a smaller terrain.")};
}

const ScenarioTable lineTable = FeatureRecords<lineFeatures, lineSpec>::describe();
const ScenarioTable buildingTable = FeatureRecords<buildingFeatures, buildingSpec>::describe();
const ScenarioTable shapingTable = FeatureRecords<shapingFeatures, shapingSpec>::describe();
const ScenarioTable placeNameTable = FeatureRecords<nameFeatures, placeNameSpec>::describe();

} // namespace terrastage
