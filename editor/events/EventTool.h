#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

/// A tool that stages events at the playhead, after a pattern that its options set.
class EventTool : public Tool {
public:
    EventTool(Editor& editor, const Info& info, Event pattern);

    void addOptions(Form& form) override;

protected:
    /// With an unused id.
    Event eventAt(const Vec2& place) const;
    /// Applies the edit, and selects its events. In the Instructor workspace they go into the take.
    void stage(const Edit& edit) const;
    void stage(const Event& event) const;
    void markEvent(Marker& marker, const Event& event) const;

private:
    void stageInTake(const Edit& edit) const;

    Event m_pattern;
    Time m_delay{}; ///< For the instructor, after the present.
};

/// The fields for the size of an event of this type.
void addSizeFields(Form& form, EventType type, const Binding<Event>& event);

} // namespace terrastage
