#pragma once

#include "core/files/elevation/ElevationImport.h"
#include "editor/views/MapFrame.h"

#include <QWidget>

namespace terrastage {

/// A hillshade of elevation files, on which a crop is dragged out. A click clears it, and the wheel
/// zooms.
class CropView : public QWidget {
    Q_OBJECT

public:
    CropView();

    void setPreview(const ElevationPreview& preview);
    void setMessage(const QString& message);
    /// In the files' own coordinates.
    const std::optional<Box2>& crop() const { return m_crop; }
    /// As `--crop` takes it. Empty for none.
    QString cropText() const;
    Result<> setCropText(const QString& text);

Q_SIGNALS:
    void cropChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    MapFrame frame() const;
    /// To a tenth of the preview's own samples.
    QString describe(const Vec2& place) const;

    QImage m_hillshade;
    QString m_message;
    Box2 m_extent;
    Box2 m_shown;
    std::optional<QPointF> m_pointer;
    QPointF m_pressed;
    std::optional<Box2> m_crop;
};

} // namespace terrastage
