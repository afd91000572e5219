#pragma once

#include "core/scenario/tables/Records.h"

namespace terrastage {

/// A row of a GeoPackage.
class FeatureRecord : public Record {
public:
    explicit FeatureRecord(OGRFeature& feature) : m_feature(feature) {}

    std::int64_t fid() const override { return m_feature.GetFID(); }

    QString text(const char* column) const override {
        const int index = indexIfSet(column);
        return index < 0 ? QString() : QString::fromUtf8(m_feature.GetFieldAsString(index));
    }

    std::optional<double> number(const char* column) const override {
        const int index = indexIfSet(column);
        return index < 0 ? std::nullopt : std::optional(m_feature.GetFieldAsDouble(index));
    }

    QByteArray blob(const char* column) const override {
        const int index = indexIfSet(column);
        int size = 0;
        const GByte* bytes = index < 0 ? nullptr : m_feature.GetFieldAsBinary(index, &size);
        return {reinterpret_cast<const char*>(bytes), size};
    }

    const OGRGeometry* geometry() const override { return m_feature.GetGeometryRef(); }

    void setText(const char* column, const QString& value) override {
        if (value.isEmpty())
            m_feature.SetFieldNull(m_feature.GetFieldIndex(column));
        else
            m_feature.SetField(column, qUtf8Printable(value));
    }

    void setNumber(const char* column, std::optional<double> value) override {
        if (value)
            m_feature.SetField(column, *value);
        else
            m_feature.SetFieldNull(m_feature.GetFieldIndex(column));
    }

    void setBlob(const char* column, const QByteArray& value) override {
        m_feature.SetField(m_feature.GetFieldIndex(column), static_cast<int>(value.size()),
                           static_cast<const void*>(value.constData()));
    }

    void setGeometry(std::unique_ptr<OGRGeometry> geometry) override {
        m_feature.SetGeometryDirectly(geometry.release());
    }

    void clear() override {
        for (int index = 0; index < m_feature.GetFieldCount(); ++index)
            m_feature.SetFieldNull(index);
    }

private:
    int indexIfSet(const char* column) const {
        const int index = m_feature.GetFieldIndex(column);
        return index >= 0 && m_feature.IsFieldSetAndNotNull(index) ? index : -1;
    }

    OGRFeature& m_feature;
};

} // namespace terrastage
