#include "core/files/SafeWrite.h"
#include "core/statistics/FrameLog.h"
#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FileQuestions.h"
#include "editor/lab/Chart.h"
#include "editor/lab/FigureTable.h"
#include "editor/lab/LabFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"

#include <QSplitter>

namespace terrastage {

namespace {

void fillFigures(FigureTable& table,
                 const std::vector<std::pair<const Run*, FrameSummary>>& summaries) {
    std::vector<FigureTable::Heading> columns;
    std::vector<FigureTable::Heading> rows;
    std::vector<QStringList> cells;
    const auto addRow = [&](const FigureTable::Heading& heading, const auto& textOf) {
        rows.push_back(heading);
        cells.emplace_back();
        for (const auto& summary : summaries)
            cells.back().append(textOf(*summary.first, summary.second));
    };
    columns.reserve(summaries.size());
    for (const auto& summary : summaries)
        columns.push_back({summary.first->name,
                           (QStringList(summary.first->name) + summary.first->caveats).join('\n')});
    std::vector<Statistic> shown = statistics();
    if (std::ranges::any_of(summaries,
                            [](const auto& summary) { return summary.second.repeats > 1; }))
        std::ranges::copy(repeatStatistics(), std::back_inserter(shown));
    for (const Statistic& statistic : shown)
        addRow({statistic.title, statistic.definition}, [&](const Run& run,
                                                            const FrameSummary& summary) {
            return statistic.needsOwnLog && run.ground == 0
                       ? QString()
                       : QLocale().toString(summary.*statistic.value, 'f', statistic.decimals);
        });
    addRow({Text::tr("Size")}, [](const Run& run, const FrameSummary&) { return run.size; });
    addRow({Text::tr("Settings"), Text::tr("Those that differ from the defaults")},
           [](const Run& run, const FrameSummary&) { return run.settings; });
    addRow({Text::tr("Renderer")},
           [](const Run& run, const FrameSummary&) { return run.renderer; });
    table.fill(columns, rows, cells);
}

class FrameRateDock : public QWidget {
public:
    FrameRateDock(Editor& editor, Lab& lab, const LiveFeed& feed)
        : m_editor(editor), m_lab(lab), m_form(new Form(editor.notices, Qt::Horizontal)),
          m_chart(new Chart(Text::tr("Frame chart"))),
          m_figures(new FigureTable(Text::tr("Statistics"))) {
        addControls();
        auto* left = new QWidget;
        stack(left, {m_form, m_chart}, m_chart);
        auto* splitter = new QSplitter;
        splitter->addWidget(left);
        splitter->addWidget(m_figures);
        splitter->setStretchFactor(0, 1);
        stack(this, {splitter}, splitter);

        m_chart->isNavigable = true;
        m_chart->describe = std::bind_front(&FramePlotter::describe, &m_plotter);
        connect(m_chart, &Chart::clicked, this, &FrameRateDock::goToFrame);
        connect(m_chart, &Chart::zoomed, this, &FrameRateDock::zoom);
        connect(m_chart, &Chart::selected, this,
                [this](const std::optional<Span>& span) { select(span); });
        connect(m_form, &Form::edited, this, &FrameRateDock::refresh);
        connect(&lab, &Lab::shownChanged, this, [this, runs = lab.entries().size()]() mutable {
            m_zoom.reset();
            if (std::exchange(runs, m_lab.entries().size()) != m_lab.entries().size())
                m_plotter.select({});
        });
        connect(m_chart, &Chart::entered, this,
                [this] { // the worst in view is the highest, or the lowest rate
                    const Span span = shownSpan();
                    goToFrame({(span.from + span.to) / 2, m_view == FrameView::Rate ? 0 : 1e9},
                              span.length() / 2);
                });
        keepFresh(this, [this] { refresh(); })
            .after(lab, &Lab::changed)
            .after(*m_chart, &Chart::resized)
            .after(editor.document, &Document::worldChanged);
        // Any oftener, and the chart would itself lower the rate that it shows.
        constexpr int liveRefreshMs = 1000;
        keepFresh(
            this, [this] { refreshIfLive(); }, liveRefreshMs)
            .after(editor.display, &Display::framesChanged)
            .after(feed, &LiveFeed::frameSent);
    }

private:
    /// A zoom means nothing on another axis.
    template <class T>
    Binding<T> resettingZoom(T& choice) {
        return Binding<T>::through([&choice] { return choice; },
                                   [this, &choice](T chosen) {
                                       const auto isOfFrames = [this] {
                                           return m_view < FrameView::Histogram;
                                       };
                                       const bool wasOfFrames = isOfFrames();
                                       const FrameAxis axis = m_axis;
                                       choice = chosen;
                                       if (axis != m_axis)
                                           tellOfRunsLeftOut();
                                       if (!wasOfFrames || !isOfFrames() || axis != m_axis)
                                           m_zoom.reset();
                                   });
    }

    void addControls() {
        m_form->choice<FrameView>(Text::tr("Show"),
                                  {{Text::tr("Frame time"), FrameView::Time},
                                   {Text::tr("Frame rate"), FrameView::Rate},
                                   {Text::tr("Stages"), FrameView::Stages},
                                   {Text::tr("Triangles"), FrameView::Triangles},
                                   {Text::tr("Scale"), FrameView::Scale},
                                   {Text::tr("Histogram"), FrameView::Histogram},
                                   {Text::tr("Percentiles"), FrameView::Percentiles}},
                                  resettingZoom(m_view));
        m_form
            ->choice<FrameAxis>(Text::tr("Against"),
                                {{Text::tr("Wall time"), FrameAxis::WallTime},
                                 {Text::tr("Frame number"), FrameAxis::Number},
                                 {Text::tr("Scenario time"), FrameAxis::ScenarioTime}},
                                resettingZoom(m_axis))
            .enabledIf([this] { return m_plotter.plotsFrames(); });
        m_form->number(Text::tr("Target"), {0, 1000, 0, Text::tr("fps"), Text::tr("None")},
                       m_targetFps);
        const auto hasRun = [this] { return !m_plotter.summaries().empty(); };
        m_form
            ->buttons({{Text::tr("Show all"), [this] { showAll(); },
                        [this] { return m_zoom || m_plotter.selection() || hidesFrames(); }},
                       {Text::tr("CSV…"), [this] { exportLog(); }, hasRun},
                       {Text::tr("Picture…"), [this] { exportPicture(); }, hasRun}})
            .tip(Text::tr("The wheel zooms and a right drag pans. A drag selects frames for the "
                          "statistics, and a click goes to one."));
    }

    void tellOfRunsLeftOut() const {
        for (const Lab::Entry& entry : m_lab.entries())
            if (m_axis == FrameAxis::ScenarioTime && entry.isShown && !entry.live &&
                entry.run->ground == 0)
                return m_editor.notices.tell(
                    Text::tr("%1 is another program's log, which has no scenario time to plot.")
                        .arg(entry.run->name));
    }

    /// Live runs show their latest half minute.
    Span shownSpan() const {
        const Span whole = m_plotter.whole();
        const double window = m_axis == FrameAxis::WallTime ? 30 : 1000;
        if (m_zoom || !m_lab.showsOnlyLiveRuns() || !m_plotter.plotsFrames() ||
            m_axis == FrameAxis::ScenarioTime)
            return m_zoom.value_or(whole);
        const double from = std::max(whole.from, whole.to - window);
        return {from, from + window};
    }

    void refresh() {
        m_plotter.study(m_lab.shownRuns(), m_view, m_axis, m_editor.document.world());
        fillFigures(*m_figures, m_plotter.summaries());
        redraw();
    }

    void refreshIfLive() {
        if (std::ranges::any_of(m_lab.entries(), [](const Lab::Entry& entry) {
                return entry.live && entry.isShown;
            }))
            refresh();
    }

    void redraw() {
        m_chart->draw(m_plotter.plot(shownSpan(), m_chart->plotWidthPx(), m_targetFps));
        m_form->refresh();
    }

    void zoom(const std::optional<Span>& wanted) {
        const Span whole = m_plotter.whole();
        m_zoom.reset();
        if (wanted && wanted->length() >= whole.length()) {
            m_zoom = m_lab.showsOnlyLiveRuns() && whole.length() > shownSpan().length()
                         ? std::optional(whole)
                         : std::nullopt;
        } else if (wanted) {
            const double length =
                std::max(wanted->length(),
                         m_axis == FrameAxis::Number && m_plotter.plotsFrames() ? 10 : 0.05);
            const double from = std::max(whole.from, std::min(wanted->from, whole.to - length));
            m_zoom = {from, from + length};
        }
        redraw();
    }

    void select(const std::optional<Span>& span) {
        if (!m_plotter.plotsFrames())
            return zoom(span);
        m_plotter.select(span);
        refresh();
    }

    bool hidesFrames() const { return shownSpan().from > m_plotter.whole().from; }

    /// From the live half minute it goes to the whole run, and from anywhere else back.
    void showAll() {
        m_zoom =
            !m_zoom && !m_plotter.selection() ? std::optional(m_plotter.whole()) : std::nullopt;
        m_plotter.select({});
    }

    void goToFrame(const QPointF& point, double reach) {
        const auto hit = m_plotter.frameNear(point, reach);
        if (!hit)
            return;
        if (terrastage::goToFrame(m_editor, *hit->run, hit->frame()))
            m_zoom = shownSpan(); // or the frames drawn on the way would scroll it off
        m_form->refresh();
    }

    void exportLog() {
        const std::vector<ShownRun> shown = m_lab.shownRuns();
        const RunPointer run = shown.front().run;
        if (const auto path =
                askWhereToSave(this, Text::tr("Export the frames of %1").arg(run->name),
                               Text::tr("CSV (*.csv)"), "frames.csv"))
            m_editor.writeInBackground(*path, [run, path](const World&, const Progress&) {
                return writeFile(*path, frameLogCsv(*run));
            });
    }

    void exportPicture() {
        askToSaveChart(this, m_plotter.plot(shownSpan(), ChartPage().width, m_targetFps),
                       m_editor.notices);
    }

    Editor& m_editor;
    Lab& m_lab;
    Form* m_form;
    Chart* m_chart;
    FigureTable* m_figures;
    FramePlotter m_plotter;
    FrameView m_view = FrameView::Time;
    FrameAxis m_axis = FrameAxis::WallTime;
    double m_targetFps = 30;
    std::optional<Span> m_zoom;
};

} // namespace

QWidget* makeFrameRateDock(Editor& editor, Actions& /*actions*/, Lab& lab, LiveFeed& feed) {
    return new FrameRateDock(editor, lab, feed);
}

} // namespace terrastage
