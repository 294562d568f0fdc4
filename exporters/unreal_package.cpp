#include "exporters/unreal_package.h"

#include "engine/storage/json.h"
#include "engine/unreal/data_table.h"
#include "engine/unreal/row_header.h"
#include "engine/unreal/tag_file.h"
#include "exporters/manifest.h"

namespace craftwright::exporters {

Package buildUnrealPackage(const Project& project)
{
    Package package;
    for (unreal::DataTable& table : unreal::makeDataTables(project, storage::toCompactJson)) {
        const std::string name(unreal::tableName(table.kind));
        package.notes.push_back(name + " has " + std::to_string(table.rows.size()) +
                                (table.rows.size() == 1 ? " row" : " rows") + " of " +
                                unreal::rowType(table.kind).name + ".");
        package.files.push_back({"DataTables/" + name + ".csv", unreal::toCsv(table)});
        package.files.push_back({"DataTables/" + name + ".json", storage::toJson(std::move(table.rows), 2)});
    }
    package.files.push_back({"Source/" + std::string(unreal::rowHeaderStem) + ".h", unreal::rowHeader()});
    package.files.push_back({"Config/Tags/Craftwright.ini", unreal::tagFile(unreal::tagsInUse(project))});
    package.files.push_back(makeManifest(project, package.files));

    std::ptrdiff_t drafts = 0;
    for (const RecordKind kind : listedKinds)
        drafts += kind == RecordKind::Scenario ? 0 : std::ranges::count(project.records(kind), true, &Record::draft);
    if (drafts > 0)
        package.notes.push_back("Left out " + std::to_string(drafts) + (drafts == 1 ? " draft." : " drafts."));
    return package;
}

} // namespace craftwright::exporters
