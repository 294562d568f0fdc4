#include "app/cli/command.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace craftwright::cli {
namespace {

Command programCommand()
{
    return {.name = "craftwright",
            .summary = "Check, simulate, balance and export a game's crafting data",
            .subcommands = {newCommand(), validateCommand(), fmtCommand(), simulateCommand(), planCommand(),
                            costCommand(), progressionCommand(), sweepCommand(), sensitivityCommand(), tuneCommand(),
                            historyCommand(), diffCommand(), reportCommand(), areasCommand(), importCommand(),
                            exportCommand(), saveCommand(), schemaCommand()}};
}

/// All of a command's own examples; for a group, the first of each of its commands.
void addExamples(std::string& text, const Command& command, std::size_t most)
{
    for (std::size_t index = 0; index < std::min(most, command.examples.size()); ++index)
        text += "\n  craftwright " + command.examples[index];
    for (const Command& subcommand : command.subcommands)
        addExamples(text, subcommand, 1);
}

void declareParameter(CLI::App& app, const Parameter& parameter)
{
    using enum Parameter::Occurrence;
    const bool isPositional = !parameter.names.starts_with('-');
    if (!isPositional && parameter.valueName.empty()) {
        app.add_flag(parameter.names)->description(parameter.help)->disable_flag_override();
        return;
    }
    CLI::Option* option = app.add_option(parameter.names)->description(parameter.help);
    option->option_text(isPositional ? " " : parameter.valueName);
    option->required(parameter.occurrence == Required || parameter.occurrence == RequiredAndRepeated);
    if (parameter.occurrence == Repeated || parameter.occurrence == RequiredAndRepeated)
        option->expected(1, -1)->allow_extra_args(isPositional)->take_all();
    option->check([&parameter](const std::string& text) -> std::string {
        const auto whole = parseWhole(text);
        const auto& range = parameter.range;
        if (range && (!whole || *whole < range->min || *whole > range->max))
            return fmt::format("must be a whole number from {} to {}, not \"{}\"", range->min, range->max, text);
        if (!parameter.choices.empty() && std::ranges::find(parameter.choices, text) == parameter.choices.end())
            return fmt::format("must be one of {}, not \"{}\"", CLI::detail::join(parameter.choices, ", "), text);
        return text.empty() ? "cannot be empty" : "";
    });
}

void declareCommand(CLI::App& app, const Command& command)
{
    std::string footer = "Examples:";
    addExamples(footer, command, command.examples.size());
    app.footer(footer);
    for (const Parameter& parameter : command.parameters)
        declareParameter(app, parameter);
    if (command.run)
        app.add_flag("--json")->description("Print the result as one JSON document")->disable_flag_override();
    app.require_subcommand(0, 1);
    for (const Command& subcommand : command.subcommands)
        declareCommand(*app.add_subcommand(subcommand.name, subcommand.summary)->group("Commands"), subcommand);
}

/// The innermost command that was named.
struct Chosen {
    const CLI::App* app;
    const Command* command;
    /// "craftwright export"
    std::string words;
};

Chosen chosenIn(const CLI::App& program, const Command& root)
{
    Chosen chosen{&program, &root, root.name};
    while (!chosen.app->get_subcommands().empty()) {
        chosen.app = chosen.app->get_subcommands().front();
        chosen.command = &*std::ranges::find(chosen.command->subcommands, chosen.app->get_name(), &Command::name);
        chosen.words += ' ' + chosen.command->name;
    }
    return chosen;
}

std::string helpOf(const Chosen& chosen)
{
    const auto space = chosen.words.rfind(' ');
    return chosen.app->help(space == std::string::npos ? "" : chosen.words.substr(0, space));
}

ExitStatus refuseUsage(const Chosen& chosen, std::string cause, const Console& console)
{
    if (const auto strays = chosen.app->remaining(); !chosen.command->run && !strays.empty()) {
        cause =
            fmt::format("there is no command \"{}\"; there are {}", strays.front(),
                        CLI::detail::join(chosen.command->subcommands, [](const Command& c) { return c.name; }, ", "));
    }
    console.err << fmt::format("{0}: {1}\nSee {0} --help\n", chosen.words, cause);
    return ExitStatus::CannotRun;
}

} // namespace

ExitStatus run(std::vector<std::string> arguments, const Console& console)
{
    const Command root = programCommand();
    CLI::App program(root.summary, root.name);
    program.set_help_flag("-h,--help", "Show this help");
    program.set_version_flag("--version", "Craftwright " CRAFTWRIGHT_VERSION, "Show the version");
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.get_formatter()->label("Positionals", "Arguments");
    declareCommand(program, root);

    std::ranges::reverse(arguments);
    try {
        program.parse(arguments);
    } catch (const CLI::CallForVersion& version) {
        console.out << version.what() << '\n';
        return ExitStatus::Fine;
    } catch (const CLI::CallForHelp&) {
        console.out << helpOf(chosenIn(program, root));
        return ExitStatus::Fine;
    } catch (const CLI::ParseError& error) {
        return refuseUsage(chosenIn(program, root), error.what(), console);
    }

    const Chosen chosen = chosenIn(program, root);
    if (!chosen.command->run) {
        console.err << helpOf(chosen);
        return ExitStatus::CannotRun;
    }
    Invocation::Values values;
    for (const CLI::Option* option : chosen.app->get_options()) {
        if (option->count() > 0)
            values[option->get_name()] = option->results();
    }
    const Invocation invocation(std::move(values), console);
    const ExitStatus status = chosen.command->run(invocation);
    return console.out.flush() ? status : invocation.refuse({"cannot write to standard output"});
}

} // namespace craftwright::cli
