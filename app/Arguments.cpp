#include "app/Arguments.h"

#include "app/Console.h"
#include "app/Usage.h"
#include "core/basics/Numbers.h"

#include <CLI/CLI.hpp>
#include <QFileInfo>

namespace terrastage {
namespace {

constexpr int wrongUsage = 2;

/// Catches a misspelt subcommand, which would otherwise be taken for a scenario to edit.
Result<> checkFirstWord(const Commands& commands, const QString& word) {
    QStringList names;
    for (const auto& command : commands)
        if (!command->name().isEmpty())
            names.append(command->name());
    if (word.startsWith('-') || word.contains('.') || names.contains(word) ||
        QFileInfo::exists(word))
        return {};
    return fail(Text::tr("\"%1\" is neither a file nor a subcommand. The subcommands are: %2.")
                    .arg(word, names.join(", ")));
}

void listOptions(const CLI::App& app, std::vector<Usage::Option>& options) {
    for (const CLI::Option* option : app.get_options())
        if (!option->get_group().empty())
            options.push_back(
                {QString::fromStdString(option->get_name()),
                 QString::fromStdString(option->get_expected_max() > 0 ? option->get_type_name()
                                                                       : ""),
                 QString::fromStdString(option->get_description()), option->get_required()});
    for (const CLI::App* group :
         app.get_subcommands([](const CLI::App* one) { return one->get_name().empty(); }))
        listOptions(*group, options);
}

/// Flags, left out of the help, with which the build makes the files that are installed.
void addUsageFlags(CLI::App& program, const Commands& commands,
                   const std::vector<CLI::App*>& apps) {
    for (const auto& [flag, render] :
         {std::pair("--print-man-page", &manPageOf), {"--print-completion", &bashCompletionOf}}) {
        const auto print = [&commands, &apps, render = render] {
            std::vector<Usage> usages;
            for (std::size_t index = 0; index < apps.size(); ++index)
                listOptions(
                    *apps[index],
                    usages.emplace_back(Usage{commands[index]->name(), commands[index]->summary()})
                        .options);
            throw CLI::CallForVersion(render(usages).toStdString(), 0);
        };
        program.add_flag_callback(flag, print)->group("");
    }
}

void translateHelp(CLI::App& program) {
    for (const auto& [label, text] : {std::pair("Usage", Text::tr("Usage")),
                                      {"Positionals", Text::tr("Arguments")},
                                      {"REQUIRED", Text::tr("REQUIRED")},
                                      {"Needs", Text::tr("Needs")},
                                      {"Excludes", Text::tr("Excludes")}})
        program.get_formatter()->label(label, text.toStdString());
    program.option_defaults()->group(Text::tr("Options").toStdString());
    program.group(Text::tr("Subcommands").toStdString());
    program.set_help_flag("-h,--help", Text::tr("Print this help").toStdString());
}

} // namespace

Arguments::Option Arguments::Option::required() const {
    return Option(m_option->required());
}

Arguments::Option Arguments::Option::needs(const Option& other) const {
    return Option(m_option->needs(other.m_option));
}

Arguments::Option Arguments::Option::excludes(const Option& other) const {
    return Option(m_option->excludes(other.m_option));
}

Arguments::Option Arguments::Option::repeated(bool inARow) const {
    return Option(m_option->expected(1, -1)->allow_extra_args(inARow)->take_all());
}

Arguments::Option Arguments::add(const char* name, const char* valueName, const QString& help,
                                 Parser parse) const {
    const auto parseAll = [name, parse = std::move(parse)](const CLI::results_t& values) {
        for (const std::string& value : values)
            if (const Result<> parsed = parse(QString::fromStdString(value)); !parsed)
                throw CLI::ValidationError(name, parsed.error().message.toStdString());
        return true;
    };
    return Option(m_app->add_option(name, CLI::callback_t(parseAll), help.toStdString())
                      ->type_name(valueName));
}

Arguments::Option Arguments::flag(const char* name, bool& target, const QString& help) const {
    return Option(m_app->add_flag(name, target, help.toStdString()));
}

Arguments Arguments::oneOf(const QString& title) const {
    return Arguments(*m_app->add_option_group(title.toStdString())->require_option(1));
}

Arguments::Option Arguments::text(const char* name, const char* valueName, QString& target,
                                  const QString& help) const {
    return add(name, valueName, help, [&target](const QString& text) -> Result<> {
        target = text;
        return text.isEmpty() ? fail(Text::tr("it must not be empty.")) : Result<>();
    });
}

Arguments::Option Arguments::box(const char* name, std::optional<Box2>& target,
                                 const QString& help) const {
    return add(name, "XMIN,YMIN,XMAX,YMAX", help, [&target](const QString& text) {
        return parseList(text, ',', 4).and_then([&](const std::vector<double>& edges) -> Result<> {
            target = Box2(Vec2(edges[0], edges[1]), Vec2(edges[2], edges[3]));
            return target->isEmpty() ? fail(Text::tr("each minimum must be below its maximum."))
                                     : Result<>();
        });
    });
}

Result<std::vector<double>> Arguments::parseList(const QString& text, QChar separator, int count) {
    std::vector<double> values;
    for (const QString& part : text.split(separator))
        values.push_back(parseNumber(part).value_or(std::numeric_limits<double>::infinity()));
    if (std::ssize(values) != count ||
        std::ranges::any_of(values, [](double value) { return std::abs(value) > 1e9; }))
        return fail(Text::tr("\"%1\" is not %2 numbers with \"%3\" between them.")
                        .arg(text)
                        .arg(count)
                        .arg(separator));
    return values;
}

tl::expected<Command*, int> chooseCommand(const Commands& commands, int argc, char** argv) {
    CLI::App program("", "terrastage");
    translateHelp(program);
    program.set_version_flag("--version", "TerraStage " TERRASTAGE_VERSION,
                             Text::tr("Print the version").toStdString());
    program.require_subcommand(0, 1);
    std::vector<CLI::App*> apps;
    for (const auto& command : commands) {
        apps.push_back(command->name().isEmpty()
                           ? &program
                           : program.add_subcommand(command->name().toStdString()));
        apps.back()->description(command->summary().toStdString());
        command->declare(Arguments(*apps.back()));
    }
    addUsageFlags(program, commands, apps);
    try {
        if (const Result<> known = argc > 1 ? checkFirstWord(commands, argv[1]) : Result<>();
            !known)
            throw CLI::ValidationError(known.error().message.toStdString());
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return tl::unexpected(program.exit(error));
        printError(QString::fromUtf8(error.what()) + '\n' +
                   Text::tr("Add --help to see the usage."));
        return tl::unexpected(wrongUsage);
    }
    const CLI::App* chosen =
        program.get_subcommands().empty() ? &program : program.get_subcommands().front();
    return commands[std::ranges::find(apps, chosen) - apps.begin()].get();
}

} // namespace terrastage
