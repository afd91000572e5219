#include "core/files/package/ScenarioFile.h"

#include "core/basics/UnusedPath.h"
#include "core/files/SafeWrite.h"
#include "core/files/package/PackageTiles.h"
#include "core/scenario/Sizing.h"
#include "core/scenario/tables/Header.h"
#include "core/scenario/tables/ScenarioTables.h"
#include "core/scenario/takes/Archive.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <ogrsf_frmts.h>

namespace terrastage {
namespace {

const TableSpec originalSpec{"terrastage_originals", wkbNone, {{"rows", OFTBinary}}};

void execute(GDALDataset& package, const char* statement) {
    if (OGRLayer* rows = package.ExecuteSQL(statement, nullptr, nullptr))
        package.ReleaseResultSet(rows);
}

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

Result<std::shared_ptr<const BaseGround>> openBase(GDALDataset& package, const QString& path) {
    const auto header = headerOf(package);
    RETURN_IF_FAILED(header);
    auto tiles = openPackageTiles(path, header->base.lattice);
    RETURN_IF_FAILED(tiles);
    return std::make_shared<const BaseGround>(header->base, std::move(*tiles));
}

Result<Scenario> readTables(GDALDataset& package, std::shared_ptr<const BaseGround> base) {
    const auto header = headerOf(package);
    RETURN_IF_FAILED(header);
    if (header->base.hash != base->facts().hash)
        return fail(Text::tr("it holds work on other ground than this scenario's."));
    Scenario scenario(std::move(base), header->system);
    for (PackageTables tables(package); const ScenarioTable* table : scenarioTables)
        RETURN_IF_FAILED(table->read(tables, scenario));
    RETURN_IF_FAILED(checkRevisions(scenario));
    return scenario;
}

Result<Scenario> readMigrated(GDALDataset& package, std::shared_ptr<const BaseGround> base,
                              const Scenario* earlier) {
    auto scenario = readTables(package, std::move(base));
    if (scenario) {
        applyMunitions(*scenario);
        migrateTakes(*scenario, earlier);
    }
    return scenario;
}

tl::unexpected<Error> failToSave(const QString& path, const GdalScope& gdal) {
    if (gdal.cause().contains("locked"))
        return failToWrite(path, Text::tr("another program is using it"));
    return failToWrite(path, gdal.cause().contains("disk I/O")
                                 ? Text::tr("the disk is full, or has failed")
                                 : gdal.cause());
}

/// Starts a transaction that holds the write lock.
Result<> lockForWriting(GDALDataset& package, const QString& path, const Progress& waiting) {
    const auto readersGetLonger =
        qScopeGuard([&] { execute(package, "PRAGMA busy_timeout = 60000"); });
    execute(package, "PRAGMA busy_timeout = 100");
    for (const QDeadlineTimer patience(std::chrono::minutes(5));;) {
        const GdalScope gdal;
        // GDAL's transactions take the lock only at their first write.
        package.StartTransaction();
        execute(package, "DELETE FROM gpkg_contents WHERE 0");
        if (!gdal.failed())
            return {};
        package.RollbackTransaction();
        if (!gdal.cause().contains("locked") || patience.hasExpired())
            return failToSave(path, gdal);
        RETURN_IF_FAILED(waiting.report(0));
    }
}

/// Ends the transaction that the package is in, and closes it.
Result<> commitTables(GDALDatasetUniquePtr package, const QString& path, const Scenario& scenario) {
    const GdalScope gdal;
    PackageTables tables(*package);
    for (const ScenarioTable* table : scenarioTables)
        if (!gdal.failed())
            table->write(tables, scenario);

    // GDAL drops a table's triggers while it writes, and would put them back only on closing, when
    // another writer may have the lock.
    for (OGRLayer* layer : package->GetLayers())
        if (!gdal.failed())
            layer->SyncToDisk();

    const bool isSaved = !gdal.failed() && package->CommitTransaction() == OGRERR_NONE;
    if (!isSaved)
        package->RollbackTransaction();
    package.reset();
    return isSaved ? Result<>() : failToSave(path, gdal);
}

bool holdsBase(const QString& path, const BaseGround& base) {
    const auto package = openPackage(path, GDAL_OF_READONLY);
    const auto header =
        package.and_then([](const GDALDatasetUniquePtr& open) { return headerOf(*open); });
    return header && header->base.hash == base.facts().hash && !QFile::exists(path + "-wal");
}

} // namespace

Result<Scenario> openScenario(const QString& path, const Scenario* earlier) {
    const GdalScope gdal;
    if (QFile::exists(path + "-journal"))
        static_cast<void>(
            openPackage(path, GDAL_OF_UPDATE)); // if this fails, the next line says why
    const auto package = openPackage(path, GDAL_OF_READONLY);
    RETURN_IF_FAILED(package);
    const auto read = [&](const std::shared_ptr<const BaseGround>& base) {
        (*package)->StartTransaction(); // so that all tables are of one save
        const auto end = qScopeGuard([&] { (*package)->RollbackTransaction(); });
        return readMigrated(**package, base, earlier);
    };
    return openBase(**package, path)
        .and_then(read)
        .or_else([&](const Error& error) -> Result<Scenario> { return failAt(path, error); });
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
        (*package)->StartTransaction();
        return commitTables(std::move(*package), draft, scenario);
    });
}

Result<std::unique_ptr<ScenarioTransaction>>
ScenarioTransaction::begin(const QString& path, std::shared_ptr<const BaseGround> base,
                           const Progress& waiting) {
    const GdalScope gdal;
    auto package = openPackage(path, GDAL_OF_UPDATE);
    RETURN_IF_FAILED(package);
    const auto ground = base ? std::move(base) : openBase(**package, path);
    if (!ground)
        return failAt(path, ground.error());
    RETURN_IF_FAILED(lockForWriting(**package, path, waiting));

    auto transaction = std::make_unique<ScenarioTransaction>();
    transaction->m_path = path;
    transaction->m_base = *ground;
    transaction->m_package = std::move(*package);
    const auto header = headerOf(*transaction->m_package);
    if (!header)
        return failAt(path, header.error());
    if (header->base.hash != (*ground)->facts().hash)
        return failToWrite(
            path,
            Text::tr(
                "it has been replaced by a scenario on other ground. Save under another name"));
    return transaction;
}

ScenarioTransaction::~ScenarioTransaction() {
    const GdalScope gdal;
    if (m_package)
        m_package->RollbackTransaction();
    m_package.reset();
}

Result<Scenario> ScenarioTransaction::read(const Scenario* earlier) const {
    return readMigrated(*m_package, m_base, earlier)
        .or_else([&](const Error& error) -> Result<Scenario> { return failAt(m_path, error); });
}

Result<QString> ScenarioTransaction::keepAside(const Error& cause) {
    const QString aside = unusedPath(m_path + ".unsent.gpkg");
    m_copied.setFileName(m_path);
    RETURN_IF_FAILED(replaceFile(aside, [&](const QString& draft) -> Result<> {
        if (QFile::exists(m_path + "-wal") && !QFile::copy(m_path + "-wal", draft + "-wal"))
            return failToWrite(draft, qt_error_string());
        return copyInto(draft, m_copied);
    }));
    return cause.message + ' ' +
           Text::tr("What another program changed in it is kept in %1.").arg(aside);
}

Result<> ScenarioTransaction::commit(const Scenario& scenario) {
    return commitTables(std::move(m_package), m_path, scenario);
}

Result<> saveScenario(const QString& path, const Scenario& scenario) {
    return ScenarioTransaction::begin(path, scenario.base).and_then([&](const auto& transaction) {
        return transaction->commit(scenario);
    });
}

bool isScenarioFile(const QString& path) {
    const GdalScope gdal;
    const auto package = QFileInfo(path).isFile() ? openPackage(path, GDAL_OF_READONLY) : fail({});
    // One that a crash left in the middle of a save cannot be opened for reading.
    return package ? (*package)->GetLayerByName("terrastage") != nullptr
                   : QFileInfo(path).isFile() && QFile::exists(path + "-journal");
}

Result<> writeRecoveryFile(const QString& path, const Recovery& recovery) {
    return replaceFile(path, [&](const QString& draft) -> Result<> {
        const GdalScope gdal;
        GDALDatasetUniquePtr package(GetGDALDriverManager()->GetDriverByName("GPKG")->Create(
            qUtf8Printable(draft), 0, 0, 0, GDT_Unknown, nullptr));
        if (!package)
            return failToWrite(draft, gdal.cause());
        package->StartTransaction();
        PackageTables(*package).write(
            originalSpec, {},
            {{1, [&](Record& record) { record.setBlob("rows", recovery.originals); }}});
        if (gdal.failed())
            return failToSave(draft, gdal);
        return commitTables(std::move(package), draft, recovery.scenario);
    });
}

Result<Recovery> readRecoveryFile(const QString& path,
                                  const std::shared_ptr<const BaseGround>& base) {
    const GdalScope gdal;
    const auto package = openPackage(path, GDAL_OF_READONLY);
    RETURN_IF_FAILED(package);
    auto scenario = readTables(**package, base);
    if (!scenario)
        return failAt(path, scenario.error());
    Recovery recovery{std::move(*scenario)};
    RETURN_IF_FAILED(PackageTables(**package).read(originalSpec, [&](const Record& record) {
        recovery.originals = record.blob("rows");
        return Result<>();
    }));
    return recovery;
}

} // namespace terrastage
