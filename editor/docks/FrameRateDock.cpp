#include "core/files/SafeWrite.h"
#include "editor/Editor.h"
#include "editor/dialogs/FileQuestions.h"
#include "editor/docks/Docks.h"
#include "editor/docks/FrameChart.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"

namespace terrastage {
namespace {

class FrameRateDock : public QWidget {
public:
    explicit FrameRateDock(Editor& editor)
        : m_editor(editor), m_chart(new FrameChart), m_form(new Form(editor.notices)) {
        m_form->choice<bool>(
            Text::tr("Show"),
            {{Text::tr("Frame rate"), false}, {Text::tr("Frame time by stage"), true}},
            m_showsTimes);
        m_form
            ->readout(Text::tr("Average"),
                      [this] { return Text::tr("%L1 fps").arg(m_summary.averageFps, 0, 'f', 1); })
            .tip(Text::tr("The frames shown, over their total time"));
        m_form
            ->readout(
                Text::tr("1 % low"),
                [this] { return Text::tr("%L1 fps").arg(m_summary.lowOnePercentFps, 0, 'f', 1); })
            .tip(Text::tr("From the mean time of the slowest 1 % of them"));
        m_form->readout(Text::tr("Triangles"),
                        [this] { return Text::tr("%L1").arg(m_summary.triangles, 0, 'f', 0); });
        m_form->buttons({{Text::tr("Clear"), [this] { m_editor.display.clearFrames(); }},
                         {Text::tr("Export CSV…"), [this] { exportLog(); }}});

        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(m_chart, 1);
        layout->addWidget(scrolling(m_form));
        connect(m_form, &Form::edited, this, [this] { refresh(); });
        keepFresh(
            this, [this] { refresh(); }, 300)
            .after(editor.display, &Display::framesChanged);
    }

private:
    void refresh() {
        constexpr std::size_t shownFrames = 600;
        const std::span frames = m_editor.display.frames();
        const auto shown = frames.last(std::min(frames.size(), shownFrames));
        m_summary = summariseFrames(shown);
        m_chart->plot(shown, frames.size() - shown.size(), m_showsTimes);
        m_form->refresh();
    }

    void exportLog() {
        if (const auto path = askWhereToSave(this, Text::tr("Export the frame log"),
                                             Text::tr("CSV (*.csv)"), "frames.csv"))
            m_editor.notices.succeeded(writeFile(*path, frameLogCsv(m_editor.display.frames())));
    }

    Editor& m_editor;
    FrameChart* m_chart;
    Form* m_form;
    FrameSummary m_summary;
    bool m_showsTimes = false;
};

} // namespace

QWidget* makeFrameRateDock(Editor& editor, Actions& /*actions*/) {
    return new FrameRateDock(editor);
}

} // namespace terrastage
