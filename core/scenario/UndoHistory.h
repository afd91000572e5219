#pragma once

#include "core/scenario/Edit.h"

#include <deque>

namespace terrastage {

/// The steps that can be undone and redone. QUndoStack caps a count, and only while it is empty;
/// one import can outweigh a thousand strokes, so this caps bytes.
class UndoHistory {
public:
    /// Names a state of the scenario. Undoing back to a state gives its name back.
    using State = std::uint64_t;

    explicit UndoHistory(std::size_t capBytes = 512 * mebibyte) : m_capBytes(capBytes) {}

    /// Takes the inverse of an edit that has been made. With `merges`, it joins the last step if
    /// that one merges too, under the same title and on the same parts.
    void record(const QString& title, Edit inverse, bool merges = false);
    /// Keeps the next step from merging into the last.
    void endStep();

    /// For an edit that someone else has made: drops the steps whose undoing would take it back
    /// too.
    void dropStepsOverlapping(const Edit& edit);

    /// Empty where there is no such step.
    QString undoTitle() const { return m_done.empty() ? QString() : m_done.back().title; }
    QString redoTitle() const { return m_undone.empty() ? QString() : m_undone.back().title; }
    const Edit* nextUndo() const { return m_done.empty() ? nullptr : &m_done.back().edit; }
    const Edit* nextRedo() const { return m_undone.empty() ? nullptr : &m_undone.back().edit; }
    /// Gives the step that is to be passed next, for a caller that must add to it.
    Edit& amendNext(bool isUndo) { return (isUndo ? m_done : m_undone).back().edit; }
    /// For a change that undoing and redoing are to keep.
    void amendAll(const std::function<void(Edit&)>& amend) {
        for (std::deque<Step>* steps : {&m_done, &m_undone})
            for (Step& step : *steps)
                amend(step.edit);
    }
    void undo(Scenario& scenario) { pass(m_done, m_undone, scenario); }
    void redo(Scenario& scenario) { pass(m_undone, m_done, scenario); }

    State state() const { return m_done.empty() ? m_oldest : m_done.back().after; }

private:
    struct Step {
        QString title;
        Edit edit;
        State after = 0;
        std::size_t bytes = 0;
        bool merges = false;
    };

    void pass(std::deque<Step>& from, std::deque<Step>& to, Scenario& scenario);
    void dropOldest();

    std::size_t m_capBytes;
    std::deque<Step> m_done;
    std::deque<Step> m_undone;
    State m_oldest = 0;
    State m_newest = 0;
};

} // namespace terrastage
