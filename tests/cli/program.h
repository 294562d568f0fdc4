#pragma once

#include "app/cli/run.h"
#include "engine/storage/json.h"
#include "tests/support/contains.h"
#include "tests/support/json.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <sstream>

namespace craftwright::testing {

struct ProgramRun {
    int status = 0;
    std::string out;
    std::string err;

    /// Standard output with its keys sorted; null unless it is one JSON document.
    Value document() const
    {
        const auto value = storage::parseJson(out);
        return value ? *value : Value();
    }
};

inline ProgramRun runProgram(const QStringList& arguments)
{
    std::vector<std::string> texts;
    for (const QString& argument : arguments)
        texts.push_back(argument.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    const cli::ExitStatus status = cli::run(texts, {out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

} // namespace craftwright::testing
