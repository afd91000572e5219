#pragma once

#include "core/geography/Gdal.h"
#include "core/scenario/Scenario.h"

#include <QFile>

namespace terrastage {

/// Rolls back a save that was cut short. The elevation is read later, as it is needed. See
/// `migrateTakes` for `earlier`.
Result<Scenario> openScenario(const QString& path, const Scenario* earlier = nullptr);

/// Writes a whole new file, and only then lets it replace any old one. If `copyOf` names the file
/// that the scenario came from, the tables and columns that we do not know come along.
Result<> createScenarioFile(const QString& path, const Scenario& scenario,
                            const Progress& progress = {}, const QString& copyOf = {});

/// Holds a scenario file's write lock, so that nothing changes between reading and writing it.
/// Without a commit it leaves the file as it was. Do not open the file in any other way meanwhile:
/// a process that closes one descriptor of a file loses all its locks on it.
class ScenarioTransaction {
public:
    /// Waits until other writers are done. Given a base, the file must be on that ground.
    static Result<std::unique_ptr<ScenarioTransaction>>
    begin(const QString& path, std::shared_ptr<const BaseGround> base,
          const Progress& waiting = {});
    ~ScenarioTransaction();

    Result<Scenario> read(const Scenario* earlier = nullptr) const;
    /// Copies a file that `read` refuses, under a name not yet in use. Gives a remark for the user.
    Result<QString> keepAside(const Error& cause);
    /// The file is then the old one or the new one, whatever happens.
    Result<> commit(const Scenario& scenario);

private:
    QString m_path;
    std::shared_ptr<const BaseGround> m_base;
    QFile m_copied; ///< Stays open until the lock is no longer needed.
    GDALDatasetUniquePtr m_package;
};

/// Replaces all that a file holds. For one that others may write to, see Merging.h.
Result<> saveScenario(const QString& path, const Scenario& scenario);

/// Whether a file is a scenario or an autosave, sound or not, whatever its name.
bool isScenarioFile(const QString& path);

struct Recovery {
    Scenario scenario;
    QByteArray originals = {}; ///< Its changed rows, packed, as they were before.
};

/// Writes all but the elevation, which is named by its hash.
Result<> writeRecoveryFile(const QString& path, const Recovery& recovery);

/// Fails where the file was made for another base.
Result<Recovery> readRecoveryFile(const QString& path,
                                  const std::shared_ptr<const BaseGround>& base);

} // namespace terrastage
