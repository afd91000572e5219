#pragma once

#include "editor/feed/LiveFeed.h"
#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

// The parts of the Injection dock, from the top down.

void addFeedButtons(Form& form, LiveFeed& feed);
void addLeadChoice(Form& form, FeedDirector& director);
void addSensorFields(Form& form, Editor& editor, LiveFeed& feed);
void addOutletFields(Form& form, Editor& editor, LiveFeed& feed);
void addOtherSensorFields(Form& form, Editor& editor, LiveFeed& feed);
void addFeedStatus(Form& form, LiveFeed& feed);

/// A choice of a name, where the empty one has a title of its own.
Form::Row addNameChoice(Form& form, const QString& label, const QString& emptyTitle,
                        const std::function<QStringList()>& names, const Binding<QString>& name);
/// Typed, or chosen with the button in the field.
Form::Row addPathField(Form& form, const QString& label, const QString& placeholder,
                       const Binding<QString>& path,
                       const std::function<std::optional<QString>()>& ask);

} // namespace terrastage
