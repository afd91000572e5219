#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

/// A tool that lays the palette's material on the ground that its filter lets through.
class PaintTool : public Tool {
public:
    using Tool::Tool;

    void addOptions(Form& form) override;

protected:
    static constexpr Marker::Pen pen{QColor(255, 255, 255), 1.5};

    virtual bool erases() const { return false; }
    virtual void addOwnOptions(Form& /*form*/) {}

    /// The edit that paints a shape as it is.
    Edit paint(const Scenario& scenario, const Shape& shape) const;
    Shape filtered(const Shape& shape) const;
    void preview(const Shape& shape) const;
    /// Ends a gesture, and says so if it painted nothing.
    void commit() const;
};

/// A choice among the scenario's materials.
Form::Row addMaterialChoice(Form& form, const Editor& editor, const Binding<std::string>& material);

} // namespace terrastage
