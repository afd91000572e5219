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

void Debrief::answer() {
    m_sections.clear();
    for (const Time time : {m_questions.before, m_transport.time()})
        if (m_questions.line)
            m_sections.push_back(takeSection(*m_document.world(), time, *m_questions.line));
    const History& history = m_document.world()->history();
    if (m_questions.showsCutAndFill)
        earthMoved.ask(history.groundAt(m_questions.before), history.groundAt(m_transport.time()));
    else
        earthMoved.clear();
    Q_EMIT changed();
}

} // namespace terrastage
