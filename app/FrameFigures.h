#pragma once

#include "app/ChartOptions.h"
#include "app/Requirements.h"
#include "core/files/Outputs.h"
#include "core/files/tables/Sheet.h"
#include "core/statistics/Run.h"

namespace terrastage {

/// What `stats` and `bench` say of a run: its figures, their change from a baseline, its chart, and
/// whether it meets the requirements.
class FrameFigures {
public:
    QString process; ///< In logs of several.
    TableOptions table;
    ChartOptions chart;
    Requirements requirements;

    void declare(const Arguments& arguments);
    /// Before any long work, reads the baseline and checks these paths with its own.
    Result<> prepare(std::vector<Output> outputs, const QString& input);

    Result<Run> readLog(const QString& path) const;
    /// Its caveats become warnings.
    Result<> report(const RunPointer& run);

private:
    QString m_basePath;
    RunPointer m_base;
    bool m_json = false;
    bool m_force = false;
};

} // namespace terrastage
