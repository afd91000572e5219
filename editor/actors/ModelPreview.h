#pragma once

#include "core/scenario/Model.h"

#include <QLabel>

#include <memory>

namespace terrastage {

/// Shows one model with Qt3D; a drag turns it. Its window exists only while it is active, since
/// one slows every other OpenGL view down.
class ModelPreview : public QLabel {
public:
    ModelPreview();
    ~ModelPreview() override;

    void setModel(Model model, const Rgb& livery);
    void setActive(bool isActive);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Stage;

    std::unique_ptr<Stage> m_stage;
    Model m_model;
    Rgb m_livery{};
    QPointF m_pointer;
    QPointF m_turnDegrees{140, 22};
};

} // namespace terrastage
