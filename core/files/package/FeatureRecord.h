#pragma once

#include "core/scenario/tables/Records.h"

#include <ogrsf_frmts.h>

#include <unordered_map>

namespace terrastage {

/// Remembers where a table's columns are. GDAL would compare every name, for each cell.
class ColumnIndex {
public:
    explicit ColumnIndex(OGRLayer& layer) : m_definition(*layer.GetLayerDefn()) {}

    /// -1 for one that the table lacks.
    int of(const char* column) {
        const auto [entry, isNew] = m_indices.try_emplace(column);
        if (isNew)
            entry->second = m_definition.GetFieldIndex(column);
        return entry->second;
    }

private:
    const OGRFeatureDefn& m_definition;
    std::unordered_map<std::string, int> m_indices;
};

/// A row of a GeoPackage.
class FeatureRecord : public Record {
public:
    FeatureRecord(OGRFeature& feature, ColumnIndex& columns)
        : m_feature(feature), m_columns(columns) {}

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
            m_feature.SetFieldNull(m_columns.of(column));
        else
            m_feature.SetField(m_columns.of(column), qUtf8Printable(value));
    }

    void setNumber(const char* column, std::optional<double> value) override {
        if (value)
            m_feature.SetField(m_columns.of(column), *value);
        else
            m_feature.SetFieldNull(m_columns.of(column));
    }

    void setBlob(const char* column, const QByteArray& value) override {
        m_feature.SetField(m_columns.of(column), static_cast<int>(value.size()),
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
        const int index = m_columns.of(column);
        return index >= 0 && m_feature.IsFieldSetAndNotNull(index) ? index : -1;
    }

    OGRFeature& m_feature;
    ColumnIndex& m_columns;
};

} // namespace terrastage
