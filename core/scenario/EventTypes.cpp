#include "core/scenario/EventTypes.h"

#include "core/scenario/earthworks/Earthwork.h"

#include <QStringList>

namespace terrastage {

const std::vector<EventTypeInfo>& eventTypes() {
    using enum Figure;
    static const auto types = [] {
        // In EventType's order, so a new one goes last.
        std::vector<EventTypeInfo> rows{
            {"crater", Text::tr("Crater"), {236, 132, 84}, Bowl, makeCrater},
            {"trench", Text::tr("Trench"), {122, 170, 240}, Cut, makeTrench},
            {"berm", Text::tr("Berm"), {150, 200, 110}, Ridge, makeBerm},
            {"fill", Text::tr("Fill in"), {206, 186, 140}, Disc, makeFill},
            {"burst", Text::tr("Burst"), {244, 96, 84}, Bowl, makeCrater},
            {"smoke", Text::tr("Smoke"), {200, 204, 214}, Disc},
            {"barrage", Text::tr("Barrage"), {236, 132, 84}, Bowl},
            {"phase", Text::tr("Phase"), {110, 150, 200}, Disc},
        };
        for (int index = 0; EventTypeInfo & row : rows)
            row.type = static_cast<EventType>(index++);
        return rows;
    }();
    return types;
}

const EventTypeInfo& infoOf(EventType type) {
    static const EventTypeInfo decision{
        "decision", Text::tr("Decision"), {190, 150, 240}, Figure::Disc};
    return type == EventType::Decision ? decision : eventTypes().at(static_cast<std::size_t>(type));
}

Result<EventType> parseEventType(const QString& name) {
    const QString wanted = name.normalized(QString::NormalizationForm_KC).trimmed();
    for (const EventTypeInfo& info : eventTypes())
        if (wanted.compare(QLatin1String(info.name), Qt::CaseInsensitive) == 0)
            return info.type;
    QStringList names;
    for (const EventTypeInfo& info : eventTypes())
        names.append(info.name);
    return fail(Text::tr("Unknown event type \"%1\". Use one of: %2.").arg(name, names.join(", ")));
}

} // namespace terrastage
