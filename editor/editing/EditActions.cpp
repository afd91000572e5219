#include "core/scenario/CameraEditing.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/FeatureEditing.h"
#include "core/scenario/RegionEditing.h"
#include "editor/editing/EditingFeature.h"
#include "editor/events/EventForms.h"
#include "editor/framework/Actions.h"

namespace terrastage {
namespace {

void addUndoActions(QMenu& menu, Actions& actions, Document& document, ToolBox& tools) {
    QAction* undo = actions.add(menu, {"undo", Text::tr("Undo"), Qt::CTRL | Qt::Key_Z,
                                       [&document, &tools] {
                                           if (!tools.takeBack())
                                               document.undo();
                                       },
                                       [&document] { return document.canUndo(); }});
    QAction* redo = actions.add(menu, {"redo", Text::tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                       [&document] { document.redo(); },
                                       [&document] { return document.canRedo(); }});
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    actions.onRefresh([&document, undo, redo] {
        const UndoHistory& history = document.history();
        undo->setText(history.nextUndo() ? Text::tr("Undo: %1").arg(history.undoTitle())
                                         : Text::tr("Undo"));
        redo->setText(history.nextRedo() ? Text::tr("Redo: %1").arg(history.redoTitle())
                                         : Text::tr("Redo"));
    });
}

void place(Editor& editor, const QString& title, const Clipping& clipping, const Vec2& centre,
           Time start) {
    editor.document.interruptPreview();
    const Edit edit = pasteItems(editor.scenario(), clipping, centre, start);
    if (editor.document.apply(title, edit))
        editor.selectMade(edit);
}

void removeSelected(Editor& editor) {
    editor.document.interruptPreview();
    if (const auto key = editor.selection.key()) {
        editor.document.apply(Text::tr("Remove camera key"),
                              removeCameraKey(editor.scenario(), key->camera, key->index));
        return;
    }
    editor.document.apply(Text::tr("Delete"),
                          removeItems(editor.scenario(), editor.selection.items()));
    if (!editor.selection.items().isEmpty())
        editor.notices.tell(Text::tr("Locked regions are not deleted."));
}

void addClipboardActions(QMenu& menu, Actions& actions, Editor& editor) {
    const auto clipboard = std::make_shared<Clipping>();
    const auto hasSelection = [&editor] { return !editor.selection.items().isEmpty(); };
    const auto canChange = [&editor, hasSelection] {
        return hasSelection() && !editor.document.isLocked();
    };
    const auto copy = [&editor, clipboard] {
        *clipboard = copyItems(editor.scenario(), editor.selection.items());
    };
    const auto cut = [&editor, copy] {
        copy();
        removeSelected(editor);
    };
    const auto paste = [&editor, clipboard] {
        const Pointer* hover = editor.tools.hover();
        place(editor, Text::tr("Paste"), *clipboard,
              hover ? hover->place : clipboard->bounds.center(), editor.transport.time());
    };
    const auto duplicate = [&editor] {
        // A phase is copied to just after itself, and anything else to beside itself.
        const Scenario& scenario = editor.scenario();
        const Items& items = editor.selection.items();
        if (const auto entries = inTimeOrder(items.events, Timetable(scenario));
            std::ranges::count(entries, EventType::Phase,
                               [](const Scheduled& entry) { return entry.event->type; }) > 0)
            return duplicateSelection(editor, Vec2::Zero(),
                                      std::ranges::max(entries, {}, &Scheduled::end).end() -
                                          entries.front().time + std::chrono::seconds(10));
        const Box2 bounds = boundsOf(scenario, items);
        const double inward =
            bounds.center().x() > scenario.lattice().extent().center().x() ? -1 : 1;
        duplicateSelection(editor, {inward * bounds.sizes().x() / 2, 0}, Time::zero());
    };
    actions.add(menu, {"cut", Text::tr("Cut"), QKeySequence::Cut, cut, canChange});
    actions.add(menu, {"copy", Text::tr("Copy"), QKeySequence::Copy, copy, hasSelection});
    actions.add(menu, {"paste", Text::tr("Paste at the pointer and the playhead"),
                       QKeySequence::Paste, paste, [&editor, clipboard] {
                           return !clipboard->isEmpty() && !editor.document.isLocked();
                       }});
    actions.add(menu,
                {"duplicate", Text::tr("Duplicate"), Qt::CTRL | Qt::Key_D, duplicate, canChange});
    actions.add(menu, {"delete", Text::tr("Delete"), Qt::Key_Delete,
                       [&editor] { removeSelected(editor); },
                       [&editor, hasSelection] {
                           return (hasSelection() || editor.selection.key()) &&
                                  editor.selection.isEditable();
                       }});
    actions.add(menu, {"rename", Text::tr("Rename"), Qt::Key_F2,
                       [&editor] { Q_EMIT editor.selection.renameWanted(); },
                       [&editor, hasSelection] {
                           return (hasSelection() || editor.selection.key()) &&
                                  editor.selection.isEditable();
                       }});
}

void addSelectionActions(QMenu& menu, Actions& actions, Editor& editor) {
    const auto selectAll = [&editor] {
        Items items;
        for (const auto& entry : editor.scenario().events)
            if (isPartOf(entry.second, editor.document.take()))
                items.events.insert(entry.first);
        editor.selection.set(std::move(items));
    };
    // One thing a press: a gesture, then the tool, then the selection.
    const auto backOut = [&editor] {
        const bool wasPreviewing = editor.document.isPreviewing();
        const bool wasWorking = editor.tools.cancel();
        editor.document.interruptPreview();
        if (wasPreviewing || wasWorking)
            return;
        if (editor.tools.current().info().id != "select") {
            editor.tools.choose("select");
            return;
        }
        editor.selection.set({});
        Q_EMIT editor.tools.backedOut();
    };
    actions.add(menu,
                {"selectAll", Text::tr("Select all events"), QKeySequence::SelectAll, selectAll});
    // The main bar's field takes this up.
    actions.add(menu, {"find", Text::tr("Find"), QKeySequence::Find, [] {}});
    actions.add(menu, {"backOut", Text::tr("Cancel, or select nothing"), Qt::Key_Escape, backOut});
}

void addItemActions(QMenu& menu, Actions& actions, Editor& editor) {
    Document& document = editor.document;
    const Items& items = editor.selection.items();
    const auto hasStacked = [&] {
        return !(items.regions.empty() && items.shapings.empty()) && !document.isLocked();
    };
    const auto restack = [&](bool upward) {
        return [&, upward] {
            Edit edit = restackRegions(document.scenario(), items.regions, upward);
            edit.addMissing(restackShapings(document.scenario(), items.shapings, upward));
            document.apply(Text::tr("Reorder"), edit);
        };
    };
    actions.add(menu, {"raise", Text::tr("Move up the stack"), Qt::CTRL | Qt::Key_Up, restack(true),
                       hasStacked});
    actions.add(menu, {"lower", Text::tr("Move down the stack"), Qt::CTRL | Qt::Key_Down,
                       restack(false), hasStacked});
}

} // namespace

void addEditActions(QMenu& menu, Actions& actions, Editor& editor) {
    addUndoActions(menu, actions, editor.document, editor.tools);
    for (const auto addGroup : {addClipboardActions, addSelectionActions, addItemActions}) {
        menu.addSeparator();
        addGroup(menu, actions, editor);
    }
}

} // namespace terrastage
