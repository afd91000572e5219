#include "editor/feed/FeedFeature.h"
#include "editor/feed/InjectionForms.h"
#include "editor/framework/Actions.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"

#include <QPainter>
#include <QPointer>

namespace terrastage {

namespace {

class Monitor : public QWidget {
public:
    explicit Monitor(const LiveFeed& feed) : m_feed(feed) {
        setObjectName("monitor");
        setAccessibleName(Text::tr("What goes out"));
        setToolTip(accessibleName());
        setFixedHeight(170);
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Picture& picture = m_feed.monitor();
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
    const LiveFeed& m_feed;
};

} // namespace

QWidget* makeInjectionDock(Editor& editor, Actions& /*actions*/, LiveFeed& feed) {
    auto* form = new Form(editor.notices);
    addFeedControls(*form, feed);
    addOutletFields(*form, editor, feed);
    addSensorFields(*form, editor, feed);

    auto* dock = new QWidget;
    auto* monitor = new Monitor(feed);
    stack(dock, {monitor, form}, nullptr);
    feed.isWatched = [shown = QPointer(monitor)] { return shown && isInSight(*shown); };
    QObject::connect(&feed, &LiveFeed::changed, monitor, qOverload<>(&QWidget::update));
    constexpr int readingMs = 300; // laying out the counters' text costs more than the picture
    keepFresh(
        dock, [form] { form->refresh(); }, readingMs)
        .after(feed, &LiveFeed::changed)
        .after(editor.document, &Document::changed, touching(&Edit::cameras));
    return scrolling(dock);
}

} // namespace terrastage
