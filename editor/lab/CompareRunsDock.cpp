#include "core/statistics/RunComparison.h"
#include "editor/framework/Editor.h"
#include "editor/lab/Chart.h"
#include "editor/lab/FigureTable.h"
#include "editor/lab/LabFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"

#include <QPointer>
#include <QSplitter>

namespace terrastage {

namespace {

void fillChanges(FigureTable& table, const RunComparison& comparison) {
    std::vector<FigureTable::Heading> rows;
    std::vector<QStringList> cells;
    const auto add = [&](const QString& title, const FigureChange& change) {
        rows.push_back({title});
        cells.push_back({QLocale().toString(change.base, 'f', change.decimals),
                         QLocale().toString(change.value, 'f', change.decimals),
                         change.percent ? describePercent(*change.percent) +
                                              (change.isBeyondNoise() ? " *" : "")
                                        : QString(),
                         change.interval ? describeInterval(*change.interval) : QString()});
    };
    for (const FigureChange& change : comparison.figures)
        add(change.title, change);
    for (const FigureChange& change : comparison.stages)
        add(Text::tr("Stage: %1, ms").arg(change.title), change);
    table.fill({{Text::tr("Baseline")},
                {Text::tr("This run")},
                {Text::tr("Change", "of a figure"),
                 Text::tr("A star marks a change that is beyond the noise")},
                {Text::tr("95 % interval"), comparison.describeMethod(), 1.9}},
               rows, cells);
}

class CompareRunsDock : public QWidget {
public:
    CompareRunsDock(Editor& editor, Lab& lab)
        : m_editor(editor), m_lab(lab), m_form(new Form(editor.notices)),
          m_chart(new Chart(Text::tr("Comparison chart"))),
          m_table(new FigureTable(Text::tr("Changes"))) {
        addRunChoice(Text::tr("Baseline"), m_chosen[0]);
        addRunChoice(Text::tr("This run"), m_chosen[1]);
        m_form->buttons(
            {{Text::tr("Go to the widest gap"), [this] { goToGap(); },
              [this] { return m_comparison && m_comparison->widestGap; }},
             {Text::tr("Picture…"),
              [this] { askToSaveChart(this, plot(ChartPage().width), m_editor.notices); },
              [this] { return m_comparison != nullptr; }}});
        m_form->readout({}, [this] { return describe(); });
        auto* splitter = new QSplitter;
        for (QWidget* part : std::initializer_list<QWidget*>{scrolling(m_form), m_table, m_chart})
            splitter->addWidget(part);
        splitter->setStretchFactor(2, 1);
        splitter->setSizes({330, 520, 450});
        stack(this, {splitter}, splitter);
        connect(m_form, &Form::edited, this, &CompareRunsDock::refresh);
        keepFresh(this, [this] { refresh(); })
            .after(lab, &Lab::changed)
            .after(*m_chart, &Chart::resized);
    }

private:
    std::vector<Lab::Entry> stored() const {
        std::vector<Lab::Entry> entries = m_lab.entries();
        std::erase_if(entries, [](const Lab::Entry& entry) { return entry.live; });
        return entries;
    }

    /// Runs are told apart by their colours, which outlast a rename. Past the end for none.
    int indexOf(int colour) const {
        const std::vector<Lab::Entry> entries = stored();
        return static_cast<int>(std::ranges::find(entries, colour, &Lab::Entry::colour) -
                                entries.begin());
    }

    void addRunChoice(const QString& label, int& colour) {
        const auto names = [this] {
            QStringList all;
            for (const Lab::Entry& entry : stored())
                all << entry.run->name;
            return all;
        };
        m_form->choice(label, names,
                       Binding<int>::through(
                           [this, &colour] { return indexOf(colour); },
                           [this, &colour](int index) { colour = stored().at(index).colour; }));
    }

    /// A new run is compared at once, with the baseline or else with the run before it.
    void chooseRuns(std::vector<Lab::Entry> entries) {
        const auto count = static_cast<int>(entries.size());
        const bool hasNew = std::exchange(m_newest, entries.back().colour) < entries.back().colour;
        if (!hasNew && indexOf(m_chosen[0]) < count && indexOf(m_chosen[1]) < count)
            return;
        // Those that are shown come last, since a log's other processes are not.
        std::ranges::stable_sort(entries, {}, &Lab::Entry::isShown);
        if (hasNew || indexOf(m_chosen[1]) == count)
            m_chosen[1] = entries.back().colour;
        if (indexOf(m_chosen[0]) == count || m_chosen[0] == m_chosen[1])
            m_chosen[0] = entries[count - (entries.back().colour == m_chosen[1] ? 2 : 1)].colour;
    }

    void refresh() {
        const std::vector<Lab::Entry> entries = stored();
        std::array<RunPointer, 2> runs;
        if (entries.size() >= 2) {
            chooseRuns(entries);
            runs = {entries[indexOf(m_chosen[0])].run, entries[indexOf(m_chosen[1])].run};
        }
        if (std::exchange(m_runs, runs) != runs) {
            m_comparison.reset();
            m_table->fill({}, {}, {});
            if (runs[0])
                compare();
        }
        m_chart->draw(m_comparison ? plot(m_chart->plotWidthPx()) : Plot());
        m_form->refresh();
    }

    void compare() {
        using Pointer = std::shared_ptr<const RunComparison>;
        m_editor.jobs.run(
            Text::tr("Comparing the runs"),
            [runs = m_runs](const Progress&) {
                return Result<Pointer>(std::make_shared<RunComparison>(*runs[0], *runs[1]));
            },
            [dock = QPointer(this), runs = m_runs](const Pointer& comparison) {
                if (!dock || dock->m_runs != runs)
                    return;
                fillChanges(*dock->m_table, *(dock->m_comparison = comparison));
                dock->refresh();
            });
    }

    Plot plot(int widthPx) {
        if (!m_comparison->clock.empty()) {
            Plot own = m_comparison->plotClock(Text::tr("Baseline: %1").arg(m_runs[0]->name),
                                               m_runs[1]->name);
            own.curves[0].colour = m_chosen[0];
            own.curves[1].colour = m_chosen[1];
            return own;
        }
        m_plotter.study({{m_runs[0], m_chosen[0]}, {m_runs[1], m_chosen[1]}},
                        FrameView::Percentiles, FrameAxis::Number, nullptr);
        return m_plotter.plot(m_plotter.whole(), widthPx, 0);
    }

    QString describe() const {
        if (!m_comparison)
            return m_runs[0] ? QString()
                             : Text::tr("Record, load or sweep two runs to compare them.");
        QStringList lines{m_comparison->verdict(), m_comparison->describeSettings(),
                          m_comparison->describeClock(), m_comparison->describeMethod()};
        lines.removeAll({});
        return lines.join('\n');
    }

    void goToGap() {
        const Span seconds = m_comparison->widestGap->seconds;
        const Time time = fromSeconds((seconds.from + seconds.to) / 2);
        goToFrame(m_editor, *m_runs[1],
                  std::ranges::min(m_runs[1]->frames, {}, [time](const FrameRecord& frame) {
                      return std::chrono::abs(frame.scenarioTime - time);
                  }));
    }

    Editor& m_editor;
    Lab& m_lab;
    Form* m_form;
    Chart* m_chart;
    FigureTable* m_table;
    std::array<int, 2> m_chosen{-1, -1}; ///< The colours of the baseline, and of the other.
    int m_newest = -1;
    std::array<RunPointer, 2> m_runs;
    std::shared_ptr<const RunComparison> m_comparison;
    FramePlotter m_plotter;
};

} // namespace

QWidget* makeCompareRunsDock(Editor& editor, Lab& lab) {
    return new CompareRunsDock(editor, lab);
}

} // namespace terrastage
