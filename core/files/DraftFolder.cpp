#include "core/files/DraftFolder.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace terrastage {

// Its name is not hidden, so that what a power cut leaves can be seen.
DraftFolder::DraftFolder(const QDir& parent)
    : QTemporaryDir(parent.absoluteFilePath("terrastage-draft-XXXXXX")) {
    std::array<int, 2> ends{};
    if (!isValid() || pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    m_pipe = ends[1];

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID); // out of reach of our group's signals

    std::array<QByteArray, 4> words{"sh", "-c", R"(read -r _; exec rm -rf -- "$0")",
                                    QFile::encodeName(path())};
    const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(),
                                         words[3].data(), nullptr};
    if (posix_spawn(&m_cleaner, "/bin/sh", &files, &attributes, arguments.data(), environ) != 0)
        m_cleaner = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
}

DraftFolder::~DraftFolder() {
    if (isValid())
        remove();
    setAutoRemove(false);
    if (m_cleaner != 0) {
        kill(m_cleaner, SIGKILL);
        waitpid(m_cleaner, nullptr, 0);
    }
    if (m_pipe >= 0)
        close(m_pipe);
}

} // namespace terrastage
