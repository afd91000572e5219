#include "core/files/workbooks/ZippedXml.h"

#include "core/geography/Gdal.h"

#include <QIODevice>
#include <QUuid>

namespace terrastage {

namespace {

/// Unpacks as it is read, since a sheet's XML is many times the size of its table.
class PartDevice : public QIODevice {
public:
    explicit PartDevice(const QByteArray& path)
        : m_file(VSIFOpenL(path.constData(), "rb"), VSIFCloseL) {}

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 most) override {
        constexpr vsi_l_offset maxBytes = vsi_l_offset{2} << 30U;
        const std::size_t count = m_file && VSIFTellL(m_file.get()) < maxBytes
                                      ? VSIFReadL(data, 1, most, m_file.get())
                                      : 0;
        return count > 0 ? static_cast<qint64>(count) : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<VSILFILE, decltype(&VSIFCloseL)> m_file;
};

} // namespace

ZippedXml::ZippedXml(QByteArray bytes)
    : m_bytes(std::move(bytes)),
      m_name("/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128) + ".zip") {
    const GdalScope gdal;
    VSIFCloseL(VSIFileFromMemBuffer(m_name.constData(), reinterpret_cast<GByte*>(m_bytes.data()),
                                    m_bytes.size(), FALSE));
}

ZippedXml::~ZippedXml() {
    VSIUnlink(m_name.constData());
}

QByteArray ZippedXml::pathOf(const QString& part) const {
    return "/vsizip/" + m_name + '/' + part.toUtf8();
}

bool ZippedXml::has(const QString& part) const {
    const GdalScope gdal;
    VSIStatBufL facts;
    return VSIStatL(pathOf(part).constData(), &facts) == 0;
}

Result<> ZippedXml::read(const QString& part, const Visitor& visit) const {
    const GdalScope gdal;
    PartDevice device(pathOf(part));
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&device);
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement)
            RETURN_IF_FAILED(visit(xml));
    if (xml.hasError())
        return fail(Text::tr("the workbook is damaged in %1: %2").arg(part, xml.errorString()));
    return {};
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        if (attribute.name() == name)
            return attribute.value().toString();
    return {};
}

} // namespace terrastage
