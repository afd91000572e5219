#include "editor/document/Simulations.h"

#include "core/effects/Effects.h"

namespace terrastage {

Simulations::Simulations(const Document& document, const Display& display) : m_document(document) {
    const auto start = [this, &display] {
        if (display.settings().drawing.effects != ShownEffects::All)
            return;
        m_document.world()->effects().simulateInBackground();
        watch();
    };
    m_polls.setInterval(300);
    connect(&m_polls, &QTimer::timeout, this, [this] {
        if (!m_document.world()->effects().caches()->films.isBusy())
            m_polls.stop();
        Q_EMIT progressed();
    });
    connect(&document, &Document::worldChanged, this, start);
    connect(&display, &Display::changed, this, start);
    start();
}

void Simulations::watch() {
    if (!isBusy() && m_document.world()->effects().caches()->films.isBusy())
        m_polls.start();
}

} // namespace terrastage
