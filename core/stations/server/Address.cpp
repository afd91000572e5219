#include "core/stations/server/Address.h"

#include "core/geography/Gdal.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace terrastage {

QString Address::shownUrl() const {
    static const QRegularExpression user("[^/,]*@");
    return QString(url).remove(user);
}

Result<> Address::check() const {
    static const QRegularExpression server(
        R"(\A((nats|tls)://)?([^/@\s]+@)?([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?/?\z)");
    static const QRegularExpression name(R"(\A[A-Za-z0-9-]{1,40}\z)");
    static const QRegularExpression printable(R"(\A[!-~]{1,200}\z)");
    for (const QString& one : url.split(','))
        if (!server.match(one.trimmed()).hasMatch())
            return fail(Text::tr("\"%1\" is not a server address, such as nats://classroom:4422.")
                            .arg(shownUrl()));
    if (!name.match(exercise).hasMatch())
        return fail(
            Text::tr(
                "An exercise's name is up to 40 ASCII letters, digits and hyphens; \"%1\" is not.")
                .arg(exercise));
    if (token.isEmpty())
        return fail(Text::tr("An exercise always has a token. Ask whoever shares it."));
    if (!printable.match(token).hasMatch())
        return fail(Text::tr("A token is up to 200 ASCII characters, with no spaces."));
    if (certificateFile.isEmpty() != keyFile.isEmpty())
        return fail(Text::tr("A certificate and its key are given together."));
    for (const QString& file : {credentialsFile, authorityFile, certificateFile, keyFile})
        if (!file.isEmpty())
            RETURN_IF_FAILED(checkReadable(file));
    return {};
}

// It is read aloud and typed, so it has no letters that look alike.
QString madeUpToken() {
    const QString letters = "abcdefghjkmnpqrstuvwxyz23456789";
    QString token;
    for (int index = 0; index < 16; ++index)
        token += (index > 0 && index % 4 == 0 ? "-" : "") +
                 QString(letters[QRandomGenerator::system()->bounded(letters.size())]);
    return token;
}

} // namespace terrastage
