#include "core/mesh/Camera.h"
#include "editor/framework/FileQuestions.h"
#include "editor/framework/FormDialog.h"
#include "editor/lab/Chart.h"

#include <QSettings>

namespace terrastage {

namespace {

class ChartDialog : public FormDialog {
public:
    ChartDialog(QWidget* parent, Plot plot, Notices& notices)
        : FormDialog(parent, Text::tr("Export the chart"), Text::tr("Export…")), m_notices(notices),
          m_plot(std::move(plot)) {
        const QSettings settings;
        m_page = {settings.value("chart/width", m_page.width).toInt(),
                  settings.value("chart/height", m_page.height).toInt(),
                  settings.value("chart/light").toBool()};
        form().text(Text::tr("Title"), m_plot.title);
        form().whole(Text::tr("Width"),
                     {ChartPage::leastWidth, longestPictureSide, 0, Text::tr("px")}, m_page.width);
        form().whole(Text::tr("Height"),
                     {ChartPage::leastHeight, longestPictureSide, 0, Text::tr("px")},
                     m_page.height);
        form().choice<bool>(Text::tr("Theme"),
                            {{Text::tr("Dark"), false}, {Text::tr("Light, for print"), true}},
                            m_page.isLight);
        setVerdict(QString());
    }

    void accept() override {
        const auto path =
            askWhereToSave(this, windowTitle(), Text::tr("Pictures (*.png *.svg)"), "chart.png");
        if (!path)
            return;
        QSettings settings;
        settings.setValue("chart/width", m_page.width);
        settings.setValue("chart/height", m_page.height);
        settings.setValue("chart/light", m_page.isLight);
        if (m_notices.succeeded(saveChart(m_plot, *path, m_page)))
            m_notices.tell(Text::tr("Wrote %1.").arg(*path));
        QDialog::accept();
    }

private:
    Notices& m_notices;
    Plot m_plot;
    ChartPage m_page;
};

} // namespace

void askToSaveChart(QWidget* parent, const Plot& plot, Notices& notices) {
    (new ChartDialog(parent, plot, notices))->open();
}

} // namespace terrastage
