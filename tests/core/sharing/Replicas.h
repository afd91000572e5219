#pragma once

#include "core/scenario/tables/ScenarioRows.h"
#include "core/sharing/Journal.h"
#include "tests/support/Fixtures.h"

namespace terrastage {

/// Stations' copies of a scenario, with a list in place of the server.
struct Replicas {
    using Log = std::vector<EncodedEntry>;
    static constexpr Hash exercise = 77;

    static Event follower(const EventId& id, const EventId& cause) {
        Event event = crater(id, 0, {50, 50});
        event.after = {cause};
        return event;
    }

    struct Copy {
        Copy(Scenario start, Hash station, Hash head)
            : scenario(std::move(start)),
              replica((scenario.membership = {exercise, head}, scenario), station,
                      QString::number(station)) {}

        void edit(Edit edit) {
            giveUids(scenario, edit);
            swapEdit(scenario, edit);
            replica.change(rowChangesOfEdit(edit, scenario));
        }

        void change(const EventId& id, const std::function<void(Event&)>& how) {
            Event event = scenario.events.at(id);
            how(event);
            edit({.events = {{id, event}}});
        }

        void read(const Log& log) {
            for (std::size_t next = replica.steps().size(); next < log.size(); ++next)
                replica.accept(next + 1, log[next].hash(),
                               decodeEntry(mapOf(log[next].message), log[next].attachment).value());
        }

        /// The entry is not read back, as when its receipt is lost.
        bool write(Log& log) {
            read(log);
            const auto entry = replica.propose(hashOf(log.size(), replica.head(), ++writes));
            if (entry)
                log.push_back(encodeEntry(*entry));
            return entry.has_value();
        }

        void show() {
            if (auto news = replica.pullIncoming(scenario))
                swapEdit(scenario, *news);
            remarks += replica.takeRemarks().join(' ');
        }

        Scenario scenario;
        Replica replica;
        QString remarks;
        int writes = 0;
    };

    struct Pair {
        explicit Pair(const Scenario& scenario = with(plain(), {crater("c1", 1, {100, 100})}))
            : first(scenario, 1, exercise), second({scenario.base, scenario.system}, 2, 0) {
            settle();
        }

        void settle() {
            while (first.write(log) || second.write(log))
                continue;
            first.show();
            second.show();
        }

        bool agree() const { return rowsOf(first.scenario) == rowsOf(second.scenario); }

        Log log;
        Copy first;
        Copy second;
    };
};

} // namespace terrastage
