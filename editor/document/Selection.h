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
    /// In the Instructor workspace, only what was staged in an open take is.
    bool isEditable() const;
    /// Null unless one entity is selected, and nothing else.
    const Entity* soleEntity() const;
    /// Of that entity, or of the visitor that is selected. Null if the world does not have it.
    const ActorRecord* soleRecord() const;
    /// An entity of another simulator, which is no part of the scenario. Empty for none.
    const EntityId& visitor() const { return m_visitor; }
    void setVisitor(const EntityId& id);

    /// A key of one of the scenario's cameras.
    struct Key {
        QString camera;
        std::size_t index = 0;

        bool operator==(const Key&) const = default;
    };
    /// Like a visitor, it is selected alone.
    const std::optional<Key>& key() const { return m_key; }
    /// Null unless a key is selected.
    const NamedCamera* camera() const;
    void setKey(const Key& key) { change({}, {}, key); }

    void set(Items items);
    /// Adds those that are not selected, and drops those that are.
    void toggle(const Items& items);

Q_SIGNALS:
    void changed();
    /// A rule is no part of the selection, but whoever shows rules should show this one.
    void ruleWanted(const QString& id);
    /// Whoever shows the selection's name should let it be typed over.
    void renameWanted();

private:
    void change(Items items, const EntityId& visitor, std::optional<Key> key = {});
    const Document& m_document;
    Items m_items;
    EntityId m_visitor;
    std::optional<Key> m_key;
};

} // namespace terrastage
