#pragma once

#include "app/Arguments.h"

#include <QJsonObject>

namespace terrastage {

/// The option --require, by which a nightly job fails on a figure.
class Requirements {
public:
    /// `keys` are the command's JSON keys that are numbers.
    void declare(const Arguments& arguments, const QStringList& keys);

    bool namesAny(const QStringList& keys) const;
    /// Fails with all that are missed, or for one that has no value among the facts.
    Result<> check(const QJsonObject& facts);
    /// For Command::statusOfFailure.
    int statusOfFailure() const { return m_isMissed ? 3 : 1; }

private:
    struct Requirement {
        QString text;
        QString key;
        bool isLeast;
        double bound;
    };

    std::vector<Requirement> m_all;
    bool m_isMissed = false;
};

} // namespace terrastage
