#pragma once

#include "engine/model/base/asset_name.h"
#include "engine/rules/containers/indices.h"
#include "engine/rules/saves/save_data.h"

namespace craftwright::rules {

/// Finds today's record for what a save names: by asset name, else by id, else by a former id, else by path.
template <class Index>
class AssetFinder {
public:
    struct Match {
        Index index{};
        /// The record goes by another name now.
        bool isRenamed = false;
    };

    template <class Compiled>
    explicit AssetFinder(const Table<Index, Compiled>& records)
    {
        for (const Index index : records.indices())
            m_names.insert(assetNameOf(*records[index].written), {index, false});
        for (const Index index : records.indices())
            m_names.insert(records[index].written->id.text(), {index, false});
        for (const Index index : records.indices()) {
            const Record& record = *records[index].written;
            for (const std::string& former : record.formerIds) {
                m_names.insert(former, {index, true});
                m_names.insert(assetNameFor(former), {index, true});
            }
            if (!record.assetPath.empty())
                m_packages.insert(packageOf(record.assetPath), index);
        }
    }

    std::optional<Match> find(const SavedAsset& asset) const
    {
        if (const Match* named = asset.id.empty() ? nullptr : m_names.find(asset.name()))
            return *named;
        if (const Index* located = m_packages.find(packageOf(asset.path)))
            return Match{*located, !asset.id.empty()};
        if (const Match* named = m_names.find(SavedAsset{.path = asset.path}.name()))
            return Match{named->index, named->isRenamed || !asset.id.empty()};
        return std::nullopt;
    }

private:
    /// "/Game/Items/Iron" for "/Game/Items/Iron.Iron".
    static std::string_view packageOf(std::string_view path) { return path.substr(0, path.find('.')); }

    NameMap<Match> m_names;
    NameMap<Index> m_packages;
};

} // namespace craftwright::rules
