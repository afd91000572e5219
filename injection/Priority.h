#pragma once

#include <functional>
#include <thread>

namespace terrastage {

/// Starts a thread that outranks the rest of the program, as do those that it starts. Only root can
/// raise a priority, so the first call lowers that of all other threads, for good.
std::thread startUrgentThread(std::function<void()> work);

} // namespace terrastage
