#include "app/Console.h"
#include "app/SharedOptions.h"
#include "app/subcommands/Subcommands.h"
#include "core/files/package/Header.h"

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
        return printFacts(
            {{"format_version", formatVersion},
             {"crs", m_json ? scenario.system.wkt() : scenario.system.name()},
             {"size", QJsonArray{base.lattice.columns, base.lattice.rows}},
             {"cell_m", base.lattice.cellM},
             {"extent",
              QJsonArray{extent.min().x(), extent.min().y(), extent.max().x(), extent.max().y()}},
             {"height_range", QJsonArray{base.lowestM, base.highestM}},
             {"start", scenario.settings.start.toString(Qt::ISODate)},
             {"regions", static_cast<qint64>(scenario.regions.size())},
             {"events", static_cast<qint64>(world.schedule().size())},
             {"events_applied", static_cast<qint64>(world.eventsAppliedBy(moment->time))},
             {"terrain_digest", world.digestAt(moment->time)},
             {"cameras", namesOf(scenario.cameras)},
             {"takes", namesOf(scenario.takes)},
             {"actors", QJsonArray()}},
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
