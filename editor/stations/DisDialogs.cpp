#include "core/scenario/Yield.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"
#include "editor/stations/SharingDialogs.h"
#include "editor/widgets/RowList.h"

#include <QSettings>

namespace terrastage {

namespace {

class GatewayDialog : public FormDialog {
public:
    GatewayDialog(QWidget* parent, Sharing& sharing)
        : FormDialog(parent, Text::tr("DIS gateway"), Text::tr("Open")) {
        forEachSetting([](const char* key, auto& value) {
            value = QSettings().value(key, value).template value<std::decay_t<decltype(value)>>();
        });
        form()
            .text(Text::tr("Listen on"), m_settings.listenOn, Text::tr("Nowhere"))
            .tip(Text::tr("0.0.0.0:3000 hears broadcasts; a multicast address joins its group"));
        form().text(Text::tr("Send to"), m_settings.sendTo, Text::tr("Nowhere"));
        form().whole(Text::tr("Exercise"), {1, 255}, m_settings.exercise);
        form().whole(Text::tr("Version sent"), {5, 7}, m_settings.version);
        form().whole(Text::tr("Our site"), {1, 65'534}, m_settings.site);
        form().whole(Text::tr("Our application"), {1, 65'534}, m_settings.application);
        connect(&form(), &Form::edited, this, [this] { judge(); });
        connect(this, &QDialog::accepted, &sharing, [this, &sharing] {
            forEachSetting(
                [](const char* key, const auto& value) { QSettings().setValue(key, value); });
            sharing.openGateway(m_settings);
        });
        judge();
    }

private:
    void forEachSetting(const auto& visit) {
        visit("dis/listenOn", m_settings.listenOn);
        visit("dis/sendTo", m_settings.sendTo);
        visit("dis/exercise", m_settings.exercise);
        visit("dis/version", m_settings.version);
        visit("dis/site", m_settings.site);
        visit("dis/application", m_settings.application);
    }

    void judge() {
        if (m_settings.listenOn.isEmpty() && m_settings.sendTo.isEmpty())
            setVerdict(fail(Text::tr("Give an address to listen on or to send to, as HOST:PORT.")));
        else
            setVerdict(Text::tr("What is heard is recorded in the take, at the playhead's time. "
                                "Keep the clock running."));
    }

    Gateway::Settings m_settings{"127.0.0.1:3000"};
};

class MunitionsDialog : public FormDialog {
public:
    MunitionsDialog(QWidget* parent, Editor& editor)
        : FormDialog(parent, Text::tr("What DIS detonations dig"), Text::tr("Apply")),
          m_munitions(editor.scenario().munitions),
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
            .text(Text::tr("Type"), chosen[&Munition::types])
            .tip(Text::tr("Kind, domain, country, category, subcategory, specific and extra"));
        form().text(Text::tr("Name"), chosen[&Munition::name]);
        form().number(Text::tr("Yield"), {0, 1e9, 1, Text::tr("kg"), Text::tr("Digs nothing")},
                      chosen[&Munition::yieldKg]);
        form().buttons({{Text::tr("Add"), [this] { add(); }},
                        {Text::tr("Delete"), [this] { remove(); },
                         [this] { return m_munitions.size() > 1; }}});
        connect(m_list, &RowList::choiceChanged, &form(), &Form::refresh);
        connect(&form(), &Form::edited, this, [this] { showRow(row()); });
        connect(this, &QDialog::accepted, &editor.document, [this, &editor] {
            editor.document.apply(Text::tr("Change munitions"), Edit{.munitions = m_munitions});
        });
        showRow(0);
    }

private:
    int row() const {
        return std::clamp(m_list->chosenRow(), 0, static_cast<int>(m_munitions.size()) - 1);
    }

    void add() {
        m_munitions.push_back({"2.9.*.2", Text::tr("New munition"), 10});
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
            return Text::tr(
                "The row that names most of a type counts, from the next detonation on.");
        }));
    }

    std::vector<Munition> m_munitions;
    RowList* m_list;
};

} // namespace

void showGatewayDialog(QWidget* parent, Sharing& sharing) {
    (new GatewayDialog(parent, sharing))->open();
}

void showMunitionsDialog(QWidget* parent, Editor& editor) {
    (new MunitionsDialog(parent, editor))->open();
}

} // namespace terrastage
