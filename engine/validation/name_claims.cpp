#include "engine/validation/name_claims.h"

#include "engine/model/base/asset_name.h"

namespace craftwright::validation {
namespace {

/// The other record that has the name, if any. A draft takes no name from anyone.
const Record* rivalFor(NameMap<const Record*>& claims, std::string_view name, const Record& record)
{
    const auto* holder = claims.find(name);
    if (!holder && !record.draft)
        claims.insert(name, &record);
    return holder && *holder != &record ? *holder : nullptr;
}

/// Unreal skips a row named None, and Windows has no file for the others.
bool isReservedAssetName(std::string_view name)
{
    const std::string folded = foldCase(name);
    const bool isPort = folded.size() == 4 && (folded.starts_with("com") || folded.starts_with("lpt")) &&
                        folded.back() >= '1' && folded.back() <= '9';
    return isPort || folded == "none" || folded == "con" || folded == "prn" || folded == "aux" || folded == "nul";
}

} // namespace

void NameClaims::claim(RecordCheck& check, const Record& record)
{
    if (record.id.empty())
        return;
    const RecordRef& ref = check.ref();
    if (ref.occurrence > 0) {
        const Record& first = *check.facts().index.find(ref.kind, record.id.text());
        const bool isElsewhere = first.origin.file != record.origin.file;
        check.report(
            codes::duplicateId, "id",
            "there is already a" +
                std::string(ref.kind == RecordKind::Item || ref.kind == RecordKind::Area ? "n " : " ") +
                std::string(kindName(ref.kind)) + " " + inQuotes(first.id.text()) +
                (isElsewhere ? " in " + (first.origin.file.empty() ? "the project file" : first.origin.file) : "") +
                (first.id.text() == record.id.text() ? "" : ", and ids ignore case"));
        return;
    }
    claimAssetName(check, record);
    claimAssetPath(check, record);
    claimFormerIds(check, record);
    if (ref.kind == RecordKind::Recipe)
        claimReaction(check, static_cast<const Recipe&>(record));
    if (ref.kind == RecordKind::Area)
        claimFixedName(check, static_cast<const Area&>(record));
}

void NameClaims::claimFixedName(RecordCheck& check, const Area& area)
{
    if (const Record* rival =
            area.fixedName.empty() ? nullptr : rivalFor(m_fixedNames, area.level + '\n' + area.fixedName, area))
        check.report(codes::duplicateKey, "fixed_name",
                     inQuotes(rival->id.text()) + " has that name in the same level");
}

void NameClaims::claimAssetName(RecordCheck& check, const Record& record)
{
    const std::string name = assetNameOf(record);
    const FieldPath field = record.assetName.empty() ? "id" : "asset_name";
    const auto isForbidden = [](char c) {
        return static_cast<unsigned char>(c) <= ' ' ||
               std::string_view("\"',/.:|&!~@#(){}[]=;^%$`\\*?<>").find(c) != std::string_view::npos;
    };
    if (const auto forbidden = std::ranges::find_if(name, isForbidden); forbidden != name.end()) {
        check.report(codes::invalidName, field, "a name in Unreal cannot hold " + inQuotes({&*forbidden, 1}),
                     assetNameFor(name));
    } else if (const Record* rival = rivalFor(m_assetNames, name, record)) {
        check.report(codes::assetNameClash, field,
                     "its name in Unreal, " + inQuotes(name) + ", is also that of " + inQuotes(rival->id.text()) +
                         "; give one of them another asset_name");
    } else if (isReservedAssetName(name) && check.ref().kind != RecordKind::Scenario) {
        check.report(codes::reservedAssetName, field,
                     "Unreal cannot use the name " + inQuotes(name) + "; give the record another asset_name");
    }
}

void NameClaims::claimAssetPath(RecordCheck& check, const Record& record)
{
    for (const auto& [key, path] : {std::pair("icon", record.icon.value_or("")), {"asset_path", record.assetPath}}) {
        if (!path.empty() && !isAssetPath(path))
            check.report(codes::badAssetPath, key,
                         inQuotes(path) + " is no path in Unreal, like /Game/Crafting/Axe.Axe");
    }
    // Only these are assets themselves; two stations may well share a Blueprint.
    constexpr std::array assets{RecordKind::Item, RecordKind::Recipe, RecordKind::Book};
    if (record.assetPath.empty() || std::ranges::count(assets, check.ref().kind) == 0)
        return;
    if (const Record* rival = rivalFor(m_packages, packageOf(record.assetPath), record))
        check.report(codes::assetNameClash, "asset_path",
                     "the asset of " + inQuotes(rival->id.text()) + " lies there too, and one would replace the other");
}

void NameClaims::claimFormerIds(RecordCheck& check, const Record& record)
{
    for (std::size_t index = 0; index < record.formerIds.size(); ++index) {
        const std::string& former = record.formerIds[index];
        const Record* rival = check.facts().index.find(check.ref().kind, former);
        if (!rival || rival->draft)
            rival = rivalFor(m_formerIds, former, record);
        if (rival && rival != &record) {
            check.report(codes::formerIdClash, FieldPath("former_ids") / index,
                         inQuotes(former) + " also leads to " + inQuotes(rival->id.text()) +
                             ", so old saves may load the wrong one");
        }
    }
}

void NameClaims::claimReaction(RecordCheck& check, const Recipe& recipe)
{
    if (!recipe.reaction)
        return;
    const auto& [main, secondary] = std::tie(recipe.reaction->main.text(), recipe.reaction->secondary.text());
    if (const Record* rival = rivalFor(m_reactions, main + ',' + secondary, recipe)) {
        check.report(codes::duplicateReaction, "reaction",
                     inQuotes(rival->id.text()) + " is also the reaction of " + inQuotes(main) + " on " +
                         inQuotes(secondary) + ", and only one of them can run");
    }
}

} // namespace craftwright::validation
