#include "core/scenario/Sizing.h"
#include "core/scenario/Yield.h"
#include "editor/events/EventsFeature.h"
#include "editor/framework/FormDialog.h"
#include "editor/widgets/RowList.h"

namespace terrastage {
namespace {

class MunitionsDialog : public FormDialog {
public:
    MunitionsDialog(QWidget* parent, Editor& editor)
        : FormDialog(parent, Text::tr("Munitions"), Text::tr("Apply")),
          m_munitions(withCalibres(editor.scenario().munitions)),
          m_list(new RowList(
              Text::tr("Munitions"),
              {{.widthPx = 130, .text = [this](int row) { return m_munitions[row].types; }},
               {.text = [this](int row) { return m_munitions[row].name; }},
               {.widthPx = 70,
                .text = [this](int row) { return formatYield(m_munitions[row].yieldKg); }}})) {
        m_list->setMinimumSize(400, 220);
        setPreview(m_list);
        const Binding<Munition> chosen([this] { return m_munitions[row()]; },
                                       [this](const auto& change) { change(m_munitions[row()]); });
        form()
            .text(Text::tr("DIS type"), chosen[&Munition::types], Text::tr("None"))
            .tip(Text::tr("Kind, domain, country, category, subcategory, specific and extra"));
        form().text(Text::tr("Name"), chosen[&Munition::name]);
        form().number(Text::tr("Yield"), {0, 1e9, 2, Text::tr("kg"), Text::tr("Digs nothing")},
                      chosen[&Munition::yieldKg]);
        form().buttons({{Text::tr("Add"), [this] { add(); }},
                        {Text::tr("Delete"), [this] { remove(); },
                         [this] { return m_munitions.size() > 1; }}});
        connect(m_list, &RowList::choiceChanged, &form(), &Form::refresh);
        connect(&form(), &Form::edited, this, [this] { showRow(row()); });
        connect(this, &QDialog::accepted, &editor.document, [this, &editor] {
            if (!editor.document.isTakeOpen())
                editor.document.showTake(noTake);
            // What was staged in a take keeps its yield.
            Edit edit = changeMunitions(editor.scenario(), m_munitions);
            std::erase_if(edit.events, [&](const auto& entry) {
                return !editor.document.stored().events.contains(entry.first);
            });
            editor.document.apply(Text::tr("Change munitions"), edit);
        });
        showRow(0);
    }

private:
    int row() const {
        return std::clamp(m_list->chosenRow(), 0, static_cast<int>(m_munitions.size()) - 1);
    }

    void add() {
        m_munitions.push_back({{}, Text::tr("New munition"), 10});
        showRow(static_cast<int>(m_munitions.size()) - 1);
    }

    void remove() {
        m_munitions.erase(m_munitions.begin() + row());
        showRow(row());
    }

    void showRow(int chosen) {
        m_list->refresh(static_cast<int>(m_munitions.size()));
        m_list->choose({chosen});
        form().refresh();
        Result<> verdict;
        for (const Munition& munition : m_munitions)
            verdict = verdict ? checkMunition(munition) : verdict;
        setVerdict(verdict.map([] {
            return Text::tr("The plan's events follow their munition's yield. A DIS detonation "
                            "takes the row that names most of its type.");
        }));
    }

    std::vector<Munition> m_munitions;
    RowList* m_list;
};

} // namespace

void showMunitionsDialog(QWidget* parent, Editor& editor) {
    (new MunitionsDialog(parent, editor))->open();
}

} // namespace terrastage
