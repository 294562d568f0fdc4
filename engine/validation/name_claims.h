#pragma once

#include "engine/validation/record_check.h"

namespace craftwright::validation {

/// What only one record of a kind may have: an id, an asset name, a former id, a reaction's pair of items. The first
/// record to be checked keeps it.
class NameClaims {
public:
    /// `packages` is shared by all kinds.
    explicit NameClaims(NameMap<const Record*>& packages) : m_packages(packages) {}

    void claim(RecordCheck& check, const Record& record);

private:
    void claimAssetName(RecordCheck& check, const Record& record);
    void claimAssetPath(RecordCheck& check, const Record& record);
    void claimFormerIds(RecordCheck& check, const Record& record);
    void claimFixedName(RecordCheck& check, const Area& area);
    void claimReaction(RecordCheck& check, const Recipe& recipe);

    NameMap<const Record*>& m_packages;
    NameMap<const Record*> m_assetNames;
    NameMap<const Record*> m_formerIds;
    NameMap<const Record*> m_reactions;
    NameMap<const Record*> m_fixedNames;
};

} // namespace craftwright::validation
