#pragma once

#include "core/basics/Result.h"

#include <chrono>
#include <functional>

namespace terrastage {

/// Runs a library's reader in a copy of this process, to learn whether it would crash, hang or
/// exhaust memory on a file. `work` may use no lock that another thread could hold.
Result<> tryInChildProcess(const std::function<void()>& work, std::chrono::seconds maxTime,
                           std::size_t maxBytes);

} // namespace terrastage
