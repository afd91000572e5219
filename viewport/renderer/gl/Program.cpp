#include "viewport/renderer/gl/Program.h"

#include "core/geography/Earth.h"

#include <QFile>
#include <QSet>

namespace terrastage {
namespace {

/// With its `#include "file"` lines expanded, each file once.
QByteArray shaderSource(const QString& name, QSet<QString>& included) {
    QFile file(":/shaders/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The shader %s is not among the resources", qPrintable(name));
    included.insert(name);
    QByteArray source;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        if (!line.startsWith("#include"))
            source += line;
        else if (const QString other = QString(line).section('"', 1, 1); !included.contains(other))
            source += shaderSource(other, included);
    }
    return source;
}

void attachShader(GLuint program, GLenum stage, const QString& name,
                  const Program::Macros& macros) {
    QByteArray source = "#version 330 core\n";
    for (const auto& [macro, value] : macros)
        source += QString("#define %1 %2\n").arg(macro).arg(value).toUtf8();
    source += "#define DROP_PER_M2 " + QByteArray::number(earthDropM(1), 'e', 9) + '\n';
    QSet<QString> included;
    source += shaderSource(name, included);

    const GLuint shader = glCreateShader(stage);
    const char* text = source.constData();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 4096> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        qFatal("The shader %s does not compile:\n%s", qPrintable(name), log.data());
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint linkProgram(const QString& vertexName, const QString& name, const Program::Macros& macros) {
    const GLuint program = glCreateProgram();
    attachShader(program, GL_VERTEX_SHADER, vertexName + ".vert", macros);
    attachShader(program, GL_FRAGMENT_SHADER, name + ".frag", macros);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 4096> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        qFatal("The shaders %s do not link:\n%s", qPrintable(name), log.data());
    }
    return program;
}

} // namespace

Program::~Program() {
    for (const auto& variant : m_variants)
        glDeleteProgram(variant.second);
}

void Program::use(const Macros& macros) {
    GLuint& variant = m_variants[macros];
    if (variant == 0)
        variant = linkProgram(m_vertexName, m_name, macros);
    m_current = variant;
    m_nextUnit = 0;
    glUseProgram(m_current);
}

void Program::set(const char* uniform, const GlTexture& texture) {
    glActiveTexture(GL_TEXTURE0 + m_nextUnit);
    glBindTexture(texture.target(), texture.name());
    set(uniform, m_nextUnit++);
}

} // namespace terrastage
