#include "core/files/models/ChildProcess.h"

#include <fstream>
#include <thread>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace terrastage {

namespace {

constexpr int outOfMemory = 3;

std::size_t bytesMapped() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

[[noreturn]] void runAsChild(const std::function<void()>& work, rlim_t seconds, rlim_t bytes) {
    for (const auto& [resource, most] :
         {std::pair(RLIMIT_CPU, seconds), {RLIMIT_AS, bytes}, {RLIMIT_CORE, 0}}) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = std::min(limit.rlim_cur, most);
        setrlimit(resource, &limit);
    }
    for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGINT, SIGTERM, SIGALRM})
        std::signal(number, SIG_DFL);
    alarm(static_cast<unsigned>(10 * seconds)); // a wait uses no processor time
    std::set_new_handler([] { _exit(outOfMemory); });
    work();
    _exit(0);
}

} // namespace

Result<> tryInChildProcess(const std::function<void()>& work, std::chrono::seconds maxTime,
                           std::size_t maxBytes) {
    const std::size_t bytes = bytesMapped() + maxBytes;
    const pid_t child = fork();
    if (child == 0)
        runAsChild(work, static_cast<rlim_t>(maxTime.count()), bytes);
    if (child < 0)
        return fail(Text::tr("no process could be started to read it."));

    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        std::this_thread::yield();
    if (WIFEXITED(status) && WEXITSTATUS(status) == 0)
        return {};
    if (WIFEXITED(status) && WEXITSTATUS(status) == outOfMemory)
        return fail(Text::tr("reading it would take over %L1 MiB of memory.").arg(maxBytes >> 20U));
    if (WTERMSIG(status) == SIGXCPU || WTERMSIG(status) == SIGALRM)
        return fail(Text::tr("reading it would take over %L1 s.").arg(maxTime.count()));
    if (WTERMSIG(status) == SIGINT || WTERMSIG(status) == SIGTERM)
        return fail(Text::tr("Cancelled."));
    return fail(Text::tr("it is damaged, or nested too deeply to be read."));
}

} // namespace terrastage
