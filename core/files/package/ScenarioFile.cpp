#include "core/files/package/ScenarioFile.h"

#include "core/files/SafeWrite.h"
#include "core/files/package/Header.h"
#include "core/files/package/PackageTiles.h"
#include "core/files/package/ScenarioTables.h"

#include <QFileInfo>

namespace terrastage {
namespace {

Result<Header> headerOf(GDALDataset& package) {
    PackageTables tables(package);
    return readHeader(tables);
}

Result<GDALDatasetUniquePtr> openPackage(const QString& path, unsigned access) {
    RETURN_IF_FAILED(checkReadable(path));
    const GdalScope gdal;
    const std::array<const char*, 2> drivers{"GPKG", nullptr};
    GDALDatasetUniquePtr package(GDALDataset::Open(
        qUtf8Printable(path), GDAL_OF_VECTOR | GDAL_OF_RASTER | access, drivers.data()));
    if (package)
        return package;
    if (access == GDAL_OF_UPDATE)
        return failToWrite(path, QFileInfo(path).isWritable() ? gdal.cause()
                                                              : Text::tr("you have no permission"));
    if (gdal.failed())
        return fail(Text::tr("%1 cannot be opened: %2.").arg(path, gdal.cause()));
    return fail(
        Text::tr("%1 is not a scenario. Scenarios are GeoPackage files that TerraStage has made.")
            .arg(path));
}

Result<Scenario> readTables(GDALDataset& package, const Header& header,
                            std::shared_ptr<const BaseGround> base) {
    Scenario scenario(std::move(base), header.system);
    scenario.settings = header.settings;
    for (PackageTables tables(package); const ScenarioTable* table : scenarioTables)
        RETURN_IF_FAILED(table->read(tables, scenario));
    return scenario;
}

Result<> writeTables(GDALDatasetUniquePtr package, const QString& path, const Scenario& scenario) {
    const GdalScope gdal;
    PackageTables tables(*package);
    package->StartTransaction();
    if (!gdal.failed())
        writeHeader(tables, scenario);
    for (const ScenarioTable* table : scenarioTables)
        if (!gdal.failed())
            table->write(tables, scenario);
    const bool isSaved = !gdal.failed() && package->CommitTransaction() == OGRERR_NONE;
    if (!isSaved)
        package->RollbackTransaction();
    package.reset();
    if (isSaved)
        return {};
    if (gdal.cause().contains("locked"))
        return failToWrite(path, Text::tr("another program is using it"));
    return failToWrite(path, gdal.cause().contains("disk I/O")
                                 ? Text::tr("the disk is full, or has failed")
                                 : gdal.cause());
}

/// SQLite would apply an old file's journal to a new file of the same name.
void removeJournals(const QString& path) {
    for (const char* suffix : {"-journal", "-wal", "-shm"})
        QFile::remove(path + suffix);
}

bool holdsBase(const QString& path, const BaseGround& base) {
    const auto package = openPackage(path, GDAL_OF_READONLY);
    const auto header =
        package.and_then([](const GDALDatasetUniquePtr& open) { return headerOf(*open); });
    return header && header->base.hash == base.facts().hash && !QFile::exists(path + "-wal");
}

} // namespace

Result<Scenario> openScenario(const QString& path) {
    const GdalScope gdal;
    if (QFile::exists(path + "-journal"))
        static_cast<void>(
            openPackage(path, GDAL_OF_UPDATE)); // if this fails, the next line says why
    const auto package = openPackage(path, GDAL_OF_READONLY);
    RETURN_IF_FAILED(package);
    const auto read = [&]() -> Result<Scenario> {
        const auto header = headerOf(**package);
        RETURN_IF_FAILED(header);
        auto tiles = openPackageTiles(path, header->base.lattice);
        RETURN_IF_FAILED(tiles);
        return readTables(**package, *header,
                          std::make_shared<const BaseGround>(header->base, std::move(*tiles)));
    };
    return read().or_else(
        [&](const Error& error) -> Result<Scenario> { return failAt(path, error); });
}

Result<> createScenarioFile(const QString& path, const Scenario& scenario, const Progress& progress,
                            const QString& copyOf) {
    return replaceFile(path, [&](const QString& draft) -> Result<> {
        const GdalScope gdal;
        const bool isCopied =
            !copyOf.isEmpty() && holdsBase(copyOf, *scenario.base) && QFile::copy(copyOf, draft) &&
            QFile::setPermissions(draft, QFile::permissions(draft) | QFile::WriteOwner);
        auto package = isCopied
                           ? openPackage(draft, GDAL_OF_UPDATE)
                           : createPackage(draft, scenario.base, scenario.system.wkt(), progress);
        RETURN_IF_FAILED(package);
        RETURN_IF_FAILED(writeTables(std::move(*package), draft, scenario));
        if (QFile::exists(path + "-journal"))
            static_cast<void>(openPackage(path, GDAL_OF_UPDATE));
        removeJournals(path);
        return {};
    });
}

Result<> saveScenario(const QString& path, const Scenario& scenario) {
    const GdalScope gdal;
    auto package = openPackage(path, GDAL_OF_UPDATE);
    RETURN_IF_FAILED(package);
    const auto header = headerOf(**package);
    if (!header)
        return failAt(path, header.error());
    if (header->base.hash != scenario.base->facts().hash)
        return failToWrite(
            path,
            Text::tr(
                "it has been replaced by a scenario on other ground. Save under another name"));
    return writeTables(std::move(*package), path, scenario);
}

Result<> checkNotScenario(const QString& output, const QString& scenarioPath) {
    const QFileInfo file(output);
    const QFileInfo scenario(scenarioPath);
    if (!output.isEmpty() &&
        (file.exists() ? file == scenario : file.absoluteFilePath() == scenario.absoluteFilePath()))
        return fail(Text::tr("%1 is the scenario itself. Write to another file.").arg(output));
    return {};
}

Result<> writeRecoveryFile(const QString& path, const Scenario& scenario) {
    return replaceFile(path, [&](const QString& draft) -> Result<> {
        const GdalScope gdal;
        GDALDatasetUniquePtr package(GetGDALDriverManager()->GetDriverByName("GPKG")->Create(
            qUtf8Printable(draft), 0, 0, 0, GDT_Unknown, nullptr));
        if (!package)
            return failToWrite(draft, gdal.cause());
        return writeTables(std::move(package), draft, scenario);
    });
}

Result<Scenario> readRecoveryFile(const QString& path,
                                  const std::shared_ptr<const BaseGround>& base) {
    const GdalScope gdal;
    const auto package = openPackage(path, GDAL_OF_READONLY);
    RETURN_IF_FAILED(package);
    const auto header = headerOf(**package);
    if (!header)
        return failAt(path, header.error());
    if (header->base.hash != base->facts().hash)
        return fail(Text::tr("%1 holds work on other ground than this scenario's.").arg(path));
    return readTables(**package, *header, base);
}

} // namespace terrastage
