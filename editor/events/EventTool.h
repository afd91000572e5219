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
    Event& pattern() { return m_pattern; }
    /// Adds it, and selects it. In the Instructor workspace it goes into the take.
    void stage(const Event& event) const;
    void markEvent(Marker& marker, const Event& event) const;

private:
    void stageInTake(Event event) const;

    Event m_pattern;
    Time m_delay{}; ///< For the instructor, after the present.
};

/// Its footprint, or a barrage's area and, with `showsRounds`, where they fall.
void markOutline(Marker& marker, const Event& event, const Scenario& scenario,
                 const MaterialMap& materials, const Marker::Pen& pen, bool showsRounds);

} // namespace terrastage
