#pragma once

#include "core/basics/Result.h"

#include <memory>

namespace terrastage {

/// An OpenGL 3.3 core context through EGL, which needs no display. It is current on the thread that
/// made it, for as long as it lives; that thread must not be one that draws a window.
class WindowlessContext {
public:
    static Result<std::unique_ptr<WindowlessContext>> create();

    WindowlessContext(void* display, void* context) : m_display(display), m_context(context) {}
    ~WindowlessContext();
    WindowlessContext(const WindowlessContext&) = delete;
    WindowlessContext& operator=(const WindowlessContext&) = delete;

private:
    void* m_display;
    void* m_context;
};

} // namespace terrastage
