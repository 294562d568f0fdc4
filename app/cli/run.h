// The program `craftwright`, apart from its process.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace craftwright::cli {

enum class ExitStatus {
    Fine = 0,
    /// Validation errors, a missed target, a run that had to stop.
    DataFallsShort = 1,
    /// Wrong usage, or a file that cannot be read or written.
    CannotRun = 2,
};

struct Console {
    /// Results.
    std::ostream& out;
    /// Errors and progress.
    std::ostream& err;
    bool showsProgress = false;
};

/// `arguments` are in UTF-8, without the program's name.
ExitStatus run(std::vector<std::string> arguments, const Console& console);

} // namespace craftwright::cli
