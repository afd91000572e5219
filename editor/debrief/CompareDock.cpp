#include "editor/debrief/DebriefFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

using Settings = Comparing::Settings;

class CompareDock : public QWidget {
public:
    CompareDock(Editor& editor, Comparing& comparing)
        : m_editor(editor), m_comparing(comparing), m_form(new Form(editor.notices)),
          m_settings([this] { return m_comparing.settings(); },
                     [this](const auto& change) { m_comparing.change(change); }) {
        addFields();
        addTable();
        stack(this, {m_form, m_table}, m_table);
        keepFresh(
            this, [this] { refresh(); }, 120)
            .after(comparing, &Comparing::changed)
            .after(editor.document, &Document::changed, touching(&Edit::takes))
            .after(editor.transport, &Transport::timeChanged);
    }

private:
    /// Nothing, the plan, and then the takes.
    std::vector<std::pair<QString, std::optional<Uid>>> choices() const {
        std::vector<std::pair<QString, std::optional<Uid>>> all{{Text::tr("Nothing"), std::nullopt},
                                                                {Text::tr("The plan"), 0}};
        for (const Take& take : m_editor.document.stored().takes)
            all.emplace_back(take.name, take.identity());
        return all;
    }

    void addFields() {
        const auto titles = [this] {
            QStringList names;
            for (const auto& choice : choices())
                names.append(choice.first);
            return names;
        };
        const auto indexOf = [this](const std::optional<Uid>& other) {
            const auto all = choices();
            return static_cast<int>(
                std::ranges::find(all, other, [](const auto& choice) { return choice.second; }) -
                all.begin());
        };
        const auto isComparing = [this] { return m_comparing.settings().other.has_value(); };
        m_form->choice(
            Text::tr("Compare with"), titles,
            m_settings[&Settings::other].as(indexOf, [this](std::optional<Uid>& other, int index) {
                other = choices().at(index).second;
            }));
        m_form
            ->choice<bool>(Text::tr("Show it"),
                           {{Text::tr("As ghosts"), false}, {Text::tr("In a wipe"), true}},
                           m_settings[&Settings::wipes])
            .shownIf(isComparing);
        m_form
            ->number(Text::tr("Wipe at"), {0, 100, 0, "%"},
                     m_settings[&Settings::wipeShare].as(
                         [](double share) { return 100 * share; },
                         [](double& share, double percent) { share = percent / 100; }))
            .shownIf([this, isComparing] { return isComparing() && m_comparing.settings().wipes; })
            .tip(Text::tr("Or drag the line in the viewport"));
        m_form
            ->check(Text::tr("Colour where the ground differs"),
                    m_settings[&Settings::showsCutAndFill])
            .shownIf(isComparing);
        m_form->readout({}, [this] {
            const auto& moved = m_comparing.earthMoved.measured();
            return moved ? Text::tr("Lower here (red): %L1 m³. Higher (blue): %L2 m³.")
                               .arg(moved->cutM3, 0, 'f', 0)
                               .arg(moved->fillM3, 0, 'f', 0)
                         : QString();
        });
        m_form->readout({}, [this] {
            const auto& first = m_comparing.firstDifference();
            if (!first)
                return QString();
            return *first ? Text::tr("They first differ at %1.").arg(formatClock(**first))
                          : Text::tr("They have the same events and inputs.");
        });
        m_form
            ->buttons({{Text::tr("Go to the first difference"), [this] { goTo(firstDifference()); },
                        [this] { return firstDifference().has_value(); }}})
            .shownIf(isComparing);
    }

    void addTable() {
        const auto stateIn = [this](std::size_t side) {
            return [this, side](int row) {
                // The damage comes first, since the column is narrow.
                const ActorRecord* record = m_actors[row].records.at(side);
                const double damage = record ? record->damageAt(m_time) : 0;
                return damage > 0 && damage < 1 ? Text::tr("%L1% damaged, %2")
                                                      .arg(std::ceil(99 * damage))
                                                      .arg(titleOf(activityOf(*record, m_time)))
                                                : describeState(record, m_time);
            };
        };
        m_table = new RowList(
            Text::tr("Outcomes"),
            {{.text = [this](int row) { return titleOf(m_actors[row].entity()); },
              .title = Text::tr("Actor")},
             {.text = stateIn(0), .title = Text::tr("Shown", "the take")},
             {.text = stateIn(1), .title = Text::tr("Other")},
             {.widthPx = 50,
              .text =
                  [this](int row) {
                      return m_actors[row].apartM.value_or(0) > 0.5
                                 ? describeLength(std::round(*m_actors[row].apartM))
                                 : QString();
                  },
              .tip = Text::tr("Double-click to go to where they part"),
              .title = Text::tr("Apart")}},
            Text::tr("Choose another take, or the plan, to compare with the one shown."));
        m_table->setMinimumHeight(70);
        connect(m_table, &RowList::activated, this, [this](const QModelIndex& index) {
            const auto [shown, other] = m_actors[index.row()].records;
            if (shown && other)
                goTo(firstDifferenceOf(*shown, *other));
            if (shown)
                m_editor.selection.set({.entities = {shown->entity.id}});
            m_editor.navigator.showBox(
                boxAround((shown ? shown : other)->track.at(m_editor.transport.time()).place, 40));
        });
    }

    std::optional<Time> firstDifference() const {
        return m_comparing.firstDifference().value_or(std::nullopt);
    }

    void goTo(const std::optional<Time>& time) {
        if (!time)
            return;
        m_editor.transport.play(0);
        m_editor.transport.seek(*time);
    }

    void refresh() {
        m_worlds = {m_editor.document.world(), m_comparing.otherWorld()};
        m_time = m_editor.transport.time();
        m_actors = m_worlds[1] ? compareActors(*m_worlds[0], *m_worlds[1], m_time)
                               : std::vector<ActorComparison>();
        m_table->refresh(static_cast<int>(m_actors.size()));
        m_form->refresh();
    }

    Editor& m_editor;
    Comparing& m_comparing;
    Form* m_form;
    Binding<Settings> m_settings;
    RowList* m_table = nullptr;
    std::array<WorldPointer, 2> m_worlds; ///< They own the records listed.
    Time m_time{};
    std::vector<ActorComparison> m_actors;
};

} // namespace

QWidget* makeCompareDock(Editor& editor, Comparing& comparing) {
    return scrolling(new CompareDock(editor, comparing));
}

} // namespace terrastage
