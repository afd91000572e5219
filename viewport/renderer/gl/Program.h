#pragma once

#include "viewport/renderer/gl/GlObjects.h"

#include <QString>

#include <map>

namespace terrastage {

/// The shaders `NAME.vert` and `NAME.frag` from the resources, compiled on first use for each set
/// of macros.
class Program {
public:
    using Macros = std::map<QString, int>;

    /// Several may share a vertex shader of another name.
    explicit Program(const QString& name, const QString& vertexName = {})
        : m_name(name), m_vertexName(vertexName.isEmpty() ? name : vertexName) {}
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// The setters below apply to the variant last used.
    void use(const Macros& macros = {});
    bool has(const Macros& macros) const { return m_variants.contains(macros); }

    void set(const char* uniform, int value) const { glUniform1i(locate(uniform), value); }
    void set(const char* uniform, double value) const {
        glUniform1f(locate(uniform), static_cast<float>(value));
    }
    void set(const char* uniform, const Vec2& value) const {
        glUniform2fv(locate(uniform), 1, value.cast<float>().eval().data());
    }
    void set(const char* uniform, const Vec3& value) const {
        glUniform3fv(locate(uniform), 1, value.cast<float>().eval().data());
    }
    void set(const char* uniform, const Eigen::Vector4d& value) const {
        glUniform4fv(locate(uniform), 1, value.cast<float>().eval().data());
    }

    void set(const char* uniform, const Eigen::Affine3d& value) const {
        glUniformMatrix4fv(locate(uniform), 1, GL_FALSE,
                           value.matrix().cast<float>().eval().data());
    }
    /// Binds it to the next free unit.
    void set(const char* uniform, const GlTexture& texture);

private:
    GLint locate(const char* uniform) const { return glGetUniformLocation(m_current, uniform); }

    QString m_name;
    QString m_vertexName;
    std::map<Macros, GLuint> m_variants;
    GLuint m_current = 0;
    int m_nextUnit = 0;
};

} // namespace terrastage
