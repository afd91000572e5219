#pragma once

#include "editor/feed/LiveFeed.h"

#include <QWidget>

namespace terrastage {

/// What the feed sends, with its truth over it if that is asked for.
class Monitor : public QWidget {
public:
    explicit Monitor(const LiveFeed& feed);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const LiveFeed& m_feed;
};

} // namespace terrastage
