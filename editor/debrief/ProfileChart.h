#pragma once

#include "editor/debrief/Debrief.h"

#include <QWidget>

namespace terrastage {

/// The ground along the measured line, before and now, with the line of sight over it.
class ProfileChart : public QWidget {
public:
    explicit ProfileChart(const Debrief& debrief);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Debrief& m_debrief;
};

} // namespace terrastage
