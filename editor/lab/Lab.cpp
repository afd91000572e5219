#include "editor/lab/Lab.h"

#include "core/files/SafeWrite.h"
#include "core/statistics/FrameLog.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace terrastage {

namespace {

constexpr std::size_t maxShownAtOnce = 6;

QDir keptFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/runs";
}

/// Names sort by age.
QString newKeptPath() {
    keptFolder().mkpath(".");
    return keptFolder().filePath(QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz-") +
                                 QUuid::createUuid().toString(QUuid::Id128).left(6) + ".csv");
}

Result<std::vector<RunPointer>> readRuns(const QString& path, const Progress& progress) {
    return readFrameLog(path, progress).map([](std::vector<LoggedProcess>&& processes) {
        sortByInterest(processes);
        std::vector<RunPointer> runs;
        runs.reserve(processes.size());
        for (LoggedProcess& process : processes)
            runs.push_back(std::make_shared<Run>(std::move(process.run)));
        return runs;
    });
}

/// Gives frames the facts of how they were made, as those stood at the end.
std::shared_ptr<Run> recordedAs(const QString& name, Run recorded, const Run& atEnd) {
    Run run{name,
            atEnd.renderer,
            atEnd.size,
            atEnd.settings,
            atEnd.ground,
            {},
            std::move(recorded.frames)};
    if (!recorded.size.isEmpty() && std::tie(recorded.size, recorded.settings, recorded.ground) !=
                                        std::tie(run.size, run.settings, run.ground))
        run.caveats << Text::tr("The size, the settings or the scenario changed during this run. "
                                "The last ones are given.");
    return std::make_shared<Run>(std::move(run));
}

} // namespace

Lab::Lab(const Display& display, const LiveFeed& feed, Jobs& jobs, Notices& notices)
    : m_display(display), m_feed(feed), m_jobs(jobs), m_notices(notices) {
    for (const Run* live : {&display.liveRun(), &feed.liveRun()})
        append(std::make_shared<Run>(*live)).live = live;
    m_entries.back().isShown = false;
    connect(&display, &Display::frameShown, this, [this](FrameRecord frame) {
        const bool isNew = m_shownSeconds
                               .insert(hashOf(m_display.liveRun().ground,
                                              frame.scenarioTime / std::chrono::seconds(1)))
                               .second;
        if (!m_recording)
            return;
        m_recording->newSeconds += isNew ? 1 : 0;
        if (m_recording->viewport.frames.empty()) // those may be from long before
            frame.cardDrops = 0;
        m_recording->viewport.append(frame);
    });
    connect(&feed, &LiveFeed::frameSent, this, [this](const FrameRecord& frame) {
        if (m_recording)
            m_recording->feed.append(frame);
    });
}

Lab::~Lab() {
    for (const RunPointer& run : finishRecording())
        static_cast<void>(writeFile(newKeptPath(), frameLogCsv(*run)));
}

Lab::Entry& Lab::append(RunPointer run) {
    return m_entries.emplace_back(Entry{std::move(run), m_nextColour++});
}

void Lab::announce() {
    if (const auto shown = std::ranges::find_if(m_entries, &Entry::isShown);
        !m_entries.at(m_chosen).isShown && shown != m_entries.end())
        m_chosen = static_cast<int>(shown - m_entries.begin());
    Q_EMIT shownChanged();
    Q_EMIT changed();
}

std::vector<ShownRun> Lab::shownRuns() {
    const auto endOf = [](const Run& run) {
        return run.frames.empty() ? 0 : run.frames.back().wallS;
    };
    std::vector<ShownRun> shown;
    for (int row = 0; Entry & entry : m_entries) {
        if (entry.live && entry.isShown && endOf(*entry.live) != endOf(*entry.run))
            entry.run = std::make_shared<Run>(*entry.live);
        if (const bool isChosen = row++ == m_chosen; entry.isShown)
            shown.insert(isChosen ? shown.begin() : shown.end(), {entry.run, entry.colour});
    }
    return shown;
}

bool Lab::showsOnlyLiveRuns() const {
    return std::ranges::all_of(m_entries,
                               [](const Entry& entry) { return entry.live || !entry.isShown; });
}

void Lab::choose(int row) {
    m_chosen = row;
    setShown(row, true);
}

void Lab::setShown(int row, bool isShown) {
    m_entries.at(row).isShown = isShown;
    announce();
}

void Lab::rename(int row, const QString& name) {
    Entry& entry = m_entries.at(row);
    if (entry.live || name.isEmpty() || name == entry.run->name)
        return;
    const auto renamed = std::make_shared<Run>(*entry.run);
    renamed->name = name;
    entry.run = renamed;
    if (!entry.keptPath.isEmpty())
        keep(row);
    Q_EMIT changed();
}

void Lab::keep(int row) {
    const Entry& entry = m_entries.at(row);
    const QString path = m_entries[row].keptPath =
        entry.keptPath.isEmpty() ? newKeptPath() : entry.keptPath;
    m_jobs.run(
        Text::tr("Keeping %1").arg(entry.run->name),
        [run = entry.run, path](const Progress&) {
            return Result<Result<>>(tl::in_place, writeFile(path, frameLogCsv(*run)));
        },
        [this, path](const Result<>& written) {
            const auto kept = std::ranges::find(m_entries, path, &Entry::keptPath);
            if (!m_notices.succeeded(written) && kept != m_entries.end() && !QFile::exists(path))
                kept->keptPath.clear();
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

void Lab::remove(int row) {
    const Entry gone = m_entries.at(row);
    m_entries.erase(m_entries.begin() + row);
    if (!gone.keptPath.isEmpty()) // after any writing of it
        m_jobs.run(
            Text::tr("Deleting %1").arg(gone.run->name),
            [path = gone.keptPath](const Progress&) { return Result<bool>(QFile::remove(path)); },
            [](bool) {});
    const auto restore = [this, gone] {
        add({gone.run});
        if (!gone.keptPath.isEmpty())
            keep(m_chosen);
    };
    m_notices.post({Notice::Kind::Warning,
                    Text::tr("The run %1 is deleted.").arg(gone.run->name),
                    {{Text::tr("Bring it back"), restore}}});
    m_chosen = std::min(row, static_cast<int>(m_entries.size()) - 1);
    if (std::ranges::none_of(m_entries, &Entry::isShown))
        m_entries[m_chosen = 0].isShown = true;
    announce();
}

void Lab::add(const std::vector<RunPointer>& runs) {
    if (runs.empty())
        return;
    for (Entry& entry : m_entries)
        entry.isShown = entry.isShown && !entry.live && runs.size() == 1;
    m_chosen = static_cast<int>(m_entries.size());
    for (const RunPointer& run : runs)
        append(run).isShown = runs.size() <= maxShownAtOnce || run == runs.front();
    announce();
}

void Lab::load(const QString& path) {
    m_jobs.run(Text::tr("Reading %1").arg(QFileInfo(path).fileName()),
               std::bind_front(readRuns, path), [this](const std::vector<RunPointer>& runs) {
                   add({runs.front()});
                   for (const RunPointer& run : std::span(runs).subspan(1))
                       append(run).isShown = false;
                   if (!runs.front()->caveats.isEmpty())
                       m_notices.warn(runs.front()->caveats.join(' '));
                   Q_EMIT changed();
               });
}

void Lab::loadKept() {
    if (std::exchange(m_hasLoadedKept, true))
        return;
    for (const QFileInfo& file : keptFolder().entryInfoList({"*.csv"}, QDir::Files, QDir::Name)) {
        const QString path = file.filePath();
        if (std::ranges::count(m_entries, path, &Entry::keptPath) == 0)
            m_jobs.run(Text::tr("Reading the kept runs"), std::bind_front(readRuns, path),
                       [this, path](const std::vector<RunPointer>& runs) {
                           Entry& entry = append(runs.front());
                           entry.isShown = false;
                           entry.keptPath = path;
                           Q_EMIT changed();
                       });
    }
}

void Lab::setColoursFlight(bool colours) {
    m_coloursFlight = colours;
    shownRuns(); // which brings the live ones up to date
    Q_EMIT changed();
}

void Lab::startRecording() {
    m_recording = {m_display.liveRun().withoutFrames()};
    Q_EMIT changed();
}

std::vector<RunPointer> Lab::finishRecording() {
    auto recording = std::exchange(m_recording, std::nullopt);
    const QString when = QDateTime::currentDateTime().toString("MM-dd HH:mm:ss");
    std::vector<RunPointer> runs;
    if (recording && !recording->viewport.frames.empty()) {
        const auto run = recordedAs(Text::tr("Run %1").arg(when), std::move(recording->viewport),
                                    m_display.liveRun());
        if (recording->newSeconds > 2) {
            run->noteSetting("first-play", "yes");
            run->caveats << Text::tr("A first play is slower, since it digs craters and compiles "
                                     "shaders. Record it again for a fair baseline.");
        }
        runs.push_back(run);
    }
    if (recording && !recording->feed.frames.empty())
        runs.push_back(recordedAs(Text::tr("Feed %1").arg(when), std::move(recording->feed),
                                  m_feed.liveRun()));
    return runs;
}

void Lab::stopRecording() {
    const std::vector<RunPointer> runs = finishRecording();
    if (runs.empty())
        m_notices.warn(Text::tr(
            "Nothing was drawn, so there is no run. Play, or move the camera, while recording."));
    add(runs);
    for (std::size_t row = m_entries.size() - runs.size(); row < m_entries.size(); ++row)
        keep(static_cast<int>(row));
    Q_EMIT changed();
}

} // namespace terrastage
