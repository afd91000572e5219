#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/stations/StationsFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>

namespace terrastage {

namespace {

class StationsDock : public QWidget {
public:
    StationsDock(Editor& editor, Actions& actions, Sharing& sharing)
        : m_sharing(sharing), m_actions(actions), m_top(new Form(editor.notices)),
          m_bottom(new Form(editor.notices)),
          m_list(new RowList(
              Text::tr("Stations"),
              {{.widthPx = 24,
                .icon = [this](int row) { return swatchOf(colourOf(m_present[row])); }},
               {.text = [this](int row) { return titleOf(m_present[row]); }},
               {.widthPx = 96, .text = [this](int row) { return standingOf(m_present[row]); }}},
              Text::tr("This station works alone."))) {
        addStationFields();
        m_bottom->readout({}, [this] {
            return m_sharing.gateway() ? Text::tr("DIS: %1").arg(m_sharing.gateway()->report())
                                       : QString();
        });
        stack(this, {m_top, m_list, m_bottom}, m_list);
        connect(&m_sharing, &Sharing::changed, this, [this] {
            const bool isIn = station() != nullptr;
            if (!std::exchange(m_wasIn, isIn) && isIn)
                comeIntoSight(*this);
        });
        keepFresh(this, [this] { refresh(); }).after(m_sharing, &Sharing::changed);
    }

private:
    Station* station() const { return m_sharing.station(); }

    Form::Button buttonFor(const QString& title, const QString& action) const {
        return {title, [this, action] { m_actions[action]->trigger(); },
                [this, action] { return m_actions[action]->isEnabled(); }};
    }

    void addStationFields() {
        const auto isIn = [this] { return station() != nullptr; };
        m_top
            ->buttons(
                {buttonFor(Text::tr("Share…"), "share"), buttonFor(Text::tr("Join…"), "join")})
            .shownIf([this] { return !station(); });
        m_top->readout(Text::tr("Server"),
                       [this] { return station() ? station()->url() : QString(); });
        m_top->readout(Text::tr("Exercise"), [this] {
            return station() && station()->address().exercise != Address().exercise
                       ? station()->address().exercise
                       : QString();
        });
        m_top->readout(Text::tr("Token"), [this] {
            return station() && station()->isHost() ? station()->address().token : QString();
        });
        m_top->readout({}, [this] { return describeLink(); });
        m_top
            ->check(
                Text::tr("Follow the leader's clock"),
                Binding<bool>::through([this] { return station() && station()->follows; },
                                       [this](bool follows) { m_sharing.setFollowing(follows); }))
            .shownIf([this] { return station() && !station()->leads(); });
        m_top
            ->buttons({buttonFor(Text::tr("Lead"), "lead"),
                       {Text::tr("Copy token"),
                        [this] { QApplication::clipboard()->setText(station()->address().token); }},
                       buttonFor(Text::tr("Leave"), "leave")})
            .shownIf(isIn);
    }

    QString describeLink() const {
        if (!station() || station()->state().isOnline)
            return {};
        return Text::tr("Cut off from the server. Changes waiting: %L1.")
            .arg(station()->state().unsent);
    }

    QString titleOf(const Presence& one) const {
        return one.station == m_leader ? Text::tr("%1, leads").arg(one.name) : one.name;
    }

    bool differs(const Presence& one) const {
        return one.ground.isComparableTo(m_hostsGround) &&
               one.ground.digest != m_hostsGround.digest;
    }

    std::uint64_t lagOf(const Presence& one) const {
        return m_last - std::min(m_last, one.position);
    }

    QString standingOf(const Presence& one) const {
        if (lagOf(one) > 0)
            return Text::tr("%L1 behind").arg(lagOf(one));
        if (one.isHost)
            return Text::tr("host");
        if (differs(one))
            return Text::tr("other ground");
        return one.ground.isComparableTo(m_hostsGround) ? Text::tr("same ground")
                                                        : Text::tr("up to date");
    }

    QColor colourOf(const Presence& one) const {
        if (differs(one))
            return theme::bad;
        return lagOf(one) > 0 ? theme::selected : theme::good;
    }

    void refresh() {
        m_present = station() ? station()->presences().stations() : std::vector<Presence>();
        if (station()) {
            m_last = station()->state().last;
            m_leader = station()->presences().leader().value_or(Presence()).station;
            m_hostsGround = station()->presences().host().value_or(Presence()).ground;
        }
        m_list->refresh(static_cast<int>(m_present.size()));
        m_top->refresh();
        m_bottom->refresh();
    }

    Sharing& m_sharing;
    Actions& m_actions;
    Form* m_top;
    Form* m_bottom;
    RowList* m_list;
    std::vector<Presence> m_present;
    std::uint64_t m_last = 0;
    Hash m_leader = 0;
    GroundMark m_hostsGround;
    bool m_wasIn = false;
};

} // namespace

QWidget* makeStationsDock(Editor& editor, Actions& actions, Sharing& sharing) {
    return scrolling(new StationsDock(editor, actions, sharing));
}

} // namespace terrastage
