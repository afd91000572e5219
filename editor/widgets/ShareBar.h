#pragma once

#include <QProgressBar>

namespace terrastage {

/// How much of some work is done. It keeps moving until a share is known, since first steps such as
/// reading a file cannot tell theirs.
class ShareBar : public QProgressBar {
public:
    ShareBar() { setPercent(0); }

    void setPercent(int percent) {
        setMaximum(percent > 0 ? 100 : 0);
        setValue(percent);
    }

    /// Qt would drop the words along with the share.
    QString text() const override {
        return maximum() > 0 ? QProgressBar::text() : format().remove("%p%");
    }
};

} // namespace terrastage
