#include "core/files/models/ModelSources.h"

#include "core/basics/Numbers.h"
#include "core/files/SafeWrite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>
#include <QtEndian>
#include <assimp/MemoryIOWrapper.h>

namespace terrastage {

namespace {

bool isObjFile(const QFileInfo& file) {
    return file.suffix().toLower() == "obj";
}

/// Through any links.
bool isWithin(const QDir& folder, const QString& path) {
    const QString root = folder.canonicalPath();
    return QFileInfo(path).canonicalFilePath().startsWith(root.endsWith('/') ? root : root + '/');
}

/// Assimp skips a vertex that it cannot read, and so moves every face after it.
Result<QByteArray> tidyObj(QByteArray text) {
    if (text.startsWith("\xef\xbb\xbf"))
        text.remove(0, 3);
    QByteArray tidy;
    text.replace("\r\n", "\n").replace('\r', '\n');
    for (int number = 0; const QByteArray& line : text.replace("\\\n", " ").split('\n')) {
        ++number;
        const QByteArrayList words =
            line.left(line.indexOf('#') < 0 ? line.size() : line.indexOf('#'))
                .simplified()
                .split(' ');
        if (words.front() != "v" && words.front() != "vt" && words.front() != "vn") {
            tidy += line.trimmed() + '\n';
            continue;
        }
        // A point may have a colour after it.
        const qsizetype count =
            words.front() == "vt" ? 2 : (words.front() == "v" && words.size() > 6 ? 6 : 3);
        tidy += words.front();
        for (qsizetype index = 1; index <= count; ++index) {
            const auto value = parseNumber(
                QString::fromLatin1(words.value(index, words.front() == "vt" ? "0" : "")));
            if (!value && words.front() == "v")
                return fail(
                    Text::tr("line %1: a point's numbers are missing, or not finite.").arg(number));
            tidy += ' ' + QByteArray::number(value.value_or(0), 'g', 9);
        }
        tidy += '\n';
    }
    return tidy;
}

/// Assimp ignores the list, and would make nonsense of a file that needs what it lacks.
Result<> checkExtensions(const QJsonObject& gltf) {
    static const QStringList honoured{"KHR_draco_mesh_compression", "KHR_texture_transform",
                                      "KHR_lights_punctual"};
    for (const QJsonValue extension : gltf["extensionsRequired"].toArray())
        if (const QString name = extension.toString();
            !honoured.contains(name) && !name.startsWith("KHR_materials_"))
            return fail(Text::tr("it needs the glTF extension %1, which cannot be read here. "
                                 "Export it without that.")
                            .arg(name));
    return {};
}

/// Any file's bytes could otherwise be stored as geometry, and then shared.
Result<> checkBuffers(const QJsonObject& gltf, const QDir& folder) {
    for (const QJsonValue buffer : gltf["buffers"].toArray()) {
        const QString uri = buffer["uri"].toString();
        if (uri.isEmpty() || uri.startsWith("data:"))
            continue;
        const QString path = findNamedFile(folder, uri);
        if (path.isEmpty())
            return fail(
                Text::tr("its buffer %1 is missing. Copy it along with the model.").arg(uri));
        if (!isWithin(folder, path))
            return fail(Text::tr("its buffer %1 is outside the model's folder. Put it beside the "
                                 "model, and name it so.")
                            .arg(uri));
    }
    return {};
}

Result<QByteArray> tidyGltfJson(const QByteArray& json, const QDir& folder) {
    QJsonParseError error;
    QJsonObject gltf = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        return fail(Text::tr("its JSON is damaged: %1.").arg(error.errorString()));
    RETURN_IF_FAILED(checkExtensions(gltf));
    RETURN_IF_FAILED(checkBuffers(gltf, folder));
    if (gltf.contains("skins")) { // Assimp finds joints by their names, which need not differ
        QJsonArray nodes;
        for (const QJsonValue node : gltf["nodes"].toArray()) {
            QJsonObject named = node.toObject();
            named["name"] = QString::number(nodes.size());
            nodes.append(named);
        }
        gltf["nodes"] = nodes;
    }
    return QJsonDocument(gltf).toJson(QJsonDocument::Compact);
}

/// A binary file is a header of 12 bytes, then chunks that each start with a length and a type.
Result<QByteArray> tidyGltf(const QByteArray& bytes, const QDir& folder) {
    constexpr qsizetype jsonStart = 20;
    if (!bytes.startsWith("glTF") || bytes.size() < jsonStart)
        return tidyGltfJson(bytes, folder);
    const qsizetype length = qFromLittleEndian<quint32>(bytes.data() + 12);
    return tidyGltfJson(bytes.mid(jsonStart, length), folder).map([&](QByteArray json) {
        json.append(-json.size() & 3, ' ');
        QByteArray whole = bytes.left(jsonStart) + json + bytes.mid(jsonStart + length);
        qToLittleEndian(static_cast<quint32>(whole.size()), whole.data() + 8);
        qToLittleEndian(static_cast<quint32>(json.size()), whole.data() + 12);
        return whole;
    });
}

QString findIgnoringCase(const QDir& folder, const QString& name) {
    QString path = name.startsWith('/') ? QString() : folder.absolutePath();
    for (const QString& part : name.split('/', Qt::SkipEmptyParts)) {
        const QStringList entries =
            QFileInfo::exists(path + '/' + part) ? QStringList() : QDir(path + '/').entryList();
        const auto alike = std::ranges::find_if(entries, [&](const QString& entry) {
            return entry.compare(part, Qt::CaseInsensitive) == 0;
        });
        path += '/' + (alike == entries.end() ? part : *alike);
    }
    return QFileInfo(path).isFile() ? path : QString();
}

} // namespace

Result<QByteArray> prepareModelFile(const QFileInfo& file) {
    return readFile(file.filePath()).and_then([&](const QByteArray& bytes) {
        return isObjFile(file) ? tidyObj(bytes) : tidyGltf(bytes, file.absoluteDir());
    });
}

QString findNamedFile(const QDir& folder, const QString& name) {
    const QString slashed = QString(name).replace('\\', '/');
    const QString decoded = QUrl::fromPercentEncoding(slashed.toUtf8());
    for (const QString& candidate :
         {slashed, decoded, slashed.section('/', -1), decoded.section('/', -1)})
        if (QString path = findIgnoringCase(folder, candidate); !path.isEmpty())
            return path;
    return {};
}

QString ModelSources::resolve(const char* path) const {
    QString name = QString::fromUtf8(path);
    if (name == m_file.absoluteFilePath())
        return name;
    const QString found = findNamedFile(m_file.absoluteDir(), name);
    const bool isAllowed = QFileInfo(found).size() <= maxFileBytes &&
                           (isObjFile(m_file) || isWithin(m_file.absoluteDir(), found));
    return isAllowed ? found : QString();
}

Assimp::IOStream* ModelSources::Open(const char* path, const char* mode) {
    const QString found = resolve(path);
    if (found == m_file.absoluteFilePath())
        return new Assimp::MemoryIOStream(
            reinterpret_cast<const std::uint8_t*>(m_prepared.constData()), m_prepared.size());
    return found.isEmpty() ? nullptr : DefaultIOSystem::Open(qUtf8Printable(found), mode);
}

} // namespace terrastage
