#include "core/statistics/FrameSummary.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/ShareBar.h"
#include "editor/widgets/Theme.h"
#include "editor/window/Bars.h"

#include <QLabel>
#include <QToolButton>

namespace terrastage {
namespace {

QString describeGround(const Editor& editor) {
    const Pointer* hover = editor.tools.hover();
    if (!hover)
        return {};
    const CoordinateSystem& system = editor.scenario().system;
    QStringList parts{system.describe(hover->place)};
    if (const auto place = system.toLatLon(hover->place))
        parts.append(QString("%L1 %2  %L3 %4")
                         .arg(std::abs(place->lat), 0, 'f', 5)
                         .arg(place->lat < 0 ? Text::tr("S") : Text::tr("N"))
                         .arg(std::abs(place->lon), 0, 'f', 5)
                         .arg(place->lon < 0 ? Text::tr("W") : Text::tr("E")));
    const double heightM = editor.navigator.ground().heightM(hover->place);
    parts << Text::tr("%L1 m").arg(heightM, 0, 'f', 1)
          << titleOfMaterial(editor.document.world()->materials().at(hover->place, heightM).name);
    return parts.join("     ");
}

QString describeRate(const Display& display) {
    const std::span frames = display.frames();
    return frames.empty()
               ? QString()
               : Text::tr("%L1 fps").arg(
                     summariseFrames(frames.last(std::min<std::size_t>(frames.size(), 20)))
                         .averageFps,
                     0, 'f', 0);
}

QString describeCard(const LiveFeed& feed) {
    if (!feed.alarm().isEmpty())
        return Text::tr("card: FAULT");
    if (!feed.isRunning())
        return Text::tr("card: off");
    if (feed.counters().sent == 0)
        return Text::tr("card: starting");
    if (feed.outlet().card && feed.outlet().card->source() != CardSource::Pcie)
        return Text::tr("card: camera");
    return feed.director.lead() == FeedDirector::Lead::Held ? Text::tr("card: held")
                                                            : Text::tr("card: live");
}

QString describeSharing(const Sharing& sharing) {
    QStringList parts;
    if (const Station* station = sharing.station())
        parts.append(station->state().isOnline
                         ? Text::tr("stations: %L1").arg(station->presences().stations().size())
                         : Text::tr("stations: cut off"));
    if (sharing.gateway())
        parts.append(Text::tr("DIS: open"));
    return parts.join("     ");
}

class StatusLine : public QStatusBar {
public:
    explicit StatusLine(Workbench& editor) : m_editor(editor) {
        setSizeGripEnabled(false);
        QLabel* hint = makeLabel(1);
        hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addWidget(hint, 1);
        keepFresh(this, [&editor, hint] {
            hint->setText(editor.tools.current().info().hint);
        }).after(editor.tools, &ToolBox::toolChanged);
        addProgress();
        addReading(
            1, [&editor] { return describeGround(editor); }, 30)
            .after(editor.tools, &ToolBox::marksChanged);
        addReading(
            60, [&editor] { return describeRate(editor.display); }, 400)
            .after(editor.display, &Display::framesChanged);
        addReading(
            1, [&editor] { return describeSharing(editor.sharing); }, 0)
            .after(editor.sharing, &Sharing::changed);
        QLabel* card = makeLabel(96);
        addPermanentWidget(card);
        keepFresh(this, [&editor, card] {
            card->setText(describeCard(editor.feed));
            if (const QString sheet =
                    editor.feed.alarm().isEmpty() ? "" : "color: white; background: #b3382f";
                card->styleSheet() != sheet)
                card->setStyleSheet(sheet);
        }).after(editor.feed, &LiveFeed::changed);
    }

private:
    static QLabel* makeLabel(int minWidthPx) {
        auto* label = new QLabel;
        label->setProperty("role", "quiet");
        label->setTextFormat(Qt::PlainText);
        label->setMinimumWidth(minWidthPx);
        label->setContentsMargins(6, 0, 6, 0);
        return label;
    }

    Refresher& addReading(int minWidthPx, const std::function<QString()>& text, int delayMs) {
        QLabel* label = makeLabel(minWidthPx);
        addPermanentWidget(label);
        return keepFresh(
            this, [label, text] { label->setText(text()); }, delayMs);
    }

    void addProgress() {
        m_progress = new ShareBar;
        m_progress->setFixedSize(260, 16);
        m_cancel = new QToolButton;
        m_cancel->setIcon(iconNamed("close"));
        m_cancel->setIconSize({12, 12});
        m_cancel->setToolTip(Text::tr("Cancel"));
        m_cancel->setAccessibleName(Text::tr("Cancel"));
        addPermanentWidget(m_progress);
        addPermanentWidget(m_cancel);
        connect(m_cancel, &QToolButton::clicked, &m_editor.jobs, &Jobs::cancel);
        connect(&m_editor.jobs, &Jobs::progressed, m_progress, &ShareBar::setPercent);
        connect(&m_editor.jobs, &Jobs::changed, m_progress, [this] { m_progress->setPercent(0); });
        const auto showSimulated = [this](int percent) {
            if (!m_editor.jobs.isBusy())
                m_progress->setPercent(percent);
        };
        connect(&m_editor.document, &Document::worldProgressed, this, showSimulated);
        connect(&m_editor.document, &Document::worldChanged, this,
                [showSimulated] { showSimulated(0); });
        // Work that ends within the delay never shows.
        keepFresh(
            this, [this] { showProgress(); }, 300)
            .after(m_editor.jobs, &Jobs::changed)
            .after(m_editor.document, &Document::changed)
            .after(m_editor.document, &Document::worldChanged);
    }

    void showProgress() {
        const bool hasJob = m_editor.jobs.isBusy();
        m_progress->setFormat(hasJob ? m_editor.jobs.title() : Text::tr("Simulating"));
        m_progress->setVisible(
            hasJob || (!m_editor.document.isWorldCurrent() && !m_editor.document.isPreviewing()));
        m_cancel->setVisible(hasJob);
    }

    Editor& m_editor;
    ShareBar* m_progress = nullptr;
    QToolButton* m_cancel = nullptr;
};

} // namespace

QStatusBar* makeStatusLine(Workbench& editor) {
    return new StatusLine(editor);
}

} // namespace terrastage
