#include "app/Console.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <QFile>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace terrastage {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
std::atomic_bool interrupted = false;
std::atomic_bool progressIsShown = false;

std::atomic_bool stopsOnlyInOrder = false;
std::string lastWords; ///< Ready for a signal handler, which cannot translate.

/// Users' text could otherwise steer the terminal. JSON reads such escapes as the same characters.
QString withControlsEscaped(const QString& text) {
    QString escaped;
    escaped.reserve(text.size());
    for (const QChar letter : text) {
        const bool steers =
            (letter.category() == QChar::Other_Control && letter != '\n' && letter != '\t') ||
            (letter.unicode() >= 0x202a && letter.unicode() <= 0x202e) ||
            (letter.unicode() >= 0x2066 && letter.unicode() <= 0x2069);
        if (steers)
            escaped += QString::asprintf("\\u%04x", letter.unicode());
        else
            escaped += letter;
    }
    return escaped;
}

void endOverdueWork(int /*signal*/) {
    if (stopsOnlyInOrder)
        return;
    [[maybe_unused]] const auto written = write(STDERR_FILENO, lastWords.data(), lastWords.size());
    _exit(1);
}

void printAside(const QString& text) {
    static_cast<void>(std::fputs(qUtf8Printable(text), stderr));
}

void clearProgress() {
    if (progressIsShown.exchange(false))
        printAside("\r\033[K");
}

QString plainText(const QJsonValue& value) {
    if (value.isNull())
        return Text::tr("none");
    if (!value.isArray())
        return value.isDouble() ? QString::number(value.toDouble(), 'g', 10)
                                : value.toVariant().toString();
    QStringList parts;
    for (const auto& part : value.toArray())
        parts.append(plainText(part));
    return parts.isEmpty() ? Text::tr("none") : parts.join(", ");
}

} // namespace

QByteArray readStandardInput() {
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    return input.readAll();
}

Result<> printResult(const QString& text) {
    clearProgress();
    if (std::fputs(qUtf8Printable(withControlsEscaped(text.endsWith('\n') ? text : text + '\n')),
                   stdout) < 0 ||
        std::fflush(stdout) != 0)
        return fail(Text::tr("The result could not be written: %1.").arg(qt_error_string()));
    return {};
}

Result<> printFacts(const QJsonObject& facts, bool asJson) {
    if (asJson)
        return printResult(QJsonDocument(facts).toJson());
    QString text;
    for (auto fact = facts.begin(); fact != facts.end(); ++fact)
        text += fact.key().leftJustified(17) + plainText(fact.value()) + '\n';
    return printResult(text);
}

void printNote(const QString& message) {
    clearProgress();
    printAside(withControlsEscaped(message) + '\n');
}

void printWarning(const QString& message) {
    printNote(Text::tr("terrastage: warning: %1").arg(message));
}

void printError(const QString& message) {
    printNote("terrastage: " + message);
}

void stopOnlyInOrder() {
    stopsOnlyInOrder = true;
}

void catchInterruptions() {
    lastWords = ("terrastage: " + Text::tr("Cancelled.") + '\n').toStdString();
    static_cast<void>(std::signal(SIGALRM, endOverdueWork));
    struct sigaction action {};
    action.sa_handler = [](int) {
        interrupted = true;
        if (!stopsOnlyInOrder)
            alarm(1);
    };
    action.sa_flags = static_cast<int>(SA_RESETHAND); // a second one ends the program at once
    for (const int signal : endingSignals) {
        struct sigaction before {};
        if (sigaction(signal, nullptr, &before);
            signal != SIGHUP || before.sa_handler != SIG_IGN) // as under nohup
            sigaction(signal, &action, nullptr);
    }
}

void releaseInterruptions() {
    for (const int signal : endingSignals)
        static_cast<void>(std::signal(signal, SIG_DFL));
    if (interrupted)
        static_cast<void>(std::raise(SIGTERM));
}

bool isInterrupted() {
    return interrupted;
}

Progress consoleProgress(const QString& activity) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds pause(250);
    auto nextShown = std::make_shared<std::atomic<Clock::time_point>>(Clock::now() + pause);
    return Progress([=](double share) {
        if (Clock::now() > nextShown->load() && isatty(STDERR_FILENO) == 1) {
            *nextShown = Clock::now() + pause;
            progressIsShown = true;
            printAside(QString("\r\033[K%1 %2 %").arg(activity).arg(static_cast<int>(100 * share)));
        }
        return !isInterrupted();
    });
}

} // namespace terrastage
