#include "app/Usage.h"

#include <QFile>

namespace terrastage {
namespace {

QString filledTemplate(const QString& name, const QString& content) {
    QFile file(":/install/" + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll())
        .replace("@VERSION@", TERRASTAGE_VERSION)
        .replace("@COMMANDS@\n", content);
}

QString roff(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n.br\n\\&");
}

QString manSectionOf(const Usage& usage) {
    QString synopsis = "terrastage " + usage.command;
    QString items;
    for (const Usage::Option& option : usage.options) {
        const QString name = option.isPositional() ? option.name.toUpper() : option.name;
        if (option.isPositional())
            synopsis += option.isRequired ? ' ' + name : " [" + name + ']';
        if (option.name != "--help" || usage.command.isEmpty())
            items += QString(".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n")
                         .arg(roff(name), roff(option.isPositional() ? "" : option.value),
                              roff(option.help));
    }
    return QString(".SS %1 [OPTIONS]\n%2\n%3")
        .arg(roff(synopsis.simplified()), roff(usage.summary), items);
}

/// Cases of the command and the word before the one being typed.
QString completionCasesOf(const Usage& usage, const QStringList& commands) {
    QString cases;
    QStringList names;
    QStringList words = usage.command.isEmpty() ? commands : QStringList();
    for (const Usage::Option& option : usage.options) {
        if (!option.isPositional())
            names.append(option.name);
        if (!option.value.contains('|'))
            continue;
        if (option.isPositional())
            words = option.value.split('|');
        else
            cases += QString("    %1:%2) choices='%3' ;;\n")
                         .arg(usage.command, option.name, QString(option.value).replace('|', ' '));
    }
    return cases + QString("    %1:*) options='%2' first='%3' ;;\n")
                       .arg(usage.command, names.join(' '), words.join(' '));
}

} // namespace

QString manPageOf(const std::vector<Usage>& usages) {
    QString sections;
    for (const Usage& usage : usages)
        sections += manSectionOf(usage);
    return filledTemplate("terrastage.1.in", sections);
}

QString bashCompletionOf(const std::vector<Usage>& usages) {
    QStringList commands;
    for (const Usage& usage : usages)
        if (!usage.command.isEmpty())
            commands.append(usage.command);
    QString cases;
    for (const Usage& usage : usages)
        cases += completionCasesOf(usage, commands);
    return filledTemplate("terrastage.bash.in", cases);
}

} // namespace terrastage
