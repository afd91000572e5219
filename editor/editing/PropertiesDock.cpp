#include "editor/actors/EntityForms.h"
#include "editor/cameras/CamerasFeature.h"
#include "editor/editing/EditingFeature.h"
#include "editor/editing/ScenarioForms.h"
#include "editor/events/EventForms.h"
#include "editor/events/SizeForms.h"
#include "editor/framework/Actions.h"
#include "editor/places/PlaceForms.h"
#include "editor/regions/RegionForms.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"

#include <QLineEdit>
#include <QScrollArea>

namespace terrastage {
namespace {

/// The current tool's options, then the selection; with neither, the scenario.
class PropertiesDock : public QWidget {
public:
    explicit PropertiesDock(Editor& editor) : m_editor(editor) {
        const Items& items = editor.selection.items();
        for (const auto& tool : editor.tools.all()) {
            if (!tool->hasOptions())
                continue;
            Form& form = addForm(tool->info().id, [&editor, &tool] {
                return &editor.tools.current() == tool.get();
            });
            form.setRole("tool");
            form.heading(Text::tr("Tool: %1, for the next one").arg(tool->info().title));
            m_parts.back().changesNoPlan = true;
            tool->addOptions(form);
            connect(&form, &Form::edited, &editor.tools, &ToolBox::marksChanged);
        }
        addEventForms();
        addCameraKeyFields(
            addForm("cameraKey", [&editor] { return editor.selection.camera() != nullptr; }),
            editor);
        addRegionFields(addForm("region", [&items] { return !items.regions.empty(); }), editor);
        addFeatureForms(editor, std::bind_front(&PropertiesDock::addForm, this));
        addEntityFields(addForm("entity", [&items] { return !items.entities.empty(); }), editor);
        for (const auto& [name, role] : {std::pair("actorRole", Role::Actor),
                                         {"propRole", Role::Prop},
                                         {"zoneRole", Role::Zone}})
            addRoleFields(addForm(name, [this, only = role] { return selectsOnly(only); }), editor,
                          role);
        addScenarioFields(addForm("scenario",
                                  [&editor, &items] {
                                      return items.isEmpty() && !editor.selection.key() &&
                                             !editor.tools.current().hasOptions();
                                  }),
                          editor);

        m_parts.back().form->setRole("scenario");
        std::vector<QWidget*> forms;
        for (const Part& part : m_parts)
            forms.push_back(part.form);
        stack(this, forms, nullptr);
        keepFresh(this, [this] { refresh(); })
            .after(editor.document, &Document::changed)
            .after(editor.document, &Document::worldChanged)
            .after(editor.document, &Document::planChanged)
            .after(editor.display, &Display::changed)
            .after(editor.selection, &Selection::changed)
            .after(editor.tools, &ToolBox::toolChanged)
            .after(editor.tools, &ToolBox::paletteChanged);
        // The weather's fields are those of the playhead's time.
        connect(&editor.transport, &Transport::timeChanged, this,
                [&editor, &refresher = keepFresh(
                              this, [this] { refresh(); }, 100)] {
                    if (editor.selection.items().count() == 0 &&
                        (!editor.transport.isPlaying() || editor.scenario().weather.size() > 1))
                        refresher.request();
                });
        connect(&editor.selection, &Selection::renameWanted, this, [this] { startRenaming(); });
    }

private:
    struct Part {
        Form* form;
        Form::Test applies;
        bool changesNoPlan = false;
    };

    Form& addForm(const QString& name, const Form::Test& applies) {
        Form& form = *m_parts.emplace_back(Part{new Form(m_editor.notices), applies}).form;
        form.setObjectName(name + "Form");
        form.setRole("selection");
        form.setLabelWidth(76);
        form.setCondition(applies);
        return form;
    }

    void addEventForms() {
        const auto hasEvents = [this] { return !m_editor.selection.items().events.empty(); };
        const Binding<Event> events = selectedEvents(m_editor);
        addTakeTimeField(addForm("inTake",
                                 [this, hasEvents] {
                                     return hasEvents() && m_editor.document.take() &&
                                            !m_editor.selection.isEditable();
                                 }),
                         m_editor);
        m_parts.back().changesNoPlan = true;
        addEventFields(addForm("event", hasEvents), m_editor);
        Form& barrage =
            addForm("barrageRounds", [this] { return selectsOnly({EventType::Barrage}); });
        addPatternChoice(barrage, m_editor, events);
        addBarrageFields(barrage, events[&Event::barrage]);
        for (const EventTypeInfo& info : eventTypes()) {
            const std::set types{info.type,
                                 info.type == EventType::Crater ? EventType::Barrage : info.type};
            if (!isGroup(info.type))
                addSizeFields(addForm(QString(info.name) + "Size",
                                      [this, types] { return selectsOnly(types); }),
                              m_editor, info.type, events);
        }
        addArrangingFields(addForm("arranging", hasEvents), m_editor);
    }

    void startRenaming() {
        for (QWidget* above = this; above; above = above->parentWidget())
            if (above->inherits("QDockWidget"))
                above->show();
        comeIntoSight(*this);
        refresh();
        for (QLineEdit* field : findChildren<QLineEdit*>()) {
            if (field->isVisible() && (field->objectName() == Text::tr("Label") ||
                                       field->objectName() == Text::tr("Name"))) {
                field->setFocus();
                return field->selectAll();
            }
        }
    }

    bool selectsOnly(const std::set<EventType>& types) const {
        const EventIds& ids = m_editor.selection.items().events;
        return !ids.empty() && std::ranges::all_of(ids, [&](const EventId& id) {
            return types.contains(m_editor.scenario().events.at(id).type);
        });
    }

    bool selectsOnly(Role role) const {
        const auto& ids = m_editor.selection.items().entities;
        return !ids.empty() && std::ranges::all_of(ids, [&](const EntityId& id) {
            return m_editor.scenario().entities.at(id).role == role;
        });
    }

    void refresh() {
        bool showsOthers = false;
        for (const Part& part : m_parts) {
            part.form->refresh();
            showsOthers |= part.form->isHidden() == part.applies();
            part.form->setVisible(part.applies());
            part.form->setEnabled(part.changesNoPlan || m_editor.selection.isEditable());
        }
        if (auto* area = qobject_cast<QScrollArea*>(parentWidget()->parentWidget());
            area && showsOthers)
            area->ensureVisible(0, 0);
    }

    Editor& m_editor;
    std::vector<Part> m_parts;
};

} // namespace

QWidget* makePropertiesDock(Editor& editor, Actions& /*actions*/) {
    return scrolling(new PropertiesDock(editor));
}

} // namespace terrastage
