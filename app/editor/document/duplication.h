// Duplicating with substitution: the Steel tools from the Iron ones.
#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

struct Substitution {
    QString word;
    QString replacement;
};

struct DuplicationRequest {
    std::vector<RecordRef> records;
    std::vector<Substitution> substitutions;
    /// A number, a parameter or an expression; empty for none.
    std::string factor;
    /// Set, `factor` is the name of a parameter to add with this value.
    std::optional<double> newParameter;
    bool scalesTimes = true;
    bool scalesIngredients = false;
    /// The values and stats of items, and the speed of stations.
    bool scalesValues = true;
};

struct DuplicationPlan {
    std::vector<Edit> edits;
    /// Those of the requested records first.
    std::vector<RecordRef> copies;
};

/// Copies the records, the recipes that make the items among them, and the items that the copies name and that are not
/// there yet. Copies use one another or what already has the new name, and recipes join their originals' books.
Result<DuplicationPlan> planDuplication(const Document& document, const DuplicationRequest& request);

} // namespace craftwright::editor
