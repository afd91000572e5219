#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FileQuestions.h"
#include "editor/lab/Chart.h"
#include "editor/lab/LabFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

class RunsDock : public QWidget {
public:
    RunsDock(Editor& editor, Lab& lab, LiveFeed& feed)
        : m_editor(editor), m_feed(feed), m_lab(lab), m_form(new Form(editor.notices)) {
        m_list = new RowList(
            Text::tr("Runs"),
            {{.widthPx = 24,
              .icon =
                  [this](int row) {
                      return entry(row).isShown ? swatchOf(curveColourOf(entry(row).colour))
                                                : iconNamed("hidden");
                  },
              .click = [this](int row) { m_lab.setShown(row, !entry(row).isShown); },
              .tip = Text::tr("Show or hide its curve")},
             {.text = [this](int row) { return entry(row).run->name; },
              .rename = [this](int row, const QString& name) { m_lab.rename(row, name); },
              .click = [this](int row) { m_lab.choose(row); }},
             {.widthPx = 52, .text = [this](int row) { return stateOf(entry(row)); }}});
        m_list->setTextElideMode(Qt::ElideMiddle); // a log's runs differ at the end
        m_form->readout({}, [this] { return describeChosen(); });
        addButtons();
        m_form
            ->check(Text::tr("Colour its flight on the map"),
                    Binding<bool>::through([this] { return m_lab.coloursFlight(); },
                                           [this](bool colours) { colourFlight(colours); }))
            .tip(Text::tr("By frame time: blue is the fastest stretch, and red the slowest"));
        stack(this, {m_list, m_form}, m_list);
        connect(m_list, &RowList::activated, this,
                [this](const QModelIndex& index) { m_lab.choose(index.row()); });
        connect(m_list, &RowList::choiceChanged, m_form, &Form::refresh);
        connect(&m_lab, &Lab::changed, this,
                [this] { m_list->refresh(static_cast<int>(m_lab.entries().size())); });
        keepFresh(this, [this] { refresh(); }).after(m_lab, &Lab::changed);
        keepFresh(
            this, [this] { m_form->refresh(); }, 1000)
            .after(editor.display, &Display::framesChanged);
    }

private:
    const Lab::Entry& entry(int row) const { return m_lab.entries().at(row); }
    int row() const { return m_list->chosenRow() < 0 ? m_lab.chosen() : m_list->chosenRow(); }

    static QString stateOf(const Lab::Entry& entry) {
        if (entry.live)
            return Text::tr("live");
        return entry.keptPath.isEmpty() ? QString() : Text::tr("kept");
    }

    QString describeChosen() const {
        if (m_lab.isRecording())
            return Text::tr("Recording. Play, or move the camera.");
        const Lab::Entry& chosen = entry(row());
        const Run& run = chosen.live ? *chosen.live : *chosen.run;
        QStringList lines = QStringList{run.renderer, run.size, run.settings} + run.caveats;
        lines.removeAll({});
        return lines.join('\n');
    }

    void addButtons() {
        const auto isStored = [this] { return entry(row()).live == nullptr; };
        m_form
            ->buttons({{Text::tr("Record"), [this] { m_lab.startRecording(); },
                        [this] { return !m_lab.isRecording(); }},
                       {Text::tr("Stop"), [this] { m_lab.stopRecording(); },
                        [this] { return m_lab.isRecording(); }},
                       {Text::tr("Load…"), [this] { load(); }}})
            .tip(Text::tr("Load reads our logs, PresentMon's, CapFrameX's and MangoHud's"));
        m_form
            ->buttons({{Text::tr("Rename"), [this] { m_list->startRenaming(row(), 1); }, isStored},
                       {Text::tr("Keep"), [this] { m_lab.keep(row()); },
                        [this, isStored] { return isStored() && entry(row()).keptPath.isEmpty(); }},
                       {Text::tr("Delete"), [this] { m_lab.remove(row()); }, isStored}})
            .tip(Text::tr("A kept run is here again after a restart"))
            .shownIf(isStored);
        m_form->buttons({{Text::tr("Clear the live curves"), [this] { clearLive(); }}})
            .shownIf(std::not_fn(isStored));
    }

    void colourFlight(bool colours) {
        m_lab.setColoursFlight(colours);
        if (auto* map = window()->findChild<QWidget*>("map"); map && colours)
            comeIntoSight(*map);
    }

    void load() {
        for (const QString& path :
             askForFiles(this, Text::tr("Load frame logs"),
                         Text::tr("Frame logs (*.csv *.tsv *.xlsx *.ods *.json)")))
            m_lab.load(path);
    }

    void clearLive() {
        m_editor.display.clearFrames();
        m_feed.clearFrames();
        m_lab.choose(row());
    }

    void refresh() {
        m_lab.loadKept();
        m_list->refresh(static_cast<int>(m_lab.entries().size()));
        m_list->choose({m_lab.chosen()});
        m_form->refresh();
    }

    Editor& m_editor;
    LiveFeed& m_feed;
    Lab& m_lab;
    Form* m_form;
    RowList* m_list = nullptr;
};

} // namespace

QWidget* makeRunsDock(Editor& editor, Actions& /*actions*/, Lab& lab, LiveFeed& feed) {
    return new RunsDock(editor, lab, feed);
}

} // namespace terrastage
