#pragma once

#include "core/scenario/Schedule.h"

#include <set>

namespace terrastage {

/// What actors have added to a scenario's events, in the order in which they did it.
struct DerivedEvents {
    /// A rule has set off a held event.
    struct Firing {
        EventId held;
        Time time;
        EventId decision;
    };

    Events events;
    std::vector<EventId> order;
    std::vector<Firing> firings;
};

/// The events of the forward pass, in order: those authored, and those that actors add on the way.
class EventQueue {
public:
    static constexpr std::size_t maxDerived = 40'000;

    /// Derived events are kept in `derived`. It refers to all its arguments.
    EventQueue(const Scenario& scenario, const Take* take, const Rounds& rounds,
               DerivedEvents& derived);

    /// Before any event is taken: adds the first events and firings that another pass derived.
    void restore(const DerivedEvents& other, std::size_t eventCount, std::size_t firingCount);
    const DerivedEvents& derived() const { return m_derived; }

    /// Of the next event that happens.
    std::optional<Time> nextTime();
    /// The next that happens, if it does by then.
    std::optional<Scheduled> takeDue(Time time);
    /// The last at which any that are authored does.
    Time lastAuthoredTime() const;
    double shareDone() const;

    /// As the timeline names it, and by its id too where that may be needed to find it.
    QString nameOf(const EventId& id) const;
    bool isFull() const { return m_derived.events.size() >= maxDerived; }
    /// For an event after all that have been taken. Its id is changed if another has it.
    const Event& derive(Event event);
    /// Whether a held event is still held at a time.
    bool canFire(const EventId& id, Time time) const;
    /// Sets it off, and with it those that come after it.
    void fire(const EventId& id, Time time, const Event& decision);

    /// With the take's own.
    const std::map<EventId, Time>& firings() const { return m_take.firings; }
    /// All events, whether they happen or not.
    std::vector<Scheduled> finish() &&;

private:
    struct InOrder {
        bool operator()(const Scheduled& a, const Scheduled& b) const { return precedes(a, b); }
    };

    void reschedule();
    const Scheduled* peek();
    const Event& keep(const Event& event);
    void noteFiring(const DerivedEvents::Firing& firing);

    const Scenario& m_scenario;
    const Rounds& m_rounds;
    DerivedEvents& m_derived;
    Take m_take; ///< With what rules have fired, which the plan has too.
    bool m_omitsRecorded;
    std::vector<Scheduled> m_authored;
    std::size_t m_next = 0;
    std::set<Scheduled, InOrder> m_waiting; ///< Derived.
    std::vector<Scheduled> m_done;          ///< Derived.
    std::map<EventId, const Event*> m_decisions;
};

} // namespace terrastage
