#include "app/cli/project_input.h"
#include "app/cli/table.h"
#include "engine/rules/areas/area_index.h"

#include <fmt/core.h>

#include <cmath>

namespace craftwright::cli {
namespace {

Result<Position> parsePosition(std::string_view text)
{
    const Failure refusal{
        fmt::format("--at must be three numbers of centimetres, as in 800,-250.5,0, not {}", inQuotes(text))};
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != Position::parts.size())
        return refusal;
    Position position;
    for (std::size_t axis = 0; axis < parts.size(); ++axis) {
        const std::optional<double> number = parseNumber(trimmed(parts[axis]));
        if (!number)
            return refusal;
        if (std::abs(*number) > maxCentimetres)
            return Failure{fmt::format("--at must lie within {} cm of the origin", formatNumber(maxCentimetres))};
        position.*Position::parts.at(axis) = *number;
    }
    return position;
}

/// The one that `--level` names; else the only one; else that of the areas that name none.
Result<std::string> chooseLevel(const Invocation& call, const Project& project)
{
    std::vector<std::string> levels = rules::levelsOf(project);
    const std::string wanted = call.text("--level");
    if (wanted.empty() && levels.size() <= 1)
        return levels.empty() ? "" : levels.front();
    for (const std::string& level : levels) {
        if (equalIgnoringCase(level, wanted))
            return level;
    }
    if (wanted.empty())
        return Failure{"the areas lie in several levels; choose one with --level: " + join(levels, ", ")};
    std::erase(levels, "");
    return Failure{fmt::format("no area lies in the level {}; {}", inQuotes(wanted),
                               levels.empty() ? "none names a level" : "there are " + join(levels, ", "))};
}

ExitStatus runAreas(const Invocation& call)
{
    const auto point = parsePosition(call.text("--at"));
    if (!point)
        return call.refuse(point.error());
    const Tag tag(call.text("--tag"));
    if (!tag.empty() && !isValidTag(tag.text()))
        return call.refuse({"--tag must be one dotted name, as in Biome.Snow, not " + inQuotes(tag.text())});
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    const auto level = chooseLevel(call, opened->project);
    if (!level)
        return call.refuse(level.error());

    const rules::AreaIndex index(opened->project, *level);
    Value::List found;
    Table table({"Area", "Tags", "Priority", "Weight"}, 2);
    for (const rules::AreaHit& hit : index.at(*point, tag)) {
        const Area& area = *hit.area;
        found.emplace_back(Value::Map{{"id", area.id.text()}, {"weight", hit.weight}, {"priority", area.priority}});
        std::vector<std::string> tags;
        std::ranges::transform(area.tags, std::back_inserter(tags), &Tag::text);
        table.add({area.id.text(), join(tags, ", "), std::to_string(area.priority), roundedText(hit.weight)});
    }
    const std::string none = fmt::format("No area{} covers that point.\n", tag.empty() ? "" : " tagged " + tag.text());
    call.print(Value::Map{{"areas", std::move(found)}}, table.empty() ? none : table.toString());
    return ExitStatus::Fine;
}

} // namespace

Command areasCommand()
{
    return {"areas",
            "List the areas at a point, the deciding one first",
            {"areas saltmarsh --at 0,0,0", "areas saltmarsh --at -14000,-8000,0 --tag Biome"},
            {projectParameter(),
             {"--at", "X,Y,Z", "The point, in centimetres", Parameter::Occurrence::Required},
             {"--tag", "TAG", "Only areas with this tag or one below it"},
             {"--level", "LEVEL", "The level to look in, if the areas lie in several"},
             setParameter()},
            runAreas};
}

} // namespace craftwright::cli
