#pragma once

#include "editor/document/Display.h"
#include "editor/document/Navigator.h"
#include "editor/document/Storage.h"

namespace terrastage {

/// Reopens a scenario at the camera, playhead, overlays and quality that it was left with. They are
/// kept in the user's settings, since looking at a scenario must not change its file.
class ViewMemory : public QObject {
    Q_OBJECT
public:
    ViewMemory(const Document& document, const Storage& storage, Transport& transport,
               Navigator& navigator, Display& display);

    /// For the file that is open, if there is one.
    void remember();

Q_SIGNALS:
    /// For features that have more to keep.
    void remembering(QVariantMap& view);
    void recalled(const QVariantMap& view);

private:
    void recall();

    const Document& m_document;
    const Storage& m_storage;
    Transport& m_transport;
    Navigator& m_navigator;
    Display& m_display;
};

} // namespace terrastage
