#include "editor/actors/PassabilityOverlay.h"

#include "core/actors/passability/PassabilityMap.h"

namespace terrastage {

std::shared_ptr<const Raster<Texel>> PassabilityOverlay::pictureOf(const Box2& area) {
    const WorldPointer world = m_editor.document.world();
    const Box2 extent = world->scenario().lattice().extent();
    const Box2 wanted = area.intersection(extent);
    if (!m_editor.display.settings().overlays.passability || wanted.isEmpty()) {
        m_asked = 0;
        return m_picture = nullptr;
    }
    // A margin, so that small moves of the view paint nothing anew.
    if (!m_area.contains(wanted) || m_area.diagonal().norm() > 2 * wanted.diagonal().norm())
        m_area = grown(wanted, 0.15 * wanted.sizes().maxCoeff()).intersection(extent);

    const Entity* entity = m_editor.selection.soleEntity();
    const ActorRecord* record = entity ? world->actors().find(entity->id) : nullptr;
    const Mobility mobility = record ? record->kind.mobility : Mobility::Wheels;
    const Time time = m_editor.transport.time();
    const PhysicalLayer layer = world->physicalLayerAt(time);
    const Hash question =
        hashOf(layer.hash(), layer.ground().summary().stamp, static_cast<int>(mobility),
               m_area.min().x(), m_area.min().y(), m_area.volume());
    if (std::exchange(m_asked, question) == question)
        return m_picture;

    m_worker.replaceWaiting(
        [this, world, time, mobility, box = m_area](const Progress&) -> Worker::Finish {
            const auto picture = withinMemory([&]() -> Result<ViewLayer::Tint> {
                PhysicalLayer own = world->physicalLayerAt(time);
                PassabilityMap map(own, mobility);
                return std::make_shared<const Raster<Texel>>(paintPassability(map, box));
            });
            return [this, picture] {
                m_picture = picture.value_or(nullptr);
                m_redraw();
            };
        });
    return m_picture;
}

} // namespace terrastage
