#pragma once

#include "core/world/Contacts.h"
#include "core/world/Viewshed.h"
#include "editor/document/Document.h"
#include "editor/document/Selection.h"

namespace terrastage {

/// Who can see what: a viewshed that follows the playhead, and the actors' contacts. Its answers
/// come from the background.
class Watch : public QObject {
    Q_OBJECT

public:
    enum class Eye { None, Point, Actor, Camera };

    struct Settings {
        Eye eye = Eye::None;
        Vec2 point = Vec2::Zero();
        EntityId actor;
        QString camera;
        double eyeM = 1.7; ///< Of a point, above the ground or a roof.
        double targetM = 1.7;
        double rangeM = 1500; ///< An actor has its own.
        bool showsContacts = false;
    };

    /// An eye at one moment.
    struct Viewpoint {
        ViewshedQuestion question;
        Vec2 field{0, 360}; ///< As for paintViewshed.
    };

    Watch(const Document& document, const Transport& transport);

    /// None where the world lacks the actor or the camera.
    static std::optional<Viewpoint> viewpointOf(const Settings& settings, const World& world,
                                                Time time);

    const Settings& settings() const { return m_settings; }
    void change(const std::function<void(Settings&)>& change);

    /// Null while there is none.
    const std::shared_ptr<const Raster<Texel>>& viewshed() const { return m_viewshed; }

    bool isBusy() const { return m_lookWorker.isBusy() || m_logWorker.isBusy(); }

    struct Log {
        WorldPointer world;
        ContactLog log;
    };
    /// The latest that there is, or null. Asking starts work on a better one.
    std::shared_ptr<const Log> log();

Q_SIGNALS:
    void changed();
    void logged();
    /// The tool has chosen an eye, so the settings should be in sight.
    void pointedAt();

private:
    void look();

    const Document& m_document;
    const Transport& m_transport;
    Settings m_settings;
    Hash m_looked = 0;
    std::shared_ptr<const Raster<Texel>> m_viewshed;
    std::weak_ptr<const World> m_logging;
    std::shared_ptr<const Log> m_log;
    Worker m_lookWorker;
    Worker m_logWorker;
};

} // namespace terrastage
