#pragma once

#include "core/session/Disposal.h"
#include "core/session/Worker.h"
#include "editor/widgets/Notices.h"

namespace terrastage {

/// A view works on up to this many events at once, and on more in the background.
constexpr std::size_t maxEventsAtOnce = 3000;

/// Gives the shared pointer that `work()` makes to `done`: at once for few events, and otherwise
/// from the worker, in place of any work that waits. `work` must own all that it reads.
void computeFor(std::size_t events, Worker& worker, Notices& notices, auto work, auto done) {
    if (events <= maxEventsAtOnce) {
        worker.abandon();
        return done(work());
    }
    worker.replaceWaiting([&notices, work, done](const Progress&) -> Worker::Finish {
        return [&notices, done,
                made = withinMemory([&] { return Result<decltype(work())>(work()); })] {
            if (notices.succeeded(made))
                done(freedInBackground(*made));
        };
    });
}

} // namespace terrastage
