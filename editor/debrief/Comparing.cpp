#include "editor/debrief/Comparing.h"
#include "core/scenario/takes/Revision.h"

namespace terrastage {

Comparing::Comparing(const Document& document, const Transport& transport)
    : m_document(document), m_transport(transport) {
    connect(&document, &Document::replaced, this,
            [this] { change([](Settings& settings) { settings = {}; }); });
    connect(&document, &Document::changed, this, &Comparing::followDocument);
    connect(&document, &Document::worldChanged, this, &Comparing::findFirstDifference);
    connect(&transport, &Transport::timeChanged, this, &Comparing::measure);
}

void Comparing::change(const std::function<void(Settings&)>& change) {
    const auto before = m_settings.other;
    change(m_settings);
    if (m_settings.other != before) {
        m_worker.abandon();
        m_builder.reset();
        m_firstDifference.reset();
        requestWorld();
    }
    measure();
    Q_EMIT changed();
}

Result<TakeView> Comparing::otherView() const {
    const Scenario& stored = m_document.stored();
    const auto take = std::ranges::find(stored.takes, m_settings.other, &Take::identity);
    if (take == stored.takes.end() && m_settings.other != Uid{0})
        return fail({});
    return viewOf(stored, take == stored.takes.end() ? noTake : take->name);
}

// Showing the other take swaps the two.
void Comparing::followDocument() {
    const Uid before =
        std::exchange(m_shown, m_document.take() ? m_document.take()->identity() : 0);
    if (before != m_shown && m_settings.other == m_shown)
        change([before](Settings& settings) { settings.other = before; });
    else
        requestWorld();
}

void Comparing::requestWorld() {
    if (!m_settings.other || m_document.isPreviewing())
        return;
    const auto view = otherView();
    if (!view) // it has been deleted
        return change([](Settings& settings) { settings.other.reset(); });
    const WorldPointer known = otherWorld();
    if (known && m_builder->isCurrent() && known->view().take == view->take &&
        known->scenario().reports == view->scenario.reports &&
        planDifference(known->scenario(), view->scenario).isEmpty())
        return;
    if (!m_builder) {
        m_builder = std::make_unique<WorldBuilder>();
        m_builder->watchClock([this] { return m_transport.anchor(); });
        WorldPointer lender = m_document.world();
        for (const WorldPointer& recent : m_document.recentWorlds())
            if ((recent->take() ? recent->take()->identity() : 0) == m_settings.other)
                lender = recent;
        m_builder->borrowFrom(lender);
        connect(m_builder.get(), &WorldBuilder::built, this, &Comparing::findFirstDifference);
        connect(m_builder.get(), &WorldBuilder::failed, &m_document.notices(), &Notices::warn);
    }
    m_builder->request(*view);
}

std::function<Result<WorldPointer>(const Progress&)> Comparing::otherWorldMaker() const {
    const auto view = m_settings.other ? otherView() : fail({});
    return [view, lender = otherWorld()](const Progress& progress) {
        return view ? World::build(*view, lender, progress) : nullptr;
    };
}

void Comparing::findFirstDifference() {
    if (!otherWorld())
        return;
    m_worker.replaceWaiting([this, shown = m_document.world(),
                             other = otherWorld()](const Progress&) -> Worker::Finish {
        const auto first = withinMemory(
            [&]() -> Result<std::optional<Time>> { return firstDifferenceOf(*shown, *other); });
        return [this, first] {
            m_firstDifference = first ? std::optional<std::optional<Time>>(*first) : std::nullopt;
            Q_EMIT changed();
        };
    });
    measure();
    Q_EMIT changed();
}

void Comparing::measure() {
    const WorldPointer other = otherWorld();
    if (!other || !m_settings.showsCutAndFill)
        return earthMoved.clear();
    earthMoved.ask(other->history().groundAt(m_transport.time()),
                   m_document.world()->history().groundAt(m_transport.time()));
}

} // namespace terrastage
