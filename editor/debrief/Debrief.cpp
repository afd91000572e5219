#include "editor/debrief/Debrief.h"

namespace terrastage {

Debrief::Debrief(const Document& document, const Transport& transport)
    : m_document(document), m_transport(transport) {
    connect(&document, &Document::replaced, this,
            [this] { ask([](Questions& questions) { questions = {}; }); });
    connect(&document, &Document::worldChanged, this, &Debrief::answer);
    connect(&transport, &Transport::timeChanged, this, &Debrief::answer);
}

void Debrief::ask(const std::function<void(Questions&)>& change) {
    change(m_questions);
    answer();
}

void Debrief::focusOn(const Box2& box) {
    // A margin, so that small moves of the camera paint nothing anew.
    if (m_focus.contains(box) && m_focus.diagonal().norm() < 3 * box.diagonal().norm())
        return;
    m_focus = grown(box, 0.2 * box.sizes().maxCoeff());
    measure();
}

void Debrief::answer() {
    m_sections.clear();
    for (const Time time : {m_questions.before, m_transport.time()})
        if (m_questions.line)
            m_sections.push_back(takeSection(*m_document.world(), time, *m_questions.line));
    measure();
    Q_EMIT changed();
}

void Debrief::measure() {
    if (!m_questions.showsCutAndFill) {
        m_worker.abandon();
        m_measured.reset();
        m_cutAndFill.reset();
        m_heatMap.reset();
        return;
    }
    const WorldPointer world = m_document.world();
    const Time before = m_questions.before;
    const Time after = m_transport.time();
    const auto stampAt = [&](Time time) { return world->history().groundAt(time).summary().stamp; };
    const Hash question =
        hashOf(stampAt(before), stampAt(after), m_focus.min().x(), m_focus.max().y());
    if (std::exchange(m_measured, question) == question)
        return;
    m_worker.replaceWaiting([this, world, before, after,
                             focus = m_focus](const Progress& progress) -> Worker::Finish {
        const CutAndFill moved =
            measureCutAndFill(*world, before, after, progress).value_or(CutAndFill());
        const Box2 changes = grown(moved.bounds, 1);
        const Box2 box = focus.isEmpty() ? changes : changes.intersection(focus);
        std::shared_ptr<const Raster<Texel>> heatMap;
        if (!moved.bounds.isEmpty() && !box.isEmpty() && box.volume() > 0)
            heatMap = std::make_shared<const Raster<Texel>>(paintCutAndFill(
                *world, before, after, box, std::max(moved.deepestCutM, moved.highestFillM) / 2));
        return [this, moved, heatMap] {
            m_cutAndFill = moved;
            m_heatMap = heatMap;
            Q_EMIT changed();
        };
    });
}

} // namespace terrastage
