#pragma once

#include "core/scenario/Items.h"
#include "editor/document/Document.h"

namespace terrastage {

/// The one selection that all views share. It never names what the scenario lacks.
class Selection : public QObject {
    Q_OBJECT

public:
    /// Make it before anything else that listens to the document.
    explicit Selection(const Document& document);

    const Items& items() const { return m_items; }
    /// Null unless one entity is selected, and nothing else.
    const Entity* soleEntity() const;
    void set(Items items);
    /// Adds those that are not selected, and drops those that are.
    void toggle(const Items& items);

Q_SIGNALS:
    void changed();
    /// A rule is no part of the selection, but whoever shows rules should show this one.
    void ruleWanted(const QString& id);

private:
    const Document& m_document;
    Items m_items;
};

} // namespace terrastage
