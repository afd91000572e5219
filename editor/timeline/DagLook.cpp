#include "editor/timeline/DagLook.h"

#include "editor/framework/Actions.h"
#include "editor/widgets/Theme.h"

#include <QGuiApplication>
#include <QMenu>
#include <QPainterPath>

namespace terrastage {

DagLook::DagLook(const Editor& editor, const PlanViews& views)
    : well(theme::well), panel(theme::window), line(theme::line), text(theme::text),
      quiet(theme::quiet), font(QGuiApplication::font()), clock(editor.clockFace()),
      selection(std::make_shared<const EventIds>(editor.selection.items().events)),
      relations(views.relations()) {
    font.setPixelSize(12);
}

DagLook DagLook::forPrint() const {
    DagLook look = *this;
    look.well = Qt::white;
    look.panel = QColor(243, 244, 246);
    look.line = QColor(196, 200, 208);
    look.text = QColor(24, 26, 30);
    look.quiet = QColor(92, 98, 108);
    look.selection = std::make_shared<const EventIds>();
    look.relations = std::make_shared<const Relations>(Relations{{}, relations->overlaps});
    return look;
}

std::optional<QColor> DagLook::ringOf(const EventId& id) const {
    if (selection->contains(id))
        return theme::selected;
    const auto found = relations->colours.find(id);
    return found == relations->colours.end() ? std::nullopt : std::optional(found->second);
}

std::optional<QColor> DagLook::colourOfArc(const EventId& from, const EventId& to) const {
    const auto cause = ringOf(from);
    const auto follower = ringOf(to);
    if (cause == theme::upstream && (follower == theme::upstream || follower == theme::selected))
        return cause;
    return follower == theme::downstream && cause && cause != theme::upstream ? follower
                                                                              : std::nullopt;
}

QColor DagLook::tinted(const QColor& colour, double share) const {
    const auto channel = [share](int back, int front) {
        return static_cast<int>(std::lround(back + (front - back) * share));
    };
    return {channel(well.red(), colour.red()), channel(well.green(), colour.green()),
            channel(well.blue(), colour.blue())};
}

void paintArc(QPainter& painter, const QPointF& from, const QPointF& to, ArcKind kind,
              const QColor& colour, const std::vector<QPointF>& bends, double widthPx) {
    const bool isTrigger = kind == ArcKind::Trigger;
    QPainterPath curve(from);
    const auto curveTo = [&](const QPointF& next, double bowPx) {
        const QPointF last = curve.currentPosition();
        const QPointF pull(std::clamp(std::abs(next.x() - last.x()) / 2, 6.0, 70.0), 0);
        curve.cubicTo(last + pull + QPointF(0, bowPx), next - pull + QPointF(0, bowPx), next);
    };
    for (const QPointF& bend : bends)
        curveTo(bend, 0);
    // Under the labels between.
    curveTo(to, bends.empty() && from.y() == to.y() && to.x() - from.x() > 70 ? 11 : 0);
    painter.strokePath(
        curve, QPen(colour, isTrigger ? widthPx : 1, isTrigger ? Qt::SolidLine : Qt::DotLine));
    if (!isTrigger)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({to, to + QPointF(-6, -2 - widthPx), to + QPointF(-6, 2 + widthPx)}));
}

QString describeDuration(Time length) {
    using namespace std::chrono_literals;
    if (length < 100s)
        return Text::tr("%L1 s").arg(std::round(100 * toSeconds(length)) / 100);
    const QString clock = formatClock(length, 0);
    return length < 1h ? Text::tr("%1 min").arg(clock.mid(length < 10min ? 4 : 3)) : clock;
}

QString describeEntry(const Scheduled& entry, const ClockFace& clock) {
    const Event& event = *entry.event;
    QStringList lines{
        Text::tr("%1 %2 at %3")
            .arg(infoOf(event.type).title, toText(event.id), clock.format(entry.time, 2)),
        event.label};
    if (event.type == EventType::Barrage)
        lines.append(Text::tr("%L1 rounds").arg(event.barrage.rounds) + ' ' + event.munition);
    if (isGroup(event.type))
        lines.append(Text::tr("It ends at %1.").arg(clock.format(entry.end(), 2)));
    if (!event.after.empty())
        lines.append(
            Text::tr("%L1 s after %2").arg(toSeconds(event.delay)).arg(joinIds(event.after)));
    if (entry.firedBy)
        lines.append(Text::tr("Set off by %1").arg(entry.firedBy->label));
    if (entry.status == Status::Disabled)
        lines.append(Text::tr("Disabled"));
    else if (entry.status == Status::Cancelled)
        lines.append(Text::tr("Cancelled in this take"));
    else if (entry.status == Status::Held)
        lines.append(Text::tr("Held for the instructor to fire"));
    else if (entry.status == Status::Waiting)
        lines.append(Text::tr("Waits for an event that has not happened"));
    else if (!entry.happens())
        lines.append(Text::tr("Never happens: see Problems"));
    lines.removeAll({});
    return Qt::convertFromPlainText(lines.join('\n'));
}

void showEventMenu(Editor& editor, const Actions& actions, const EventId& id,
                   const QPoint& globalPixel) {
    if (!editor.selection.items().events.contains(id))
        editor.selection.set({{id}});
    QMenu menu;
    for (const QStringList& group : {QStringList{"reveal", "rename"},
                                     {"fire", "delay", "cancel"},
                                     {"group", "ungroup", "break"},
                                     {"chain", "unchain", "space"},
                                     {"enabled", "held"},
                                     {"duplicate", "delete"}}) {
        for (const QString& action : group)
            if (actions[action]->isEnabled())
                menu.addAction(actions[action]);
        menu.addSeparator();
    }
    menu.exec(globalPixel);
}

} // namespace terrastage
