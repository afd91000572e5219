#pragma once

#include "core/actors/behaviour/StepContext.h"

namespace terrastage {

// The sensor filters the world's events into an actor's memory and stimuli.

/// By range, field of view and line of sight.
void lookForCraters(Actor& actor, StepContext& context);
void lookForEnemies(StepContext& context);
void noticeZones(Actor& actor, StepContext& context);

/// Passes a message to every friend within its sender's range.
void deliver(const Message& message, StepContext& context);

/// The inner feedback: the performer has come up against the ground at a place. Tells whether the
/// actor learns anything by it.
bool feelGround(Actor& actor, const Vec2& place, StepContext& context);

} // namespace terrastage
