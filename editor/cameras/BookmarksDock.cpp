#include "editor/cameras/CamerasFeature.h"
#include "editor/document/TakeEditing.h"
#include "editor/framework/Actions.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"

namespace terrastage {
namespace {

class BookmarksDock : public QWidget {
public:
    BookmarksDock(Editor& editor, const Actions& actions)
        : m_editor(editor), m_form(new Form(editor.notices)) {
        const auto rename = [this](int row, const QString& note) {
            Bookmark bookmark = m_listed[row].bookmark;
            bookmark.note = note;
            replaceBookmark(m_editor.document, m_listed[row], bookmark);
        };
        m_list = new RowList(
            Text::tr("Bookmarks"),
            {{.widthPx = 78,
              .text = [this](int row) { return formatClock(m_listed[row].bookmark.time); }},
             {.text = [this](int row) { return m_listed[row].bookmark.note; }, .rename = rename}},
            Text::tr("Press M to keep the time and the view."));
        const auto canChange = [this] {
            return m_list->chosenRow() >= 0 &&
                   (m_listed[m_list->chosenRow()].isInTake || !m_editor.document.isLocked());
        };
        m_form->buttons({{Text::tr("Add"), [&actions] { actions["bookmark"]->trigger(); }},
                         {Text::tr("Note"),
                          [this] { m_list->startRenaming(m_list->chosenRow(), 1); }, canChange},
                         {Text::tr("Delete"),
                          [this] {
                              replaceBookmark(m_editor.document, m_listed[m_list->chosenRow()],
                                              std::nullopt);
                          },
                          canChange}});
        stack(this, {m_list, m_form}, m_list);

        const auto go = [this](const QModelIndex& index) {
            m_editor.goTo(m_listed[index.row()].bookmark);
        };
        connect(m_list, &RowList::clicked, this, go);
        connect(m_list, &RowList::activated, this, go);
        connect(m_list, &RowList::choiceChanged, m_form, &Form::refresh);
        // At once, since edits are made from this copy.
        editor.document.watch(
            this, [this] { refresh(); }, &Edit::bookmarks, &Edit::takes);
        refresh();
    }

private:
    void refresh() {
        m_listed = listBookmarks(m_editor.document);
        m_list->refresh(static_cast<int>(m_listed.size()));
        m_form->refresh();
    }

    Editor& m_editor;
    Form* m_form;
    RowList* m_list = nullptr;
    std::vector<ListedBookmark> m_listed;
};

} // namespace

QWidget* makeBookmarksDock(Editor& editor, Actions& actions) {
    return new BookmarksDock(editor, actions);
}

} // namespace terrastage
