#include "editor/document/Navigator.h"

#include "core/mesh/Navigation.h"
#include "core/mesh/Viewpoints.h"
#include "core/world/Following.h"

namespace terrastage {

Navigator::Navigator(const Document& document, const Transport& transport)
    : m_document(document), m_transport(transport) {}

GroundReader& Navigator::ground() const {
    Ground now = m_document.world()->history().groundAt(m_transport.time());
    if (m_ground && m_ground->ground().base == now.base)
        m_ground->setGround(std::move(now));
    else
        m_ground.emplace(std::move(now));
    return *m_ground;
}

Camera Navigator::camera() const {
    return keptInBounds(ridden() ? cameraAt(*m_document.world(), *ridden(), m_transport.time())
                                 : m_camera,
                        ground(), m_document.scenario().sea());
}

void Navigator::setCamera(const Camera& camera) {
    m_ridden.reset();
    m_escort.reset();
    m_camera = keptInBounds(camera, ground(), m_document.scenario().sea());
    Q_EMIT changed();
}

void Navigator::lookAt(const Box2& box) {
    setCamera(framing(camera(), box, ground()));
}

void Navigator::showBox(const Box2& box) {
    if (box.isEmpty())
        return;
    lookAt(box);
    Q_EMIT framed(box);
}

void Navigator::showAll() {
    setCamera(overviewCamera(m_document.scenario().base->facts(), 1.6));
    Q_EMIT framed(m_document.scenario().lattice().extent());
}

void Navigator::ride(const QString& cameraName) {
    m_camera = camera();
    m_ridden = cameraName;
    m_escort.reset();
    Q_EMIT changed();
}

void Navigator::goWith(const Entity& actor, Mount mount) {
    m_camera = camera();
    m_escort = NamedCamera{titleOf(actor), {{Time::zero(), m_camera}}, actor.id, mount};
    Q_EMIT changed();
}

const NamedCamera* Navigator::ridden() const {
    if (m_escort)
        return &*m_escort;
    return m_ridden ? m_document.scenario().findCamera(*m_ridden).value_or(nullptr) : nullptr;
}

} // namespace terrastage
