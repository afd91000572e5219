#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

/// A tool that stages events at the playhead, after a pattern that its options set.
class EventTool : public Tool {
public:
    EventTool(Editor& editor, const Info& info, Event pattern)
        : Tool(editor, info), m_pattern(std::move(pattern)) {}

    void addOptions(Form& form) override;

protected:
    /// With an unused id.
    Event eventAt(const Vec2& place) const;
    /// Applies the edit, and selects its events.
    void stage(const Edit& edit) const;
    void stage(const Event& event) const;
    void markEvent(Marker& marker, const Event& event) const;

private:
    Event m_pattern;
};

/// The fields for the size of an event of this type.
void addSizeFields(Form& form, EventType type, const Binding<Event>& event);

} // namespace terrastage
