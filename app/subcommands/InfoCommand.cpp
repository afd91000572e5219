#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/actors/Bearings.h"
#include "core/scenario/tables/Header.h"
#include "core/world/Comparison.h"

#include <QJsonArray>

namespace terrastage {
namespace {

template <class Named>
QJsonArray namesOf(const std::vector<Named>& all) {
    QJsonArray names;
    for (const Named& one : all)
        names.append(one.name);
    return names;
}

QJsonArray statesOf(const World& world, Role role, Time time) {
    QJsonArray states;
    GroundReader ground(world.history().groundAt(time));
    for (const ActorRecord& record : world.actors().records) {
        if (record.entity.role != role || !record.isPresentAt(time))
            continue;
        const ActorPose pose = record.track.at(time);
        const double damage = record.damageAt(time);
        states.append(QJsonObject{{"id", toText(record.entity.id)},
                                  {"kind", toText(record.kind.name)},
                                  {"side", record.entity.side},
                                  {"x", pose.place.x()},
                                  {"y", pose.place.y()},
                                  {"z", record.footAt(pose, time, ground).z()},
                                  {"heading_deg", bearingOf(pose.heading)},
                                  {"state", nameOf(activityOf(record, time))},
                                  {"damage", damage}});
    }
    return states;
}

class InfoCommand : public Command {
public:
    QString name() const override { return "info"; }
    QString summary() const override { return Text::tr("Describe a scenario at a time"); }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        arguments.flag("--json", m_json, Text::tr("For scripts"));
    }

    Result<> run() override {
        const auto moment = m_moment.open();
        RETURN_IF_FAILED(moment);
        const World& world = *moment->world;
        const Scenario& scenario = world.scenario();
        const BaseFacts& base = scenario.base->facts();
        const Box2 extent = base.lattice.extent();
        const auto digest = world.digestAt(moment->time, consoleProgress(Text::tr("Digging")));
        RETURN_IF_FAILED(digest);
        RETURN_IF_FAILED(scenario.base->checkReads());
        const auto listed = [&](Role role) {
            const QJsonArray states = statesOf(world, role, moment->time);
            return m_json ? QJsonValue(states) : QJsonValue(states.size());
        };
        return printFacts(
            {{"format_version", formatVersion},
             {"crs", m_json ? scenario.system.wkt() : scenario.system.name()},
             {"size", QJsonArray{base.lattice.columns, base.lattice.rows}},
             {"cell_m", base.lattice.cellM},
             {"extent",
              QJsonArray{extent.min().x(), extent.min().y(), extent.max().x(), extent.max().y()}},
             {"height_range", QJsonArray{base.lowestM, base.highestM}},
             {"sea_level_m", scenario.settings.seaLevelM ? QJsonValue(*scenario.settings.seaLevelM)
                                                         : QJsonValue()},
             {"start", scenario.settings.start.toString(Qt::ISODate)},
             {"regions", static_cast<qint64>(scenario.regions.size())},
             {"lines", static_cast<qint64>(scenario.lines.size())},
             {"buildings", static_cast<qint64>(scenario.buildings.size())},
             {"shaping", static_cast<qint64>(scenario.shapings.size())},
             {"credit", world.credit()},
             {"events", static_cast<qint64>(std::ranges::count_if(world.schedule(),
                                                                  [](const Scheduled& entry) {
                                                                      return !entry.isDerived &&
                                                                             !isGroup(
                                                                                 entry.event->type);
                                                                  }))},
             {"events_applied", static_cast<qint64>(world.eventsAppliedBy(moment->time))},
             {"terrain_digest", *digest},
             {"cameras", namesOf(scenario.cameras)},
             {"takes", namesOf(scenario.takes)},
             {"take", world.take() ? world.take()->name : noTake},
             {"actors", listed(Role::Actor)},
             {"props", listed(Role::Prop)},
             {"rules", static_cast<qint64>(scenario.rules.size())}},
            m_json);
    }

private:
    MomentOptions m_moment;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeInfoCommand() {
    return std::make_unique<InfoCommand>();
}

} // namespace terrastage
