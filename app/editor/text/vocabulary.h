// How records and tags are written for people, and read back from what people type.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/editing/edit.h"

namespace craftwright::editor {

/// The names of one snapshot of a project. Its tables are built on first use, so it belongs to one thread.
class Vocabulary {
public:
    explicit Vocabulary(Project project) : m_index(std::move(project)) {}

    const RecordIndex& index() const { return m_index; }
    /// Goes on to the snapshot after a change, keeping the tables that still hold.
    void follow(Project project, const Change& change);

    /// The display name, followed by the id in brackets where the name alone could mean another record. It holds no
    /// comma, so labels can be listed. `idOf` reads it back.
    std::string label(RecordKind kind, std::string_view id) const;
    /// The id that a label, a name or an id stands for. Text that names nothing is taken as an id, for the validator
    /// to report; a name that several records share is refused.
    Result<std::string> idOf(RecordKind kind, std::string_view typed) const;

    /// The shortest ending that tells an item tag from the others: `Wood` for `Item.Wood`.
    std::string shortItemTag(std::string_view tag) const;
    /// The item tag that ends so. Text that ends none is taken as a whole tag.
    Result<std::string> itemTagOf(std::string_view typed) const;
    /// Every tag of an item, and every branch above one.
    const std::vector<std::string>& itemTags() const;

private:
    using Meanings = NameMap<std::vector<std::string>>;

    struct ItemTags {
        std::vector<std::string> all;
        Meanings byEnding;
    };

    std::string listableName(RecordKind kind, std::string_view id) const;
    const Meanings& idsByName(RecordKind kind) const;
    const ItemTags& itemTagTable() const;

    RecordIndex m_index;
    mutable std::array<std::optional<Meanings>, listedKinds.size()> m_idsByName;
    mutable std::optional<ItemTags> m_itemTags;
};

/// `Item`, `Item.Wood` and `Item.Wood.Oak` for the last of them.
std::vector<std::string_view> tagBranches(std::string_view tag);

} // namespace craftwright::editor
