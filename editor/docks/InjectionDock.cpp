#include "editor/Editor.h"
#include "editor/docks/Docks.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"

#include <QPainter>

namespace terrastage {
namespace {

/// What a monitor on the card's DVI output shows.
class Monitor : public QWidget {
public:
    explicit Monitor(const CardEmulator& card) : m_card(card) {
        setObjectName("monitor");
        setAccessibleName(Text::tr("The card's DVI output"));
        setToolTip(accessibleName());
        setMinimumHeight(130);
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Picture picture = m_card.monitor();
        const QImage image(picture.pixels.data(), picture.shape.width, picture.shape.height,
                           static_cast<qsizetype>(picture.shape.rowBytes()), QImage::Format_RGB888);
        QRect screen({}, image.size().scaled(size(), Qt::KeepAspectRatio));
        screen.moveCenter(rect().center());
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(screen, image);
    }

private:
    const CardEmulator& m_card;
};

QString describeState(const LiveFeed& feed) {
    const FeedCounters counters = feed.counters();
    if (counters.frames() == 0)
        return {};
    return Text::tr("%L1 sent, %L2 dropped, %L3 fps")
        .arg(counters.sent)
        .arg(counters.dropped)
        .arg(counters.fps(), 0, 'f', 1);
}

void addFormatFields(Form& form, LiveFeed& feed) {
    const auto isIdle = [&feed] { return !feed.isRunning(); };
    PictureShape& shape = feed.settings.shape;
    form.whole(Text::tr("Width"), {16, 1920, 0, Text::tr("px")}, shape.width).enabledIf(isIdle);
    form.whole(Text::tr("Height"), {16, 1200, 0, Text::tr("px")}, shape.height).enabledIf(isIdle);
    form.choice<PixelFormat>(Text::tr("Pixels"),
                             {{Text::tr("8-bit grey"), PixelFormat::Gray8},
                              {Text::tr("16-bit grey"), PixelFormat::Gray16},
                              {Text::tr("24-bit colour"), PixelFormat::Rgb24}},
                             shape.format)
        .enabledIf(isIdle);
    form.number(Text::tr("Rate"), {1, 240, 1, Text::tr("Hz")}, feed.settings.rateHz)
        .enabledIf(isIdle);
}

} // namespace

QWidget* makeInjectionDock(Editor& editor, Actions& /*actions*/) {
    using Lead = LiveFeed::Lead;
    LiveFeed& feed = editor.feed;
    auto* form = new Form(editor.notices);
    form->buttons(
        {{Text::tr("Start the feed"), [&feed] { feed.start(); },
          [&feed] { return !feed.isRunning(); }},
         {Text::tr("Stop"), [&feed] { feed.stop(); }, [&feed] { return feed.isRunning(); }}});
    form->readout({}, [&feed] { return describeState(feed); });
    form->choice<Lead>(Text::tr("Picture"),
                       {{Text::tr("Follows the viewport"), Lead::Viewport},
                        {Text::tr("Keeps its own clock"), Lead::OwnClock},
                        {Text::tr("Is held"), Lead::Held}},
                       Binding<Lead>::through([&feed] { return feed.lead(); },
                                              [&feed](Lead lead) { feed.setLead(lead); }))
        .tip(Text::tr(
            "With its own clock, or held, the trainees do not see you scrub and look around"));
    form->readout(Text::tr("Its time"), [&feed] {
        return feed.lead() == Lead::Viewport ? QString() : formatClock(feed.time());
    });
    form->choice<CardSource>(
            Text::tr("Source"),
            {{Text::tr("Camera Link"), CardSource::CameraLink},
             {Text::tr("PCIe"), CardSource::Pcie}},
            Binding<CardSource>::through([&feed] { return feed.card().source(); },
                                         [&feed](CardSource source) { feed.selectSource(source); }))
        .tip(Text::tr("Which of the emulated card's two banks goes out over DVI"));
    addFormatFields(*form, feed);

    auto* dock = new QWidget;
    auto* monitor = new Monitor(feed.card());
    stack(dock, {monitor, form}, monitor);
    keepFresh(dock, [form, monitor] {
        form->refresh();
        monitor->update();
    }).after(feed, &LiveFeed::changed);
    return scrolling(dock);
}

} // namespace terrastage
