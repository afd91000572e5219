#include "core/scenario/CameraEditing.h"
#include "editor/cameras/CamerasFeature.h"
#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"

namespace terrastage {
namespace {

class CamerasDock : public QWidget {
public:
    explicit CamerasDock(Editor& editor) : m_editor(editor), m_form(new Form(editor.notices)) {
        m_list = new RowList(
            Text::tr("Cameras"),
            {{.text = [this](int row) { return m_cameras[row].name; },
              .rename = [this](int row, const QString& name) { rename(row, name); }},
             {.widthPx = 76,
              .text =
                  [this](int row) {
                      if (!m_cameras[row].actor.empty())
                          return toText(m_cameras[row].actor);
                      return m_cameras[row].keys.size() == 1
                                 ? Text::tr("still")
                                 : Text::tr("%L1 keys").arg(m_cameras[row].keys.size());
                  }}},
            Text::tr("Add keeps this view under a name. Keys at other times make it a path."));
        m_list->setMinimumHeight(44);
        const auto canAdd = [this] { return !m_editor.document.isLocked(); };
        const auto canChange = [this, canAdd] { return canAdd() && m_list->chosenRow() >= 0; };
        m_form->readout({}, [canAdd] {
            return canAdd() ? QString() : Text::tr("Cameras are made in the Author workspace.");
        });
        m_form->buttons({{Text::tr("Add"), [this] { add(); }, canAdd},
                         {Text::tr("Rename"),
                          [this] { m_list->startRenaming(m_list->chosenRow(), 0); }, canChange},
                         {Text::tr("Delete"), [this] { remove(); }, canChange}});
        m_form
            ->buttons({{Text::tr("Set key"), [this] { setKey(); }, canChange},
                       {Text::tr("Remove key"), [this] { removeKey(); },
                        [this, canChange] { return canChange() && chosen().keys.size() > 1; }}})
            .tip(Text::tr("Set key puts this view on the chosen camera's path at the playhead. "
                          "Remove key takes away the key nearest to it."));
        addActorFields(canChange);
        stack(this, {m_list, m_form}, m_list);

        const auto ride = [this](const QModelIndex& index) {
            m_editor.navigator.ride(m_cameras[index.row()].name);
        };
        connect(m_list, &RowList::clicked, this, ride);
        connect(m_list, &RowList::activated, this, ride);
        connect(m_list, &RowList::choiceChanged, this, [this] {
            if (m_list->chosenRow() >= 0 && !m_editor.document.isLocked())
                m_editor.selection.setKey({chosen().name});
            m_form->refresh();
        });
        connect(&editor.selection, &Selection::changed, this, [this] {
            relist();
            if (const NamedCamera* camera = m_editor.selection.camera())
                m_list->choose({static_cast<int>(camera - m_editor.scenario().cameras.data())});
            m_form->refresh();
        });
        // At once, since edits are made from this copy.
        editor.document.watch(
            this, [this] { relist(); }, &Edit::cameras);
        keepFresh(this, [this] {
            refresh();
        }).after(editor.document, &Document::changed, touching(&Edit::cameras, &Edit::entities));
    }

private:
    NamedCamera& chosen() { return m_cameras[m_list->chosenRow()]; }
    void addActorFields(const Form::Test& canChange) {
        const auto camera = Binding<NamedCamera>::through(
            [this] { return m_list->chosenRow() < 0 ? NamedCamera() : chosen(); },
            [this](const NamedCamera& changed) {
                chosen() = changed;
                store(Text::tr("Change camera"));
            });
        const auto indexOf = [this](const EntityId& id) {
            return static_cast<int>(m_actors.indexOf(toText(id))) + 1;
        };
        const auto choose = [this](EntityId& id, int index) {
            id = m_actors.value(index - 1).toStdString();
        };
        m_form
            ->choice(
                Text::tr("Goes with"),
                [this] { return QStringList{Text::tr("No actor")} + m_actors; },
                camera[&NamedCamera::actor].as(indexOf, choose))
            .shownIf([this, canChange] { return canChange() && !m_actors.isEmpty(); });
        m_form
            ->choice<Mount>(Text::tr("Mount"),
                            {{Text::tr("Rides on it"), Mount::Rides},
                             {Text::tr("Chases it"), Mount::Chases},
                             {Text::tr("Turns to track it"), Mount::Tracks}},
                            camera[&NamedCamera::mount])
            .shownIf([camera, canChange] { return canChange() && !camera.get().actor.empty(); });
    }

    CameraKey keyNow() const { return {m_editor.transport.time(), m_editor.navigator.camera()}; }

    void store(const QString& title) {
        m_editor.document.apply(title, Edit{.cameras = m_cameras});
        refresh();
    }

    void add() {
        m_cameras.push_back({unusedCameraName(m_editor.scenario()), {keyNow()}});
        if (const NamedCamera* ridden = m_editor.navigator.ridden()) {
            m_cameras.back().actor = ridden->actor;
            m_cameras.back().mount = ridden->mount;
        }
        store(Text::tr("Add camera"));
        m_list->choose({static_cast<int>(m_cameras.size()) - 1});
    }

    void rename(int row, const QString& name) {
        m_editor.document.apply(Text::tr("Rename camera"),
                                renameCamera(m_editor.scenario(), m_cameras[row].name, name));
    }

    void remove() {
        m_cameras.erase(m_cameras.begin() + m_list->chosenRow());
        store(Text::tr("Delete camera"));
    }

    void setKey() {
        chosen().setKey(keyNow());
        store(Text::tr("Set camera key"));
    }

    void removeKey() {
        std::vector<CameraKey>& keys = chosen().keys;
        keys.erase(std::ranges::min_element(keys, {}, [this](const CameraKey& key) {
            return abs(key.time - m_editor.transport.time());
        }));
        store(Text::tr("Remove camera key"));
    }

    void relist() {
        m_cameras = m_editor.scenario().cameras;
        m_list->refresh(static_cast<int>(m_cameras.size()));
    }

    void refresh() {
        relist();
        m_actors.clear();
        for (const auto& [id, entity] : m_editor.scenario().entities)
            if (entity.role == Role::Actor)
                m_actors.append(toText(id));
        m_form->refresh();
    }

    Editor& m_editor;
    Form* m_form;
    RowList* m_list = nullptr;
    std::vector<NamedCamera> m_cameras;
    QStringList m_actors;
};

} // namespace

QWidget* makeCamerasDock(Editor& editor, Actions& /*actions*/) {
    return scrolling(new CamerasDock(editor));
}

} // namespace terrastage
