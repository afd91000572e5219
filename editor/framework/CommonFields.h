#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

void addLookChoice(Form& form, const Binding<Look>& look);

/// It takes any form of a place, or a change such as +200.
Form::Row addPlaceField(Form& form, Editor& editor, const Binding<Vec2>& place);

/// It takes a time as the clock shows it, or a change such as +3m.
Form::Row addTimeField(Form& form, Editor& editor, const Binding<Time>& time);

/// Of more selected things than this, fields read as mixed without a look at each.
constexpr std::size_t maxCompared = 5000;

/// Reads the first selected thing of one kind, and changes them all in one step.
template <class Thing, class Id, class Things>
Binding<Thing> selectedThings(Editor& editor, const QString& title, std::set<Id> Items::*ids,
                              Things Scenario::*things,
                              std::map<Id, std::optional<Thing>> Edit::*part) {
    const std::set<Id>& chosen = editor.selection.items().*ids;
    const auto at = [&editor, things](const Id& id) -> const Thing& {
        return (editor.scenario().*things).at(id);
    };
    Binding<Thing> binding([&chosen, at] { return chosen.empty() ? Thing() : at(*chosen.begin()); },
                           [&editor, &chosen, at, title, part](const auto& change) {
                               Edit edit;
                               for (const Id& id : chosen)
                                   change((edit.*part)[id].emplace(at(id)));
                               editor.document.apply(title, edit, true);
                           });
    binding.holdsForAll = [&chosen, at](const auto& test) {
        return chosen.size() < 2 ||
               (chosen.size() <= maxCompared && std::ranges::all_of(chosen, test, at));
    };
    return binding;
}

} // namespace terrastage
