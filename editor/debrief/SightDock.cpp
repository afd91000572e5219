#include "editor/debrief/DebriefFeature.h"
#include "editor/debrief/Watch.h"
#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"

namespace terrastage {

namespace {

class SightDock : public Form {
public:
    SightDock(Editor& editor, Watch& watch)
        : Form(editor.notices), m_editor(editor), m_watch(watch),
          m_settings([this] { return m_watch.settings(); },
                     [this](const auto& change) { m_watch.change(change); }) {
        addViewshed();
        addContacts();
        keepFresh(
            this, [this] { refresh(); }, 50)
            .after(watch, &Watch::changed)
            .after(watch, &Watch::logged)
            .after(editor.document, &Document::worldChanged)
            .after(editor.selection, &Selection::changed);
        connect(&watch, &Watch::pointedAt, this, [this] { comeIntoSight(*this); });
    }

private:
    using Settings = Watch::Settings;
    using Eye = Watch::Eye;

    struct Source {
        QString title;
        Eye eye;
        QString name = {};
    };

    /// The actor that has the viewshed, and the selected one, among the others.
    std::vector<Source> sources() const {
        std::vector<Source> all{{Text::tr("Nowhere"), Eye::None},
                                {Text::tr("A point"), Eye::Point}};
        const ActorRecord* selected = m_editor.selection.soleRecord();
        const ActorRecord* watching =
            m_watch.settings().eye == Eye::Actor
                ? m_editor.document.world()->actors().find(m_watch.settings().actor)
                : nullptr;
        for (const ActorRecord* record : {watching, selected == watching ? nullptr : selected})
            if (record && record->entity.role == Role::Actor)
                all.push_back({titleOf(record->entity), Eye::Actor, toText(record->entity.id)});
        for (const NamedCamera& camera : m_editor.scenario().cameras)
            all.push_back({Text::tr("Camera: %1").arg(camera.name), Eye::Camera, camera.name});
        return all;
    }

    int indexOfSource(const Settings& settings) const {
        const std::vector<Source> all = sources();
        const auto found = std::ranges::find_if(all, [&](const Source& source) {
            return source.eye == settings.eye &&
                   (source.name.isEmpty() ||
                    source.name ==
                        (source.eye == Eye::Actor ? toText(settings.actor) : settings.camera));
        });
        return found == all.end() ? 0 : static_cast<int>(found - all.begin());
    }

    void chooseSource(Settings& settings, int index) const {
        const std::vector<Source> all = sources();
        const Source& source = all.at(std::clamp<std::size_t>(index, 0, all.size() - 1));
        settings.eye = source.eye;
        settings.actor = source.name.toStdString();
        settings.camera = source.name;
        if (const Lattice& terrain = m_editor.scenario().lattice();
            source.eye == Eye::Point &&
            (settings.point.isZero() || !terrain.contains(settings.point)))
            settings.point = terrain.nearestOnTerrain(m_editor.navigator.camera().eye.head<2>());
    }

    void addViewshed() {
        const auto eyeIs = [this](auto... eyes) {
            return [=, this] { return ((m_watch.settings().eye == eyes) || ...); };
        };
        heading(Text::tr("Viewshed"));
        choice(
            Text::tr("Seen from"),
            [this] {
                QStringList titles;
                for (const Source& source : sources())
                    titles.append(source.title);
                return titles;
            },
            m_settings.as(std::bind_front(&SightDock::indexOfSource, this),
                          std::bind_front(&SightDock::chooseSource, this)));
        number(Text::tr("Eye height"), {0, 20'000, 1, Text::tr("m")}, m_settings[&Settings::eyeM])
            .shownIf(eyeIs(Eye::Point));
        number(Text::tr("Target height"), {0, 20'000, 1, Text::tr("m")},
               m_settings[&Settings::targetM])
            .shownIf(eyeIs(Eye::Point, Eye::Actor, Eye::Camera));
        number(Text::tr("Range"), {10, 200'000, 0, Text::tr("m")}, m_settings[&Settings::rangeM])
            .shownIf(eyeIs(Eye::Point, Eye::Camera));
        readout({}, [this] {
            return m_watch.settings().eye == Eye::None
                       ? Text::tr("Click the ground or an actor with the Viewshed tool (Shift+U).")
                       : Text::tr("Green is seen, and violet hidden.");
        });
    }

    void addContacts() {
        heading(Text::tr("Who could see whom"));
        check(Text::tr("Show them at the playhead"), m_settings[&Settings::showsContacts]);
        const auto name = [this](const ActorRecord* Contact::*who) {
            return [this, who](int row) { return titleOf((m_rows[row]->*who)->entity); };
        };
        m_list = new RowList(Text::tr("Who could see whom"),
                             {{.text = name(&Contact::observer), .title = Text::tr("Observer")},
                              {.text = name(&Contact::target), .title = Text::tr("Could see")},
                              {.widthPx = 108,
                               .text = [this](int row) { return describeSpan(*m_rows[row]); },
                               .title = Text::tr("When", "a column of times")}},
                             Text::tr("No actor sees an enemy."));
        m_list->setMinimumHeight(150);
        connect(m_list, &RowList::choiceChanged, this, [this] {
            if (m_list->chosenRow() >= 0)
                show(*m_rows[m_list->chosenRow()]);
        });
        add({}, m_list, [this] { listContacts(); });
        readout({}, [this] {
            return m_log && m_log->log.step > std::chrono::seconds(1)
                       ? Text::tr("Lines of sight were tried every %L1 s.")
                             .arg(toSeconds(m_log->log.step))
                       : QString();
        });
    }

    /// With no hours where it has none.
    static QString describeSpan(const Contact& contact) {
        const qsizetype skipped = contact.until < std::chrono::hours(1) ? 3 : 0;
        return formatClock(contact.from, 0).mid(skipped) + " – " +
               formatClock(contact.until, 0).mid(skipped);
    }

    void listContacts() {
        auto log = m_watch.log();
        if (log == m_log)
            return;
        m_log = std::move(log);
        m_rows.clear();
        for (const Contact& contact :
             m_log ? std::span(m_log->log.contacts) : std::span<const Contact>())
            m_rows.push_back(&contact);
        m_list->refresh(static_cast<int>(m_rows.size()));
    }

    void show(const Contact& contact) {
        m_editor.transport.seek(contact.from);
        m_watch.change([](Settings& settings) { settings.showsContacts = true; });
        m_editor.selection.set({.entities = {contact.observer->entity.id}});
        m_editor.navigator.showBox(
            boxAround(contact.observer->track.at(contact.from).place, 15)
                .merged(boxAround(contact.target->track.at(contact.from).place, 15)));
    }

    Editor& m_editor;
    Watch& m_watch;
    Binding<Settings> m_settings;
    RowList* m_list = nullptr;
    std::shared_ptr<const Watch::Log> m_log; ///< Owns the rows.
    std::vector<const Contact*> m_rows;
};

} // namespace

QWidget* makeSightDock(Editor& editor, Watch& watch) {
    return scrolling(new SightDock(editor, watch));
}

} // namespace terrastage
