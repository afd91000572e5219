#include "core/scenario/EntityEditing.h"
#include "editor/actors/ActorsFeature.h"
#include "editor/actors/ModelPreview.h"
#include "editor/actors/Placing.h"
#include "editor/actors/SymbolAtlas.h"
#include "editor/framework/Actions.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"

#include <QAction>
#include <QDockWidget>
#include <QDrag>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMimeData>

namespace terrastage {

namespace {

class KindList : public QListWidget {
public:
    KindList() {
        setObjectName("library");
        setAccessibleName(Text::tr("Models"));
        setStatusTip(Text::tr("Drag a model onto the ground, in the viewport or on the map."));
        setFrameShape(QFrame::NoFrame);
        setFixedWidth(112);
        setMinimumHeight(50);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setIconSize({symbolPx, symbolPx});
        setDragEnabled(true);
    }

    std::string chosenKind() const {
        return currentItem() ? currentItem()->data(Qt::UserRole).toString().toStdString() : "";
    }

protected:
    void startDrag(Qt::DropActions /*actions*/) override {
        auto* drag = new QDrag(this);
        drag->setMimeData(new QMimeData);
        drag->mimeData()->setData(kindMimeType, QByteArray::fromStdString(chosenKind()));
        drag->setPixmap(currentItem()->icon().pixmap(symbolPx));
        drag->setHotSpot({symbolPx / 2, symbolPx});
        drag->exec(Qt::CopyAction);
    }

    /// Letters are the editor's shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}
};

class LibraryDock : public QWidget {
public:
    LibraryDock(Editor& editor, const Actions& actions)
        : m_editor(editor), m_list(new KindList), m_preview(new ModelPreview),
          m_form(new Form(editor.notices)) {
        const auto remove = [this] {
            m_editor.document.apply(Text::tr("Remove model"),
                                    removeModel(m_editor.scenario(), m_list->chosenKind()));
        };
        const auto isFree = [this] { return !m_editor.document.isLocked(); };
        m_form->readout({}, [this] { return m_facts; });
        m_form->buttons({{Text::tr("Import…"),
                          [action = actions["importModel"]] { action->trigger(); }, isFree},
                         {Text::tr("Remove"), remove, [this, isFree] {
                              return isFree() && findModel(m_models, m_list->chosenKind());
                          }}});

        auto* top = new QWidget;
        auto* row = new QHBoxLayout(top);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addWidget(m_list);
        row->addWidget(m_preview, 1);
        stack(this, {top, m_form}, top);

        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showChoice(); });
        keepFresh(this, [this] { refresh(); })
            .after(editor.document, &Document::changed, touching(&Edit::models, &Edit::entities))
            .after(editor.tools, &ToolBox::paletteChanged);
    }

protected:
    bool event(QEvent* event) override {
        // Later, since a dock hides and shows as it is moved.
        if (auto* dock = qobject_cast<QDockWidget*>(parent());
            dock && event->type() == QEvent::ParentChange)
            connect(
                dock, &QDockWidget::visibilityChanged, this,
                [this] { m_preview->setActive(isInSight(*this)); }, Qt::QueuedConnection);
        return QWidget::event(event);
    }

private:
    void refresh() {
        const Models& models = m_editor.scenario().models;
        const QString& side = m_editor.tools.palette().side;
        if (m_list->count() > 0 && models == m_models && side == m_side)
            return m_form->refresh();

        const bool hasNewModel =
            !models.empty() && std::ranges::count(m_models, models.back()) == 0;
        const int row = std::max(0, m_list->currentRow());
        m_models = models;
        m_side = side;
        m_list->clear();
        for (const EntityKind& kind : entityKinds(models))
            (new QListWidgetItem(QPixmap::fromImage(symbolOf(entityOfKind(m_editor, kind.name))),
                                 kind.title, m_list))
                ->setData(Qt::UserRole, toText(kind.name));
        m_list->setCurrentRow(hasNewModel ? m_list->count() - 1
                                          : std::min(row, m_list->count() - 1));
    }

    void showChoice() {
        if (!m_list->currentItem())
            return;
        Model model = displayModelOf(m_list->chosenKind(), m_models);
        const Vec3 sizeM = model.sizeM();
        m_facts = Text::tr("%L1 × %L2 m, %L3 m high, %L4 triangles")
                      .arg(sizeM.x(), 0, 'f', 1)
                      .arg(sizeM.y(), 0, 'f', 1)
                      .arg(sizeM.z(), 0, 'f', 1)
                      .arg(model.facets.size());
        m_preview->setModel(std::move(model), colourOfSide(m_side));
        m_form->refresh();
    }

    Editor& m_editor;
    KindList* m_list;
    ModelPreview* m_preview;
    Form* m_form;
    Models m_models;
    QString m_side;
    QString m_facts;
};

} // namespace

QWidget* makeLibraryDock(Editor& editor, Actions& actions) {
    return new LibraryDock(editor, actions);
}

} // namespace terrastage
