#pragma once

#include "core/basics/Result.h"

#include <QStringList>

namespace terrastage {

/// Where an exercise is, and what lets a station in.
struct Address {
    QString url; ///< With commas between a cluster's. It may hold a user and a password.
    QString token;
    QString exercise = "exercise"; ///< One server can hold several.
    QString credentialsFile = {};
    QString authorityFile = {};
    QString certificateFile = {};
    QString keyFile = {};

    /// For messages, with no password.
    QString shownUrl() const;
    Result<> check() const;
};

QString madeUpToken();

} // namespace terrastage
