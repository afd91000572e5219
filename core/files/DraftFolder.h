#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <sys/types.h>

namespace terrastage {

/// A temporary folder that also goes if this program is killed: a small process waits on a pipe
/// from us, and removes the folder when that closes.
class DraftFolder : public QTemporaryDir {
public:
    explicit DraftFolder(const QDir& parent);
    ~DraftFolder();
    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;

private:
    int m_pipe = -1;
    pid_t m_cleaner = 0;
};

} // namespace terrastage
