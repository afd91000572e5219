#include "editor/views/ViewLayers.h"

namespace terrastage {

ViewLayers::ViewLayers(const Editor& editor, const ViewLayer::Host& host)
    : m_editor(editor), m_layers(editor.viewLayers.size()) {
    std::ranges::transform(editor.viewLayers, m_layers.begin(),
                           [&](const ViewLayer::Maker& make) { return make(host); });
}

void ViewLayers::mark(Marker& marker, bool isMap) const {
    for (const auto& layer : m_layers)
        layer->mark(marker, isMap);
    m_editor.tools.current().mark(marker, m_editor.tools.hover());
}

bool ViewLayers::hasTint() const {
    return std::ranges::any_of(m_layers, &ViewLayer::hasTint);
}

std::vector<ViewLayer::Tint> ViewLayers::tintsOf(const Box2& area, bool isMap) const {
    std::vector<ViewLayer::Tint> tints;
    for (const auto& layer : m_layers)
        if (auto tint = layer->tintOf(area, isMap))
            tints.push_back(std::move(tint));
    return tints;
}

std::vector<QSizeF> ViewLayers::framesIn(const View& view) const {
    std::vector<QSizeF> frames;
    for (const auto& layer : m_layers)
        if (const auto frame = layer->frameIn(view))
            frames.push_back(*frame);
    return frames;
}

std::optional<ViewLayer::Wipe> ViewLayers::wipe() const {
    for (const auto& layer : m_layers)
        if (auto wipe = layer->wipe())
            return wipe;
    return std::nullopt;
}

double ViewLayers::timeShare() const {
    double share = 1;
    for (const auto& layer : m_layers)
        share = std::min(share, layer->timeShare());
    return share;
}

ViewLayer* ViewLayers::takerOf(const QMimeData& data) const {
    for (const auto& layer : m_layers)
        if (layer->accepts(data))
            return layer.get();
    return nullptr;
}

} // namespace terrastage
