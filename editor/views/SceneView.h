#pragma once

#include "editor/framework/Editor.h"
#include "editor/views/Compass.h"
#include "editor/views/DrapingMarker.h"
#include "editor/views/ViewLayers.h"
#include "viewport/widget/ViewportWidget.h"

namespace terrastage {

/// The editor's 3D viewport.
class SceneView : public ViewportWidget {
    Q_OBJECT

public:
    explicit SceneView(Editor& editor);

    /// In the widget's own pixels, whatever the display's scale.
    View view() const { return {m_editor.navigator.camera(), width(), height()}; }

protected:
    Subject subject() override;
    void paintOver(QPaintDevice& device) override;

private:
    std::optional<Pointer> pick(const QPointF& pixel) const;
    void readCompass(const View& seen);

    Editor& m_editor;
    std::optional<Compass> m_compass;
    PinSheet m_pins;
    SymbolSheet m_symbols;
    std::optional<ViewLayer::Wipe> m_wipe;
    ViewLayers m_layers{m_editor, {*this, [this] { redraw(); }}};
};

} // namespace terrastage
