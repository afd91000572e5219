#pragma once

#include <memory>

namespace terrastage {

void releaseInBackground(std::shared_ptr<const void> object);

/// The same object, but its last owner frees it on another thread. For what grows with the scenario
/// and is held on the GUI thread.
template <class T>
std::shared_ptr<T> freedInBackground(std::shared_ptr<T> object) {
    T* const address = object.get();
    return {address,
            [object = std::move(object)](T*) mutable { releaseInBackground(std::move(object)); }};
}

} // namespace terrastage
