#include "importers/advice.h"

#include "importers/import_format.h"

namespace craftwright::importers {
namespace {

/// Empty if there is none.
std::string adviceOn(std::string_view reason, const Advice& advice)
{
    if (reason == reasons::ambiguousDecimal)
        return std::string(advice.ambiguousDecimal);
    if (reason == reasons::wrongEncoding)
        return std::string(advice.wrongEncoding);
    return std::string(reason == reasons::nothingRecognised ? advice.nothingRecognised : "");
}

} // namespace

void advise(Result<ImportPlan>& plan, const Advice& advice)
{
    if (!plan) {
        Failure failure = plan.error();
        if (const std::string words = adviceOn(failure.reason, advice); !words.empty())
            failure.message += ". " + words;
        plan = std::move(failure);
        return;
    }
    for (Diagnostic& diagnostic : plan->diagnostics) {
        if (const std::string words = adviceOn(diagnostic.reason, advice); !words.empty())
            diagnostic.message += ' ' + words + '.';
    }
}

} // namespace craftwright::importers
