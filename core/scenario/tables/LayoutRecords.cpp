#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

// How the author has arranged the timeline and the graph. None of it changes what happens.

namespace {

const TableSpec laneSpec{"lanes", wkbNone, {{"name", OFTString}}, {"name"}, true};
const TableSpec graphSpec{
    "terrastage_graph",
    wkbNone,
    {{"node", OFTString}, {"note", OFTString}, {"x", OFTReal}, {"y", OFTReal}},
    {"node", "note"},
    true};

Result<> readLanes(Tables& package, Scenario& scenario) {
    return package.read(laneSpec, [&](const Record& record) {
        if (const QString name = record.text("name");
            !name.isEmpty() && std::ranges::count(scenario.lanes, name) == 0)
            scenario.lanes.push_back(name);
        return Result<>();
    });
}

void writeLanes(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const QString& name : scenario.lanes)
        appendRecord(writers, [&name](Record& record) { record.setText("name", name); });
    package.write(laneSpec, {}, writers);
}

Result<> readGraphItems(Tables& package, Scenario& scenario) {
    return package.read(graphSpec, [&](const Record& record) {
        const auto pixels = [&](const char* column) {
            const double value = record.number(column).value_or(0);
            return std::abs(value) < 1e7 ? value : 0;
        };
        scenario.graphItems.push_back(
            {record.text("node").toStdString(), {pixels("x"), pixels("y")}, record.text("note")});
        return Result<>();
    });
}

void writeGraphItems(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const GraphItem& item : scenario.graphItems) {
        appendRecord(writers, [&item](Record& record) {
            record.setText("node", toText(item.node));
            record.setText("note", item.note);
            record.setNumber("x", item.place.x());
            record.setNumber("y", item.place.y());
        });
    }
    package.write(graphSpec, {}, writers);
}

void followGraphItems(const Scenario& scenario, const Renames& renames, Edit& edit) {
    changeEach(scenario.graphItems, edit.graphItems,
               [&](GraphItem& item) { item.node = renames.of("events", item.node); });
}

void followGraphRow(Record& record, const Renames& renames) {
    followColumn(record, "node", "events", renames);
}

const part::Whole<&Edit::lanes, &Scenario::lanes> lanesPart;
const part::Whole<&Edit::graphItems, &Scenario::graphItems> graphPart;

} // namespace

const ScenarioTable laneTable{laneSpec, {&lanesPart}, false, readLanes, writeLanes};
const ScenarioTable graphTable{.spec = graphSpec,
                               .parts = {&graphPart},
                               .isPlan = false,
                               .read = readGraphItems,
                               .write = writeGraphItems,
                               .follow = followGraphItems,
                               .followInRow = followGraphRow};

} // namespace terrastage
