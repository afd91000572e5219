#include "editor/takes/TakesFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"

namespace terrastage {

namespace {

QString describeFiring(const Scheduled& entry) {
    if (entry.happens())
        return formatClock(entry.time);
    return entry.status == Status::Cancelled ? Text::tr("cancelled") : Text::tr("waiting");
}

class HeldEventsDock : public QWidget {
public:
    explicit HeldEventsDock(const Instructing& instructing)
        : m_instructing(instructing), m_editor(instructing.editor),
          m_form(new Form(m_editor.notices)) {
        m_list = new RowList(
            Text::tr("Held events"),
            {{.text = [this](int row) { return titleOf(*held()[row].event); }},
             {.widthPx = 78, .text = [this](int row) { return describeFiring(held()[row]); }}},
            Text::tr("No event is held."));
        m_list->setMinimumHeight(40);
        m_form->buttons({{Text::tr("Fire now"), [this] { m_instructing.fire(chosen()); },
                          [this] { return m_instructing.isAnyToCome(chosen()); }}});
        stack(this, {m_list, m_form}, m_list);
        connect(m_list, &RowList::choiceChanged, m_form, &Form::refresh);
        connect(m_list, &RowList::activated, this, [this] {
            m_editor.selection.set({chosen()});
            m_editor.navigator.showBox(boundsOf(m_editor.scenario(), m_editor.selection.items()));
        });
        keepFresh(this, [this] { refresh(); })
            .after(m_editor.document, &Document::changed, touching(&Edit::takes))
            .after(m_editor.document, &Document::worldChanged)
            .after(m_editor.transport, &Transport::anchorChanged);
    }

private:
    const std::vector<Scheduled>& held() const { return m_world->heldEvents(); }
    EventIds chosen() const {
        return m_list->chosenRow() < 0 ? EventIds()
                                       : EventIds{held()[m_list->chosenRow()].event->id};
    }

    void refresh() {
        m_world = m_editor.document.world();
        m_list->refresh(static_cast<int>(held().size()));
        if (m_list->chosenRow() < 0 && !held().empty())
            m_list->choose({0});
        m_form->refresh();
    }

    Instructing m_instructing;
    Editor& m_editor;
    Form* m_form;
    RowList* m_list = nullptr;
    WorldPointer m_world;
};

} // namespace

QWidget* makeHeldEventsDock(const Instructing& instructing) {
    return new HeldEventsDock(instructing);
}

} // namespace terrastage
