#pragma once

#include "core/actors/behaviour/Situation.h"

namespace terrastage {

// The sensor filters the world's events into an actor's memory and stimuli.

/// By range, field of view and line of sight.
void lookForCraters(Actor& actor, Situation& situation);
void lookForEnemies(Situation& situation);
void noticeZones(Actor& actor, Situation& situation);

/// Passes a message to every friend within its sender's range.
void deliver(const Message& message, Situation& situation);

/// The inner feedback: the performer has come up against the ground at a place. Tells whether the
/// actor learns anything by it.
bool feelGround(Actor& actor, const Vec2& place, Situation& situation);

} // namespace terrastage
