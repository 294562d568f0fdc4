// A command declares what it takes as plain data, so that only run.cpp has to compile the parser.
#pragma once

#include "app/cli/run.h"
#include "engine/model/base/result.h"
#include "engine/model/base/value.h"

#include <QString>

#include <functional>
#include <map>
#include <optional>

namespace craftwright::cli {

struct WholeRange {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

struct Parameter {
    enum class Occurrence { Optional, Required, Repeated, RequiredAndRepeated };

    /// "PROJECT" for a positional one; else "--runs", or "-o,--output". Its value is asked for by the last name.
    std::string names;
    /// What its value is called in the help. An option without one is a flag.
    std::string valueName;
    std::string help;
    Occurrence occurrence = Occurrence::Optional;
    std::vector<std::string> choices;
    std::optional<WholeRange> range;
};

/// One call of a command. Its values already suit the parameters' choices and ranges.
class Invocation {
public:
    using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

    Invocation(Values values, const Console& console) : m_values(std::move(values)), m_console(console) {}

    const Console& console() const { return m_console; }

    bool has(std::string_view name) const { return m_values.contains(name); }
    std::vector<std::string> texts(std::string_view name) const;
    /// Empty if it is not given.
    std::string text(std::string_view name) const;
    QString path(std::string_view name) const { return QString::fromStdString(text(name)); }
    std::optional<std::int64_t> whole(std::string_view name) const;

    bool wantsJson() const { return has("--json"); }
    /// What `--format` or `--json` asks for, else "text". Fails if they disagree.
    Result<std::string> format() const;
    /// Prints the document with `--json`, and else the text.
    void print(const Value& document, std::string_view text) const;
    // These print the failure.
    ExitStatus refuse(const Failure& failure) const;
    ExitStatus fallShort(const Failure& failure) const;

private:
    Values m_values;
    Console m_console;
};

/// Has either `run` or subcommands.
struct Command {
    std::string name;
    std::string summary;
    /// Arguments after the program's name.
    std::vector<std::string> examples;
    std::vector<Parameter> parameters;
    std::function<ExitStatus(const Invocation&)> run;
    std::vector<Command> subcommands;
};

Parameter projectParameter();
Parameter scenarioParameter();
Parameter setParameter();
Parameter runsParameter();
Parameter seedParameter();

Value listOf(const std::vector<std::string>& texts);

Command newCommand();
Command validateCommand();
Command fmtCommand();
Command schemaCommand();
Command simulateCommand();
Command planCommand();
Command costCommand();
Command progressionCommand();
Command sweepCommand();
Command sensitivityCommand();
Command tuneCommand();
Command historyCommand();
Command diffCommand();
Command reportCommand();
Command areasCommand();
Command importCommand();
Command exportCommand();
Command exportSaveCommand();
Command saveCommand();

} // namespace craftwright::cli
