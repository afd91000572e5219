#include "editor/actors/ActorsFeature.h"
#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QAction>
#include <QTextBrowser>

namespace terrastage {

namespace {

QString describeState(const ActorRecord& record, Time time) {
    const ActorPose pose = record.track.at(time);
    const double damage = record.damageAt(time);
    QStringList parts;
    if (damage >= 1 || record.entity.role == Role::Actor)
        parts.append(titleOf(damage >= 1 ? Activity::Destroyed : pose.activity));
    if (pose.speedMps > 0)
        parts.append(Text::tr("%L1 m/s").arg(pose.speedMps, 0, 'f', 1));
    if (damage > 0 && damage < 1)
        parts.append(Text::tr("%L1% damaged").arg(std::ceil(99 * damage)));
    return Text::tr("%1: %2").arg(titleOf(record.entity),
                                  parts.isEmpty() ? Text::tr("Unharmed") : parts.join(", "));
}

/// The latest first. Each time is a link to itself.
QString journalAsHtml(std::span<const Note> notes) {
    constexpr std::size_t maxShown = 60;
    const std::array colours{theme::upstream, theme::selected, theme::text};
    QString rows;
    for (const Note& note : notes.last(std::min(notes.size(), maxShown)))
        rows.prepend(
            QString("<tr><td><a href='%1' style='color:%2;text-decoration:none'>%3</a>&nbsp;</td>"
                    "<td style='color:%4'>%5</td></tr>")
                .arg(QString::number(note.time.count()), theme::quiet.name(),
                     formatClock(note.time, 1),
                     colours.at(static_cast<std::size_t>(note.part)).name(),
                     note.text.toHtmlEscaped()));
    return rows.isEmpty() ? rows : "<table cellspacing='2'>" + rows + "</table>";
}

/// What the selected actor has sensed, decided and done up to the playhead.
class ActorDock : public QWidget {
public:
    ActorDock(Editor& editor, const Actions& actions, const Driver& driver)
        : m_editor(editor), m_driver(driver), m_form(new Form(editor.notices)),
          m_journal(new QTextBrowser) {
        addFields(actions);
        m_journal->setObjectName("journal");
        m_journal->setAccessibleName(Text::tr("Journal"));
        m_journal->setToolTip(
            Text::tr("What it sensed is blue, what it decided amber, and what it did white. "
                     "Click a time to go there."));
        m_journal->setFrameShape(QFrame::NoFrame);
        m_journal->setFocusPolicy(Qt::TabFocus);
        m_journal->setMinimumHeight(40);
        m_journal->setOpenLinks(false);
        stack(this, {m_form, m_journal}, m_journal);

        connect(m_journal, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            m_editor.transport.seek(Time(link.toString().toLongLong()));
        });
        connect(&editor.selection, &Selection::changed, this, [this] {
            if (isActor()) // and so not one that is only now being placed
                comeIntoSight(*this);
        });
        keepFresh(
            this, [this] { refresh(); }, 120)
            .after(editor.selection, &Selection::changed)
            .after(editor.document, &Document::worldChanged)
            .after(driver, &Driver::changed)
            .after(editor.transport, &Transport::timeChanged);
    }

private:
    const ActorRecord* record() const { return m_editor.selection.soleRecord(); }
    bool isActor() const { return record() && record()->entity.role == Role::Actor; }

    void addFields(const Actions& actions) {
        const auto isDriving = [this] { return !m_driver.actor().empty(); };
        const auto button = [&](const QString& title, const char* id) {
            return Form::Button{title, [action = actions[id]] { action->trigger(); }};
        };
        m_form
            ->heading([this] {
                return record() ? describeState(*record(), m_editor.transport.time()) : QString();
            })
            .shownIf([this] { return record() != nullptr; });
        m_form
            ->buttons({button(Text::tr("Drive"), "drive"), button(Text::tr("Ride"), "ride"),
                       button(Text::tr("Chase"), "chase")})
            .shownIf(
                [this, isDriving] { return isActor() && record()->isSimulated() && !isDriving(); });
        m_form->buttons({button(Text::tr("Ride"), "ride"), button(Text::tr("Chase"), "chase")})
            .shownIf([this] { return record() && !record()->isSimulated(); });
        m_form->buttons({button(Text::tr("Hand back"), "drive")}).shownIf(isDriving);
        m_form->readout({}, [this, isDriving] {
            if (isDriving())
                return Text::tr("W, A, S and D or the arrows drive, E strikes, Esc hands back.");
            if (record() && record()->isVisitor())
                return Text::tr("Another simulator moves it, by DIS.");
            return record() ? QString()
                            : Text::tr("Select an actor to see what it sensed and why it acted, or "
                                       "to drive it.");
        });
    }

    void refresh() {
        m_form->refresh();
        const QString html =
            record() ? journalAsHtml(record()->journalBy(m_editor.transport.time())) : QString();
        if (std::exchange(m_html, html) != html)
            m_journal->setHtml(html);
    }

    Editor& m_editor;
    const Driver& m_driver;
    Form* m_form;
    QTextBrowser* m_journal;
    QString m_html;
};

} // namespace

QWidget* makeActorDock(Editor& editor, Actions& actions, Driver& driver) {
    return new ActorDock(editor, actions, driver);
}

} // namespace terrastage
