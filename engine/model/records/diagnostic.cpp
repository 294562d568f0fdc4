#include "engine/model/records/diagnostic.h"

#include "engine/model/base/result.h"

namespace craftwright {

std::string_view severityName(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

std::string Diagnostic::toString() const
{
    return Failure{std::string(severityName(severity)) + ": " + message + " [" + std::string(code) + "]", file, line,
                   column}
        .toString();
}

DiagnosticIdentity identityOf(const Diagnostic& diagnostic)
{
    DiagnosticIdentity identity{diagnostic.code, diagnostic.record.kind, diagnostic.record.id, diagnostic.field.steps,
                                diagnostic.recipes};
    std::ranges::sort(identity.recipes);
    if (identity.kind == RecordKind::Recipe &&
        std::ranges::binary_search(identity.recipes, RecipeId(identity.record.text())))
        identity.record = {};
    return identity;
}

std::size_t countOf(const Diagnostics& diagnostics, Severity severity)
{
    return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

} // namespace craftwright
