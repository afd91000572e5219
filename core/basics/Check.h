#pragma once

#include <QtGlobal>

/// Ends the program if an invariant is broken, in every build. Bad input is a Result instead.
#define CHECK(condition)                                                                           \
    (Q_LIKELY(condition)                                                                           \
         ? void()                                                                                  \
         : qFatal("Internal error at %s:%d: expected %s", __FILE_NAME__, __LINE__, #condition))
