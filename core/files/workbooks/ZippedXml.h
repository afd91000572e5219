#pragma once

#include "core/basics/Result.h"

#include <QXmlStreamReader>

#include <functional>

namespace terrastage {

/// A zip archive of XML files, as both kinds of workbook are.
class ZippedXml {
public:
    /// Called at the start of each element that it has not itself read past.
    using Visitor = std::function<Result<>(QXmlStreamReader&)>;

    explicit ZippedXml(QByteArray bytes);
    ~ZippedXml();
    ZippedXml(const ZippedXml&) = delete;
    ZippedXml& operator=(const ZippedXml&) = delete;

    bool has(const QString& part) const;
    Result<> read(const QString& part, const Visitor& visit) const;

private:
    QByteArray pathOf(const QString& part) const;

    QByteArray m_bytes;
    QByteArray m_name;
};

/// Of the element that the reader is at, in whatever namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

} // namespace terrastage
