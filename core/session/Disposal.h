#pragma once

#include <QThreadPool>

#include <memory>

namespace terrastage {

/// The same object, but its last owner frees it on another thread. For what grows with the scenario
/// and is held on the GUI thread.
template <class T>
std::shared_ptr<T> freedInBackground(std::shared_ptr<T> object) {
    T* const address = object.get();
    return {address, [object = std::move(object)](T*) mutable {
                QThreadPool::globalInstance()->start([last = std::move(object)] {});
            }};
}

} // namespace terrastage
