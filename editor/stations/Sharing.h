#pragma once

#include "core/stations/Admission.h"
#include "core/stations/dis/Gateway.h"
#include "editor/document/Storage.h"
#include "editor/document/Transport.h"

namespace terrastage {

/// The editor's part in a shared exercise, and its DIS gateway. Opening a scenario ends both.
class Sharing : public QObject {
    Q_OBJECT

public:
    Sharing(Document& document, Transport& transport, Storage& storage, Jobs& jobs,
            Notices& notices);
    ~Sharing() override;

    /// Null while it works alone.
    Station* station() const { return m_station.get(); }
    const Gateway* gateway() const { return m_gateway.get(); }

    /// The scenario needs a file.
    void share(const ShareSettings& settings);
    /// Replaces the document. With `groundFirst` it shows the host's present ground while it digs
    /// the history.
    void join(const QString& path, const Address& address, const QString& name, bool groundFirst);
    void leave();
    void setFollowing(bool follows);

    void openGateway(const Gateway::Settings& settings);
    void closeGateway();

Q_SIGNALS:
    /// Twice a second while there is a station or a gateway, and when either starts or ends.
    void changed();

private:
    const Scenario& scenario() const { return m_document.stored(); }
    void setStation(const std::shared_ptr<Station>& station);

    void tick();
    void noticeOwnClock();

    Document& m_document;
    Storage& m_storage;
    Jobs& m_jobs;
    Notices& m_notices;
    std::shared_ptr<Station> m_station;
    std::unique_ptr<Gateway> m_gateway;
    QTimer m_ticks;
    QDeadlineTimer m_nextReport;
    bool m_isServing = false;
};

} // namespace terrastage
