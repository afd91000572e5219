#pragma once

#include "app/Application.h"
#include "core/basics/Maths.h"
#include "core/basics/Numbers.h"
#include "core/basics/Result.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace CLI { // NOLINT(readability-identifier-naming): the library's name
class App;
class Option;
} // namespace CLI

namespace terrastage {

/// Declares a command's options. It keeps CLI11, which is slow to compile, in one file.
class Arguments {
public:
    using Parser = std::function<Result<>(const QString& text)>;

    class Option {
    public:
        explicit Option(CLI::Option* option) : m_option(option) {}

        Option required() const;
        Option needs(const Option& other) const;
        Option excludes(const Option& other) const;

        /// May be given many times; with `inARow`, also with several values after one name.
        Option repeated(bool inARow = false) const;

    private:
        CLI::Option* m_option;
    };

    explicit Arguments(CLI::App& app) : m_app(&app) {}

    /// A name with no dashes is a positional argument.
    Option add(const char* name, const char* valueName, const QString& help, Parser parse) const;
    Option flag(const char* name, bool& target, const QString& help) const;

    /// Exactly one of the options declared on the result must be given.
    Arguments oneOf(const QString& title) const;

    Option text(const char* name, const char* valueName, QString& target,
                const QString& help) const;

    /// Into an int, a double, or an optional one, within limits.
    template <class Number, class Target>
    Option number(const char* name, const char* valueName, Target& target, Number least,
                  Number most, const QString& help) const {
        return add(name, valueName, help, [&target, least, most](const QString& text) {
            return parseWithin(text, static_cast<double>(least), static_cast<double>(most),
                               std::is_integral_v<Number>)
                .map([&](double value) { target = static_cast<Number>(value); });
        });
    }

    template <class Value, class Target>
    Option choice(const char* name, Target& target,
                  const std::vector<std::pair<QString, Value>>& choices,
                  const QString& help) const {
        QStringList words;
        for (const auto& choice : choices)
            words.append(choice.first);
        return add(name, qPrintable(words.join('|')), help,
                   [&target, choices, words](const QString& text) -> Result<> {
                       if (!words.contains(text))
                           return fail(
                               Text::tr("\"%1\" is not one of: %2.").arg(text, words.join(", ")));
                       target = choices[words.indexOf(text)].second;
                       return {};
                   });
    }

    Option box(const char* name, std::optional<Box2>& target, const QString& help) const;

    static Result<std::vector<double>> parseList(const QString& text, QChar separator, int count);

private:
    CLI::App* m_app;
};

/// One thing that the program does.
class Command {
public:
    virtual ~Command() = default;

    /// Empty for what it does with no subcommand.
    virtual QString name() const = 0;
    virtual QString summary() const = 0;
    virtual void declare(const Arguments& arguments) = 0;
    /// Asked once the options are read.
    virtual Screen screen() const { return Screen::None; }
    virtual Result<> run() = 0;
    /// Asked once it has failed.
    virtual int statusOfFailure() const { return 1; }
};

using Commands = std::vector<std::unique_ptr<Command>>;

/// The command to run, with its options filled in; or, after help or wrong usage, the exit status.
tl::expected<Command*, int> chooseCommand(const Commands& commands, int argc, char** argv);

} // namespace terrastage
