#pragma once

#include "editor/document/Display.h"
#include "editor/document/Document.h"

#include <QTimer>

namespace terrastage {

/// Has the world's clouds simulated in the background, and tells the views as they come.
class Simulations : public QObject {
    Q_OBJECT

public:
    Simulations(const Document& document, const Display& display);

    bool isBusy() const { return m_polls.isActive(); }
    /// For a view that found a cloud missing, as after the cache has dropped it.
    void watch();

Q_SIGNALS:
    void progressed();

private:
    const Document& m_document;
    QTimer m_polls;
};

} // namespace terrastage
