// The Unreal structs that hold a project's records, worked out from the field tables. The data and the C++ header are
// both made from these, so the two cannot disagree.
#pragma once

#include "engine/model/fields/schema.h"

#include <deque>

namespace craftwright::unreal {

struct PropertyType;

/// Where a member's value comes from.
enum class MemberSource {
    /// The field; or, in a struct for a tuple, the part at the member's position.
    Field,
    /// Whether an optional field is set.
    Presence,
    /// In a flattened tree: how many levels the entry is below the list's own.
    Depth,
    /// In a row: see row_reader.h.
    AsWritten,
};

inline constexpr std::string_view asWrittenMember = "AsWritten";

struct Property {
    std::string name;
    const PropertyType* type = nullptr;
    const Field* field = nullptr;
    MemberSource source = MemberSource::Field;
    /// The project declares its field, whose value is an entry of `extra`.
    bool isOwn = false;
};

enum class PropertyKind {
    Bool,
    Number,
    String,
    Name,
    Text,
    Enum,
    Tag,
    TagContainer,
    AssetId,
    SoftObject,
    Struct,
    Array,
    Map
};

struct PropertyType {
    PropertyKind kind = PropertyKind::Bool;
    /// As C++ spells it.
    std::string name;
    /// What it holds in the model.
    const Type* source = nullptr;
    /// Array and Map.
    const PropertyType* element = nullptr;
    const PropertyType* key = nullptr;
    /// Struct.
    std::vector<Property> members;
    /// A struct or enum that the engine lacks, so that the header must declare it.
    bool isDeclared = false;
    bool isRow = false;
    /// Enum: the name of each choice.
    std::vector<std::string> enumerators;
    /// Struct: Unreal's structs cannot hold lists of themselves, so the list under this key follows each entry instead.
    std::string_view flattenedKey;

    /// Enum: that of the choice, or of the first one if the value is none.
    const std::string& enumeratorFor(const Value& choice) const;
};

/// The kinds of record that a game needs. `Project` stands for the settings.
inline constexpr std::array tableKinds{RecordKind::Item,    RecordKind::Recipe, RecordKind::Book,
                                       RecordKind::Station, RecordKind::Area,   RecordKind::LootTable,
                                       RecordKind::Source,  RecordKind::Vendor, RecordKind::Project};

/// "DT_RecipeBooks"
std::string_view tableName(RecordKind kind);
/// "PulseItem". Empty for a kind that has no assets, whose records go by their row names.
std::string_view primaryAssetType(RecordKind kind);

/// The row structs of one project: the built-in members, then those of its own fields.
class Layouts {
public:
    explicit Layouts(Schema schema = {});

    const PropertyType& rowOf(RecordKind kind) const;
    /// Every type that a row uses, each after those that it holds.
    const std::deque<PropertyType>& types() const { return *m_types; }

private:
    Schema m_schema;
    std::shared_ptr<std::deque<PropertyType>> m_types = std::make_shared<std::deque<PropertyType>>();
    std::vector<const PropertyType*> m_rows;
};

/// "use_range" gives "UseRange".
std::string pascalCase(std::string_view key);
/// For a declared field. A key in Unreal's style for flags, such as bStacks, keeps its b, and a name that could hide
/// one of the engine's ends in `_`.
std::string ownMemberName(std::string_view key);

} // namespace craftwright::unreal
