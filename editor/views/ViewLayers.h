#pragma once

#include "editor/framework/Editor.h"

namespace terrastage {

/// All the features' layers in one view.
class ViewLayers {
public:
    ViewLayers(const Editor& editor, const ViewLayer::Host& host);

    /// With the current tool's marks on top.
    void mark(Marker& marker, bool isMap) const;
    bool hasTint() const;
    /// In the order of the features.
    std::vector<ViewLayer::Tint> tintsOf(const Box2& area, bool isMap) const;
    std::vector<QSizeF> framesIn(const View& view) const;
    std::optional<ViewLayer::Wipe> wipe() const;
    double timeShare() const;
    /// Null where no layer accepts it.
    ViewLayer* takerOf(const QMimeData& data) const;

private:
    const Editor& m_editor;
    std::vector<std::unique_ptr<ViewLayer>> m_layers;
};

} // namespace terrastage
