#pragma once

#include "core/basics/Grid.h"
#include "core/basics/Parallel.h"

#include <epoxy/gl.h>

#include <numeric>
#include <string_view>
#include <utility>

namespace terrastage {

/// Owns a name in the context that is current when it is made and when it ends.
template <auto& Generate, auto& Delete>
class GlObject {
public:
    GlObject() { Generate(1, &m_name); }
    ~GlObject() { Delete(1, &m_name); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;

    GLuint name() const { return m_name; }

private:
    GLuint m_name = 0;
};

using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;

class GlBuffer : public GlObject<glGenBuffers, glDeleteBuffers> {
public:
    /// Leaves the buffer bound.
    void upload(GLenum target, const auto& values, GLenum usage = GL_STREAM_DRAW) {
        const auto bytes = std::as_bytes(std::span(values));
        glBindBuffer(target, name());
        glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
    }
};

struct TexelFormat {
    GLint stored;
    GLenum channels;
    GLenum type;
};

constexpr TexelFormat rgba8Format{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};

constexpr TexelFormat rgba16Format{GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT};
constexpr TexelFormat rgbaHalfFormat{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};

class GlTexture : public GlObject<glGenTextures, glDeleteTextures> {
public:
    /// `texels` may be null.
    void allocate(const TexelFormat& format, int width, int height, const void* texels,
                  GLint filter = GL_LINEAR) {
        glBindTexture(GL_TEXTURE_2D, name());
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexImage2D(GL_TEXTURE_2D, 0, format.stored, width, height, 0, format.channels,
                     format.type, texels);
        setSampling(filter, filter, GL_CLAMP_TO_EDGE);
    }

    template <class T>
    void allocate(const TexelFormat& format, const Grid<T>& texels, GLint filter = GL_LINEAR) {
        allocate(format, texels.width(), texels.height(), texels.values().data(), filter);
    }

    /// Of RGBA bytes. The size must stay the same.
    void allocateVolume(const Eigen::Array3i& size, const void* texels, GLint wrap) {
        glBindTexture(GL_TEXTURE_3D, name());
        if (std::exchange(m_target, GL_TEXTURE_3D) != GL_TEXTURE_3D) {
            glTexImage3D(m_target, 0, GL_RGBA8, size.x(), size.y(), size.z(), 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, nullptr);
            setSampling(GL_LINEAR, GL_LINEAR, wrap);
        }
        glTexSubImage3D(m_target, 0, 0, 0, 0, size.x(), size.y(), size.z(), GL_RGBA,
                        GL_UNSIGNED_BYTE, texels);
    }

    /// An array of square RGBA pictures. `layerAt(index)` gives each, on any thread, or an empty
    /// grid for one that is to be drawn.
    void allocateLayers(int side, int layers, const auto& layerAt) {
        std::vector<Grid<std::array<std::uint8_t, 4>>> pictures(layers);
        parallelFor(0, layers, [&](int layer) { pictures[layer] = layerAt(layer); });
        m_target = GL_TEXTURE_2D_ARRAY;
        glBindTexture(m_target, name());
        glTexImage3D(m_target, 0, GL_RGBA8, side, side, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
        for (int layer = 0; layer < layers; ++layer)
            if (pictures[layer].width() == side)
                glTexSubImage3D(m_target, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                                pictures[layer].values().data());
    }

    GLenum target() const { return m_target; }

    /// For a texture that tiles, and is seen from any distance.
    void makeRepeating(bool isFine) {
        glBindTexture(m_target, name());
        glGenerateMipmap(m_target);
        setFiltering(isFine);
    }

    /// For pictures that are seen from any distance, and must not bleed from edge to edge.
    void makeShrinkable() {
        glBindTexture(m_target, name());
        glGenerateMipmap(m_target);
        setSampling(GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR, GL_CLAMP_TO_EDGE);
    }

    /// Once it repeats.
    void setFiltering(bool isFine) {
        glBindTexture(m_target, name());
        setSampling(isFine ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR,
                    GL_REPEAT);
        // llvmpipe's filter has no bound on its samples, and takes minutes on ground seen edge on.
        const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
        if (epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic") &&
            !renderer.starts_with("llvmpipe"))
            glTexParameterf(m_target, GL_TEXTURE_MAX_ANISOTROPY_EXT, isFine ? 8 : 1);
    }

private:
    void setSampling(GLint minification, GLint magnification, GLint wrap) const {
        glTexParameteri(m_target, GL_TEXTURE_MIN_FILTER, minification);
        glTexParameteri(m_target, GL_TEXTURE_MAG_FILTER, magnification);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
            glTexParameteri(m_target, axis, wrap);
    }

    GLenum m_target = GL_TEXTURE_2D;
};

inline const void* bufferOffset(std::size_t bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    return reinterpret_cast<const void*>(bytes);
}

/// From the bound buffer of indices.
inline void drawTriangles(std::size_t first, std::size_t count) {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * count), GL_UNSIGNED_INT,
                   bufferOffset(3 * sizeof(GLuint) * first));
}

/// Describes a run of floats in the bound buffer to the bound vertex array.
inline void setAttribute(GLuint location, int floats, std::size_t stride, std::size_t offset,
                         GLuint divisor = 0) {
    glEnableVertexAttribArray(location);

    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                          bufferOffset(offset));
    glVertexAttribDivisor(location, divisor);
}

/// The same for each run of a corner that is nothing but floats.
inline void setAttributes(std::initializer_list<int> runs, GLuint firstLocation = 0,
                          GLuint divisor = 0) {
    const std::size_t stride = std::reduce(runs.begin(), runs.end()) * sizeof(float);
    for (std::size_t offset = 0; const int floats : runs)
        setAttribute(firstLocation++, floats, stride,
                     std::exchange(offset, offset + floats * sizeof(float)), divisor);
}

} // namespace terrastage
