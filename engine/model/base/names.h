// Text that names something. Each role is a type of its own, keeps the user's spelling, and compares without case.
#pragma once

#include "engine/model/base/text.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

namespace craftwright {

/// `Project` stands for the project's own fields: its name, settings and includes.
enum class RecordKind { Item, Recipe, Book, Station, Area, LootTable, Source, Vendor, Scenario, Project };

/// The kinds that have a list of records, in the order of a project file.
inline constexpr std::array listedKinds{RecordKind::Item,    RecordKind::Recipe, RecordKind::Book,
                                        RecordKind::Station, RecordKind::Area,   RecordKind::LootTable,
                                        RecordKind::Source,  RecordKind::Vendor, RecordKind::Scenario};

/// In a sentence: "item", "loot table".
std::string_view kindName(RecordKind kind);
/// In a path or for a program: "item", "loot_table".
std::string_view kindKey(RecordKind kind);
/// In a sentence: "loot tables".
std::string pluralName(RecordKind kind);
/// "items"
std::string_view listKey(RecordKind kind);
/// The first release lacked it, so outputs that programs read name it only if the project has such records.
constexpr bool isLaterKind(RecordKind kind)
{
    return kind > RecordKind::Area && kind < RecordKind::Scenario;
}

enum class TextRole {
    Plain,
    /// The id of the record, crafter, placement or storage that holds it.
    Id,
    Item,
    Recipe,
    Book,
    Station,
    Area,
    Scenario,
    /// A crafter, placement or storage of the same scenario.
    Owner,
    Tag,
    Skill,
    Quest,
    Stat,
    Socket,
    /// See metric.h.
    Metric,
    /// See value_path.h.
    Path,
    LootTable,
    Source,
    Vendor,
    /// The path of an asset in Unreal.
    Asset,
    /// The path of an image file, from the project file's folder.
    Picture,
};

/// The kind of record that text in this role refers to.
std::optional<RecordKind> referredKind(TextRole role);
TextRole referenceRole(RecordKind kind);

template <TextRole Role>
class Name {
public:
    Name() = default;
    explicit Name(std::string_view text) : m_text(text) {}
    /// An own id serves wherever a reference is wanted.
    template <TextRole From>
        requires(From == TextRole::Id && Role != TextRole::Id)
    Name(const Name<From>& id) : m_text(id.text())
    {
    }

    const std::string& text() const { return m_text; }
    bool empty() const { return m_text.empty(); }

    friend bool operator==(const Name& a, const Name& b) { return equalIgnoringCase(a.m_text, b.m_text); }
    friend std::weak_ordering operator<=>(const Name& a, const Name& b)
    {
        return compareIgnoringCase(a.m_text, b.m_text);
    }

private:
    std::string m_text;
};

using RecordId = Name<TextRole::Id>;
using ItemId = Name<TextRole::Item>;
using RecipeId = Name<TextRole::Recipe>;
using BookId = Name<TextRole::Book>;
using StationId = Name<TextRole::Station>;
using AreaId = Name<TextRole::Area>;
using LootTableId = Name<TextRole::LootTable>;
using SourceId = Name<TextRole::Source>;
using VendorId = Name<TextRole::Vendor>;
using ScenarioId = Name<TextRole::Scenario>;
using OwnerId = Name<TextRole::Owner>;
using Tag = Name<TextRole::Tag>;
using SkillName = Name<TextRole::Skill>;
using QuestName = Name<TextRole::Quest>;
using StatName = Name<TextRole::Stat>;
using SocketName = Name<TextRole::Socket>;
using MetricText = Name<TextRole::Metric>;
using PathText = Name<TextRole::Path>;
using PicturePath = Name<TextRole::Picture>;

/// Printable, not blank, and without `,` `(` `)` `=`.
bool isValidId(std::string_view text);
/// Non-empty parts between dots, with no quote, comma or control character, and no space at either end.
bool isValidTag(std::string_view text);

/// `Item.Wood.Oak` matches the query `Item.Wood`; `Item.Woodland` does not.
bool tagMatches(const Tag& tag, const Tag& query);
bool hasTag(std::span<const Tag> tags, const Tag& query);
bool hasAllTags(std::span<const Tag> tags, std::span<const Tag> queries);

/// A hash table by name, without case.
template <class T>
class NameMap {
public:
    /// False, and no change, if the name is taken.
    bool insert(std::string_view name, const T& value) { return m_entries.try_emplace(foldCase(name), value).second; }
    T& operator[](std::string_view name) { return m_entries[foldCase(name)]; }
    const T* find(std::string_view name) const
    {
        const auto entry = m_entries.find(foldCase(name));
        return entry == m_entries.end() ? nullptr : &entry->second;
    }
    std::size_t size() const { return m_entries.size(); }

private:
    std::unordered_map<std::string, T> m_entries;
};

} // namespace craftwright
