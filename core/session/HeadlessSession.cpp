#include "core/session/HeadlessSession.h"

namespace terrastage {

HeadlessSession::HeadlessSession(Scenario scenario, bool buildsWorlds)
    : Session(std::move(scenario), buildsWorlds) {
    connect(this, &Session::worldFailed, this, [this](const QString& message) { tell({message}); });
    rebuild();
}

} // namespace terrastage
