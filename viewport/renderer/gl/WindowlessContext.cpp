#include "viewport/renderer/gl/WindowlessContext.h"

#define EGL_NO_X11
#include <epoxy/egl.h>

#include <array>
#include <map>
#include <mutex>

namespace terrastage {
namespace {

std::mutex displayMutex;
std::map<EGLDisplay, int> contextsOn;

/// Mesa's own choice of device first, then each device of any other driver.
std::vector<EGLDisplay> candidateDisplays() {
    std::vector<EGLDisplay> displays;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        displays.push_back(
            eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device"))
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLint index = 0; index < count; ++index) {
        // Mesa would fall back to software beside a card that has another maker's driver.
        const char* extensions = eglQueryDeviceStringEXT(devices[index], EGL_EXTENSIONS);
        const bool isProprietary = QByteArrayView(extensions).contains("EGL_NV_");
        displays.insert(isProprietary ? displays.begin() : displays.end(),
                        eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[index], nullptr));
    }
    return displays;
}

} // namespace

Result<std::unique_ptr<WindowlessContext>> WindowlessContext::create() {
    constexpr std::array attributes{EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
    const std::scoped_lock lock(displayMutex);
    for (EGLDisplay display : epoxy_has_egl() ? candidateDisplays() : std::vector<EGLDisplay>()) {
        if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
            continue;
        EGLContext context =
            eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (context == EGL_NO_CONTEXT)
            continue;
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            ++contextsOn[display];
            return std::make_unique<WindowlessContext>(display, context);
        }
        eglDestroyContext(display, context);
    }
    return fail(Text::tr("OpenGL 3.3 is not available through EGL. Install libegl-mesa0 and "
                         "libgl1-mesa-dri, which need no graphics card."));
}

// A software driver's threads keep the priority of whoever started them, so the last context ends
// them, and a feed can start its own.
WindowlessContext::~WindowlessContext() {
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
    const std::scoped_lock lock(displayMutex);
    if (--contextsOn[m_display] == 0)
        eglTerminate(m_display);
}

} // namespace terrastage
