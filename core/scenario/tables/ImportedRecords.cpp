#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {
namespace {

const TableSpec importedSpec{
    "terrastage_imported", wkbNone, {{"layer", OFTString}, {"ids", OFTString}}, {"layer"}};

Result<> readImportedIds(Tables& package, Scenario& scenario) {
    return package.read(importedSpec, [&](const Record& record) {
        scenario.importedIds[record.text("layer").toStdString()] = record.text("ids").toUtf8();
        return Result<>();
    });
}

void writeImportedIds(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const auto& entry : scenario.importedIds) {
        appendRecord(writers, [&entry](Record& record) {
            record.setText("layer", toText(entry.first));
            record.setText("ids", QString::fromUtf8(entry.second));
        });
    }
    package.write(importedSpec, {}, writers);
}

const part::Whole<&Edit::importedIds, &Scenario::importedIds> importedPart;

} // namespace

const ScenarioTable importedTable{
    importedSpec, {&importedPart}, false, readImportedIds, writeImportedIds};

} // namespace terrastage
