#pragma once

#include "core/files/elevation/ElevationImport.h"
#include "editor/views/MapFrame.h"

#include <QWidget>

namespace terrastage {

/// A hillshade of elevation files, on which a crop is dragged out. A click clears it.
class CropView : public QWidget {
    Q_OBJECT

public:
    CropView();

    void setPreview(const ElevationPreview& preview);
    void setMessage(const QString& message);
    /// In the files' own coordinates.
    const std::optional<Box2>& crop() const { return m_crop; }

Q_SIGNALS:
    void cropChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    MapFrame frame() const;

    QImage m_hillshade;
    QString m_message;
    Box2 m_extent;
    QPointF m_pressed;
    std::optional<Box2> m_crop;
};

} // namespace terrastage
