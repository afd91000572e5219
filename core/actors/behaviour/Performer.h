#pragma once

#include "core/actors/behaviour/StepContext.h"

namespace terrastage {

// Performers move and strike, and report back to the sensor.

/// One step by its orders.
void move(Actor& actor, StepContext& context);
/// One step by a person's keys.
void drive(Actor& actor, Keys keys, StepContext& context);

/// Makes the events that follow from one decision. With the first it enters the DAG itself,
/// between its cause and them.
class Decision {
public:
    /// `why` is a rule's id, or another word. `cause` may be empty.
    Decision(Actor& actor, std::string why, EventId cause, StepContext& context)
        : m_actor(actor), m_why(std::move(why)), m_cause(std::move(cause)), m_context(context) {}

    const EventId& cause() const { return m_cause; }

    void strike(const Vec2& target, double yieldKg);
    void laySmoke(Time duration);
    void fire(const EventId& held);

private:
    bool hasRoom();
    const Event& node();
    const Event& follow(Event event, Time delay);

    Actor& m_actor;
    std::string m_why;
    EventId m_cause;
    StepContext& m_context;
    const Event* m_node = nullptr;
};

} // namespace terrastage
