#pragma once

#include "editor/document/Document.h"
#include "editor/document/Transport.h"

namespace terrastage {

/// The viewport's camera: free, or riding one of the scenario's.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const Document& document, const Transport& transport);

    /// Never under the ground, as that is now.
    Camera camera() const;
    /// Ends a ride.
    void setCamera(const Camera& camera);
    void lookAt(const Box2& box);
    /// These two take the map along.
    void showBox(const Box2& box);
    void showAll();

    void ride(const QString& cameraName);
    /// With a camera that the scenario does not keep.
    void goWith(const Entity& actor, Mount mount);
    /// Null while the camera is free.
    const NamedCamera* ridden() const;

    /// At the playhead.
    GroundReader& ground() const;

Q_SIGNALS:
    void changed();
    void framed(const terrastage::Box2& box);

private:
    const Document& m_document;
    const Transport& m_transport;
    Camera m_camera;
    std::optional<QString> m_ridden;
    std::optional<NamedCamera> m_escort;
    mutable std::optional<GroundReader> m_ground;
};

} // namespace terrastage
