#pragma once

#include "core/basics/Result.h"

#include <QFileInfo>
#include <assimp/DefaultIOSystem.h>

namespace terrastage {

/// The bytes of a model's own file, checked and tidied where Assimp would misread them in silence.
Result<QByteArray> prepareModelFile(const QFileInfo& file);

/// The file that a model names, in whatever letter case it is on the disk. Empty where there is
/// none.
QString findNamedFile(const QDir& folder, const QString& name);

/// All that Assimp may read of one model: its prepared bytes, and the plain files of a modest size
/// that it names. Those of a glTF file are buffers, and must be in its own folder or below.
class ModelSources : public Assimp::DefaultIOSystem {
public:
    static constexpr qint64 maxFileBytes = qint64{64} << 20U;

    ModelSources(const QFileInfo& file, QByteArray prepared)
        : m_file(file), m_prepared(std::move(prepared)) {}

    bool Exists(const char* path) const override { return !resolve(path).isEmpty(); }
    Assimp::IOStream* Open(const char* path, const char* mode) override;

private:
    QString resolve(const char* path) const;

    QFileInfo m_file;
    QByteArray m_prepared;
};

} // namespace terrastage
