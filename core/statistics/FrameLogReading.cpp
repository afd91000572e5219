#include "core/statistics/FrameLog.h"

#include "core/files/tables/Sheet.h"

#include <QFileInfo>

#include <map>
#include <set>

namespace terrastage {

namespace {

/// A column of numbers, by its plain headings. The feed's log has names of its own for some.
struct LogField {
    QStringList headings;
    std::function<void(FrameRecord&, double)> set;
};

std::vector<LogField> fields() {
    const auto count = [](double value) { return static_cast<int>(std::clamp(value, 0.0, 1e9)); };
    std::vector<LogField> all{
        {{"scenariotime", "time"},
         [](FrameRecord& frame, double seconds) {
             frame.scenarioTime = fromSeconds(std::clamp(seconds, 0.0, toSeconds(latestTime)));
         }},
        {{"triangles"}, [=](FrameRecord& frame, double value) { frame.triangles = count(value); }},
        {{"carddrops"}, [=](FrameRecord& frame, double value) { frame.cardDrops = count(value); }},
        {{"repeat"}, [=](FrameRecord& frame, double value) { frame.repeat = count(value); }}};
    for (const auto& scale :
         {std::pair("scale", &FrameRecord::scale), {"effectsscale", &FrameRecord::effectsScale}})
        all.push_back({{scale.first}, [scale](FrameRecord& frame, double value) {
                           frame.*scale.second = static_cast<float>(std::clamp(value, 0.0, 1.0));
                       }});
    for (int axis = 0; axis < 3; ++axis)
        all.push_back({{QChar('x' + axis)}, [axis](FrameRecord& frame, double value) {
                           frame.camera.eye[axis] = value;
                       }});
    for (const auto& angle : {std::pair("yaw", &Camera::yaw),
                              {"pitch", &Camera::pitch},
                              {"roll", &Camera::roll},
                              {"fov", &Camera::fov}})
        all.push_back({{angle.first}, [angle](FrameRecord& frame, double value) {
                           frame.camera.*angle.second = value;
                       }});
    const std::map<Stage, QString> inFeed{
        {Stage::Drawing, "renderms"}, {Stage::ReadBack, "readms"}, {Stage::Card, "transferms"}};
    for (const StageInfo& info : stages()) {
        all.push_back(
            {{plainHeading(info.column)}, [stage = info.stage](FrameRecord& frame, double spentMs) {
                 frame.add(stage, spentMs);
             }});
        if (inFeed.contains(info.stage))
            all.back().headings << inFeed.at(info.stage);
    }
    return all;
}

const QStringList frameTimeHeadings{"msbetweenpresents", "frametime"};

bool knowsColumn(const QString& heading) {
    return (frameTimeHeadings + QStringList{"application", "processid", "fps", "elapsed"})
        .contains(plainHeading(heading));
}

class LogReader {
public:
    explicit LogReader(const Progress& progress) : m_progress(progress) {}

    Result<> take(const Sheet& sheet, const SheetRow& row) {
        if (m_headings.isEmpty())
            RETURN_IF_FAILED(readHeader(sheet));
        if (row.number % 4096 == 0) // the length is not known yet
            RETURN_IF_FAILED(m_progress.report(row.number / (row.number + 3e5)));
        RETURN_IF_FAILED(m_cutRow);
        if (row.cells.size() <= m_frameTime + 1 && row.cells.size() < m_headings.size()) {
            m_cutRow =
                failAt(sheet.placeOf(row, {}), {Text::tr("it ends early, and more rows follow.")});
            return {};
        }
        Reading& reading =
            m_readings[{unguardText(row.cell(m_application)), row.cell(m_processId)}];
        reading.chains.insert(row.cell(m_chain));
        if (reading.run.frames.empty())
            readFacts(row, reading.run);
        return readFrame(sheet, row, reading);
    }

    Result<std::vector<LoggedProcess>> finish(const Sheet& sheet) {
        if (m_headings.isEmpty())
            RETURN_IF_FAILED(readHeader(sheet));
        std::vector<LoggedProcess> processes;
        for (auto& [key, reading] : m_readings) {
            Run& run = reading.run;
            if (run.frames.empty() || run.frames.back().wallS <= 0)
                continue;
            run.frames.back().cardDrops += reading.drops;
            if (run.name.isEmpty())
                run.name = QFileInfo(sheet.name).completeBaseName() +
                           (m_readings.size() > 1 ? ": " + titleOf(key) : QString());
            if (run.renderer.isEmpty())
                run.renderer = rendererIn(sheet.titles);
            addCaveats(reading);
            processes.push_back({key.first, key.second, std::move(run)});
        }
        if (processes.empty())
            return fail(Text::tr("%1 has no frames.").arg(sheet.name));
        return processes;
    }

private:
    struct Reading {
        Run run;
        std::set<QString> chains;
        std::vector<double> elapsedS; ///< MangoHud's own clock.
        int drops = 0;                ///< Since the last frame.
        int repeat = 0;               ///< As the last frame's row numbers it.
    };

    /// A process's name, with its id where another shares the name.
    QString titleOf(const std::pair<QString, QString>& key) const {
        const auto namesakes = std::ranges::count_if(
            m_readings, [&](const auto& other) { return other.first.first == key.first; });
        return namesakes > 1 ? QString("%1 (%2)").arg(key.first, key.second) : key.first;
    }

    int columnOf(const QStringList& headings) const {
        for (const QString& heading : headings)
            if (m_headings.contains(heading))
                return static_cast<int>(m_headings.indexOf(heading));
        return -1;
    }

    Result<> readHeader(const Sheet& sheet) {
        for (const QString& heading : sheet.header.cells)
            m_headings.append(plainHeading(heading));
        m_frameTime = columnOf(frameTimeHeadings);
        m_application = columnOf({"application"});
        m_processId = columnOf({"processid"});
        m_chain = columnOf({"swapchainaddress"});
        m_fps = columnOf({"fps"});
        m_elapsed = columnOf({"elapsed"});
        m_outcome = columnOf({"outcome"});
        if (m_frameTime < 0)
            return fail(
                Text::tr("%1 is not a frame log: it has no column MsBetweenPresents or FrameTime.")
                    .arg(sheet.name));
        if (columnOf({"yaw"}) >= 0)
            for (const LogField& field : fields())
                if (columnOf(field.headings) >= 0)
                    m_fields.emplace_back(columnOf(field.headings), field);
        return {};
    }

    void readFacts(const SheetRow& row, Run& run) const {
        const auto fact = [&](const char* heading) {
            return unguardText(row.cell(columnOf({heading})));
        };
        const Hash ground = fact("ground").toULongLong(nullptr, 0);
        run = {fact("run"),
               fact("renderer"),
               fact("size"),
               fact("settings"),
               ground != 0 || m_fields.empty() ? ground : Run::unknownGround,
               fact("caveats").split('\n', Qt::SkipEmptyParts)};
    }

    static Result<std::optional<double>> numberIn(const Sheet& sheet, const SheetRow& row,
                                                  int column) {
        const QString cell = row.cell(column);
        if (cell.isEmpty() || cell == "NA")
            return std::nullopt;
        const auto value = sheet.number(cell, "ms");
        if (!value)
            return failAt(sheet.placeOf(row, sheet.header.cell(column)), value.error());
        return *value;
    }

    Result<> readFrame(const Sheet& sheet, const SheetRow& row, Reading& reading) const {
        const auto frameMs = numberIn(sheet, row, m_frameTime);
        const auto fps = numberIn(sheet, row, m_fps);
        const auto elapsedNs = numberIn(sheet, row, m_elapsed);
        for (const auto* value : {&frameMs, &fps, &elapsedNs})
            RETURN_IF_FAILED(*value);
        reading.drops += row.cell(m_outcome) == "dropped" ? 1 : 0;
        if (!*frameMs)
            return {};
        FrameRecord frame{.frameMs = **frameMs, .cardDrops = std::exchange(reading.drops, 0)};
        if (frame.frameMs * fps->value_or(0) > 1e5) // MangoHud once wrote microseconds
            frame.frameMs /= 1000;
        if (frame.frameMs < 0 || frame.frameMs > 1e9)
            return failAt(sheet.placeOf(row, sheet.header.cell(m_frameTime)),
                          {Text::tr("no frame takes %1 ms.").arg(row.cell(m_frameTime))});
        for (const auto& [column, field] : m_fields) {
            const auto value = numberIn(sheet, row, column);
            RETURN_IF_FAILED(value);
            if (*value)
                field.set(frame, **value);
        }
        const bool isNext = std::exchange(reading.repeat, frame.repeat) != frame.repeat;
        frame.repeat = reading.run.frames.empty()
                           ? 0
                           : std::min(reading.run.repeats() - (isNext ? 0 : 1), maxRepeats - 1);
        reading.run.append(frame);
        if (*elapsedNs)
            reading.elapsedS.push_back(**elapsedNs / 1e9);
        return {};
    }

    /// CapFrameX has a line `//GPU=`, and MangoHud a table about the system.
    static QString rendererIn(const std::vector<SheetRow>& titles) {
        for (qsizetype column = -1; const SheetRow& row : titles) {
            if (column >= 0)
                return row.cell(static_cast<int>(column));
            if (row.cell(0).startsWith("//GPU="))
                return row.cell(0).section('=', 1);
            column = row.cells.indexOf("gpu");
        }
        return {};
    }

    void addCaveats(Reading& reading) const {
        Run& run = reading.run;
        const std::vector<double>& elapsedS = reading.elapsedS;
        if (elapsedS.size() == run.frames.size() && std::ranges::is_sorted(elapsedS) &&
            elapsedS.back() - elapsedS.front() > 1.2 * run.frames.back().wallS) {
            run.caveats
                << Text::tr("This log samples a frame every %L1 ms, and not every frame. Its "
                            "figures are those of the samples, and miss the spikes between them.")
                       .arg(1000 * (elapsedS.back() - elapsedS.front()) /
                                static_cast<double>(elapsedS.size() - 1),
                            0, 'f', 0);
            for (std::size_t index = 0; index < elapsedS.size(); ++index)
                run.frames[index].wallS = elapsedS[index] - elapsedS.front();
        }
        if (reading.chains.size() > 1)
            run.caveats << Text::tr("The frames of %L1 swap chains are taken together.")
                               .arg(reading.chains.size());
        if (!m_cutRow)
            run.caveats << Text::tr("The log's last row is cut short, and was left out.");
    }

    const Progress& m_progress;
    QStringList m_headings;
    int m_frameTime = -1;
    int m_application = -1;
    int m_processId = -1;
    int m_chain = -1;
    int m_fps = -1;
    int m_elapsed = -1;
    int m_outcome = -1;
    std::vector<std::pair<int, LogField>> m_fields;
    std::map<std::pair<QString, QString>, Reading> m_readings;
    Result<> m_cutRow; ///< No fault if it is the last, as when its writer was killed.
};

} // namespace

Result<std::vector<LoggedProcess>> readFrameLog(const QString& path, const Progress& progress,
                                                const TableOptions& options) {
    if (auto capture = readCapFrameXCapture(path))
        return capture->map([](const LoggedProcess& process) { return std::vector{process}; });
    const auto hasFrameTimes = [](const QStringList& headings) {
        return std::ranges::any_of(headings, [](const QString& heading) {
            return frameTimeHeadings.contains(plainHeading(heading));
        });
    };
    LogReader reader(progress);
    return streamSheet(path, {knowsColumn, hasFrameTimes}, options,
                       std::bind_front(&LogReader::take, &reader))
        .and_then([&](const Sheet& sheet) { return reader.finish(sheet); });
}

void sortByInterest(std::vector<LoggedProcess>& processes) {
    static const QStringList desktop{"dwm.exe",
                                     "explorer.exe",
                                     "csrss.exe",
                                     "applicationframehost.exe",
                                     "shellexperiencehost.exe",
                                     "textinputhost.exe",
                                     "windowsterminal.exe",
                                     "presentmon.exe",
                                     "capframex.exe",
                                     "<unknown>",
                                     "<error>"};
    std::ranges::stable_sort(processes, std::greater(), [](const LoggedProcess& process) {
        return std::pair(!desktop.contains(process.name, Qt::CaseInsensitive),
                         process.run.frames.size());
    });
}

Result<Run> chooseProcess(std::vector<LoggedProcess> processes, const QString& wanted) {
    QStringList names;
    for (const LoggedProcess& process : processes)
        names << (process.id.isEmpty() ? process.name
                                       : QString("%1 (%2)").arg(process.name, process.id));
    if (wanted.isEmpty() && processes.size() > 1)
        return fail(
            Text::tr(
                "it has several processes. Choose one with --process, by its name or number: %1.")
                .arg(names.join(", ")));
    std::erase_if(processes, [&](const LoggedProcess& process) {
        return !wanted.isEmpty() && !process.name.isEmpty() && wanted != process.id &&
               wanted.compare(process.name, Qt::CaseInsensitive) != 0;
    });
    if (processes.empty())
        return fail(Text::tr("it has no process %1. It has: %2.").arg(wanted, names.join(", ")));

    Run run = std::move(processes.front().run);
    for (const LoggedProcess& other : std::span(processes).subspan(1))
        for (FrameRecord frame : other.run.frames) {
            frame.repeat = run.repeats() - 1;
            run.append(frame);
        }
    if (processes.size() > 1)
        run.caveats << Text::tr("%L1 processes have this name, and are taken together. --process "
                                "also takes a number.")
                           .arg(processes.size());
    return run;
}

} // namespace terrastage
