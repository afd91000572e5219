#pragma once

/// The address of a function that another file defines and no header declares, so that a new tool,
/// dock or the like is its own file and a line in one list. Use it outside unnamed namespaces.
#define LISTED(Signature, function)                                                                \
    [] {                                                                                           \
        Signature function;                                                                        \
        return &(function);                                                                        \
    }()
