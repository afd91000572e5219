#include "injection/FeedLog.h"

#include "core/basics/Cells.h"
#include "core/basics/Numbers.h"

namespace terrastage {

namespace {

/// id:x:y, with spaces between.
QString cellOf(const std::vector<FrameFacts::Sighted>& actors) {
    QStringList entries;
    for (const FrameFacts::Sighted& actor : actors)
        entries.append(QString("%1:%2:%3")
                           .arg(QString::fromStdString(actor.id), formatFixed(actor.x, 1),
                                formatFixed(actor.y, 1)));
    return guardText(entries.join(' '));
}

} // namespace

QString describe(DropReason reason) {
    switch (reason) {
    case DropReason::SlowDrawing:
        return Text::tr("drawing was too slow");
    case DropReason::SlowSink:
        return Text::tr("the receiver was not ready");
    case DropReason::LateWaking:
        return Text::tr("the system was too busy to send it");
    case DropReason::Failure:
        break;
    }
    return Text::tr("the transfer failed");
}

Result<> FeedLog::append(const FrameEntry& entry) {
    constexpr std::array reasons{"slow-drawing", "slow-sink", "late-waking", "failure"};
    QByteArray text;
    if (!m_file.isOpen())
        text = "frame,time,x,y,z,yaw,pitch,roll,fov,render_ms,read_ms,transfer_ms,latency_ms,"
               "outcome,reason,MsBetweenPresents,error_px,actors\n";

    const FrameFacts facts = entry.facts.value_or(FrameFacts());
    QStringList cells{QString::number(entry.number)};
    const auto add = [&](bool isKnown, double value, int decimals) {
        cells.append(isKnown ? formatFixed(value, decimals) : QString());
    };
    add(entry.facts.has_value(), toSeconds(facts.time), 6);
    for (const double value : facts.pose)
        add(entry.facts.has_value(), value, 4);
    add(facts.readMs > 0, facts.drawMs, 3);
    add(facts.readMs > 0, facts.readMs, 3);
    add(entry.transferMs > 0, entry.transferMs, 3);
    add(!entry.dropped, entry.latencyMs, 3);
    if (entry.dropped)
        cells << "dropped" << reasons.at(static_cast<std::size_t>(*entry.dropped));
    else
        cells << (facts.isRepeat ? "repeated" : "sent") << "";
    add(entry.intervalMs > 0, entry.intervalMs, 3);
    add(facts.errorPx > 0, facts.errorPx, 2);
    cells.append(cellOf(facts.actors));
    text += csvLine(cells).toUtf8();

    const bool isOpen =
        m_file.isOpen() || m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    if (!isOpen || m_file.write(text) != text.size())
        return fail(Text::tr("The log %1 could not be written: %2.")
                        .arg(m_file.fileName(), m_file.errorString()));
    return {};
}

} // namespace terrastage
