#pragma once

#include "engine/model/records/diagnostic.h"
#include "engine/validation/codes.h"
#include "engine/validation/facts.h"

#include <set>

namespace craftwright::validation {

/// The check of one record, or of the project's own fields: what it may ask, and where its findings go.
class RecordCheck {
public:
    /// `record` is null for the project's own fields.
    RecordCheck(ProjectFacts& facts, RecordRef ref, const Record* record, Diagnostics& findings);

    ProjectFacts& facts() const { return m_facts; }
    const RecordRef& ref() const { return m_ref; }

    /// The code decides the severity, unless the record is a draft. `cause` is a clause in lower case, without a full
    /// stop. `suggestion` is the name that was probably meant.
    void report(std::string_view code, const FieldPath& field, const std::string& cause, std::string suggestion = {});
    /// A field of the wrong type reads as left out. From now on, nothing that may only follow from that is reported.
    void markUnreadable(const FieldPath& field);

    /// Reports a name that leads to no record, or to a draft. Returns the record's position if there is one.
    std::optional<std::size_t> requireRecord(RecordKind kind, const std::string& id, const FieldPath& field);
    /// Within a scenario: reports a name that leads to no owner.
    std::optional<OwnerKind> requireOwner(const std::string& id, const FieldPath& field);
    std::optional<OwnerKind> ownerKind(const std::string& id) const;
    /// Reports a fraction of an item that is not divisible.
    void requireWhole(double count, std::size_t item, const FieldPath& field);
    /// Warns unless some record in the index has all of the tags. `what` is "item" or "area".
    void expectMatch(TagIndex& index, std::string_view what, std::span<const Tag> tags, const FieldPath& field);
    /// Warns if the project's runtime is Pulse.
    void beyondPulse(const FieldPath& field, std::string_view feature);

private:
    ProjectFacts& m_facts;
    RecordRef m_ref;
    const Record* m_record;
    Diagnostics& m_findings;
    NameMap<OwnerKind> m_owners;
    Speller m_ownerSpeller;
    /// The unreadable fields, and the places around them.
    std::set<std::vector<PathStep>> m_unreadable;
};

/// `Recipe "Axe", ingredient 2, count`
std::string placeName(const RecordRef& record, const FieldPath& field);
std::string_view ownerKindName(OwnerKind kind);
/// `the tag "A"`, `all of the tags "A", "B"`
std::string tagsText(std::span<const Tag> tags);

// The generic checks, which walk the field tables.
void checkFields(RecordCheck& check, const Value& content);
/// One value of a field that the project declares, reported at `path`.
void checkAddedValue(RecordCheck& check, const FieldPath& path, const Field& field, const Value& value);

// What the tables cannot say.
/// The declarations of the project's own fields, and the charts that it keeps.
void checkDeclarations(RecordCheck& check, const Settings& settings);
/// That a record has its required fields, and that its computed ones are in range.
void checkDeclaredValues(RecordCheck& check, const Record& record);
void checkSettings(RecordCheck& check, const Settings& settings);
void checkFormulas(RecordCheck& check, const Record& record, const Value& content);
void checkItem(RecordCheck& check, const Item& item);
void checkRecipe(RecordCheck& check, const Recipe& recipe);
void checkBook(RecordCheck& check, const Book& book);
void checkStation(RecordCheck& check, const Station& station);
void checkArea(RecordCheck& check, const Area& area);
void checkLootTable(RecordCheck& check, const LootTable& table);
void checkSource(RecordCheck& check, const HarvestSource& source);
void checkVendor(RecordCheck& check, const Vendor& vendor);
/// Its weight, wear, fuel, spoilage and room.
void checkItemUse(RecordCheck& check, const Item& item, std::size_t position);
void checkPlayers(RecordCheck& check, const Scenario& scenario);
void checkScenario(RecordCheck& check, const Scenario& scenario);
void checkConditions(RecordCheck& check, const std::vector<Condition>& conditions, const FieldPath& field);
void checkInventory(RecordCheck& check, const std::optional<InventorySpec>& inventory, const FieldPath& field);

} // namespace craftwright::validation
