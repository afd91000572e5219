#pragma once

#include "core/statistics/FramePlotter.h"
#include "editor/document/Display.h"
#include "editor/document/Jobs.h"
#include "editor/feed/LiveFeed.h"

namespace terrastage {

/// The analyst's runs: the live ones, and those recorded, swept or loaded. A kept run is a frame
/// log among the user's data, and is there again after a restart.
class Lab : public QObject {
    Q_OBJECT

public:
    struct Entry {
        RunPointer run;
        int colour = 0;
        bool isShown = true;
        const Run* live = nullptr; ///< What `run` is a copy of.
        QString keptPath = {};
    };

    Lab(const Display& display, const LiveFeed& feed, Jobs& jobs, Notices& notices);
    /// Keeps a recording that is under way.
    ~Lab() override;

    const std::vector<Entry>& entries() const { return m_entries; }
    int chosen() const { return m_chosen; }
    /// As they now are, with the chosen one first.
    std::vector<ShownRun> shownRuns();
    bool showsOnlyLiveRuns() const;

    /// It is shown too.
    void choose(int row);
    void setShown(int row, bool isShown);
    void rename(int row, const QString& name);
    void keep(int row);
    /// Offers to undo it.
    void remove(int row);

    /// The first is chosen, and shown in place of the live runs; so are the others, up to a
    /// handful.
    void add(const std::vector<RunPointer>& runs);
    /// Each process in a log becomes a run.
    void load(const QString& path);
    /// Only the first call does anything.
    void loadKept();

    /// Whether the map shows the chosen run's way, coloured by its frame time.
    bool coloursFlight() const { return m_coloursFlight; }
    void setColoursFlight(bool colours);

    bool isRecording() const { return m_recording.has_value(); }
    void startRecording();
    /// Keeps the viewport's frames as a run, and the feed's as another.
    void stopRecording();

Q_SIGNALS:
    void changed();
    /// The set of shown runs, or their order.
    void shownChanged();

private:
    struct Recording {
        Run viewport;
        Run feed = {};
        int newSeconds = 0; ///< Of the scenario, that the viewport had not shown before.
    };

    std::vector<RunPointer> finishRecording();
    Entry& append(RunPointer run);
    void announce();

    const Display& m_display;
    const LiveFeed& m_feed;
    Jobs& m_jobs;
    Notices& m_notices;
    std::vector<Entry> m_entries;
    int m_chosen = 0;
    int m_nextColour = 0; ///< None is given twice.
    bool m_hasLoadedKept = false;
    bool m_coloursFlight = false;
    std::optional<Recording> m_recording;
    std::set<Hash> m_shownSeconds;
};

} // namespace terrastage
