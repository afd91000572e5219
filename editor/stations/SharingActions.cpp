#include "editor/files/FileMenu.h"
#include "editor/framework/Editor.h"
#include "editor/stations/SharingDialogs.h"
#include "editor/stations/StationsFeature.h"

namespace terrastage {

void addSharingActions(QMenu& menu, Actions& actions, Editor& editor, Sharing& sharing,
                       FileMenu& files) {
    QWidget* window = menu.parentWidget()->window();
    const auto isAlone = [&sharing] { return !sharing.station(); };
    const auto isIn = [&sharing] { return sharing.station() != nullptr; };
    const auto share = [window, &sharing] { showShareDialog(window, sharing); };

    actions.add(menu, {"share",
                       Text::tr("Share…"),
                       {},
                       [&editor, &files, share] {
                           editor.storage.path().isEmpty() ? files.saveAs(share) : share();
                       },
                       isAlone});
    actions.add(menu, {"join",
                       Text::tr("Join…"),
                       {},
                       [window, &editor, &sharing, &files] {
                           files.settleUnsavedWork([window, &editor, &sharing] {
                               showJoinDialog(window, editor, sharing);
                           });
                       },
                       isAlone});
    actions.add(menu, {"leave", Text::tr("Leave"), {}, [&sharing] { sharing.leave(); }, isIn});
    menu.addSeparator();
    actions.add(menu, {"lead",
                       Text::tr("Lead the clock"),
                       {},
                       [&sharing] { sharing.station()->takeLead(); },
                       [&sharing] { return sharing.station() && !sharing.station()->leads(); }});
    actions.add(menu, {"follow",
                       Text::tr("Follow the leader's clock"),
                       {},
                       [&sharing] { sharing.setFollowing(!sharing.station()->follows); },
                       isIn,
                       [&sharing] { return sharing.station() && sharing.station()->follows; }});
    menu.addSeparator();
    actions.add(menu, {"gateway", Text::tr("Open a DIS gateway…"), {}, [window, &sharing] {
                           showGatewayDialog(window, sharing);
                       }});
    actions.add(menu, {"closeGateway",
                       Text::tr("Close the gateway"),
                       {},
                       [&sharing] { sharing.closeGateway(); },
                       [&sharing] { return sharing.gateway() != nullptr; }});
    QObject::connect(&sharing, &Sharing::changed, &actions, &Actions::refresh);
}

} // namespace terrastage
