#include "engine/model/records/settings.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<Runtime> = std::to_array<Choice>({{"generic", "Generic"}, {"pulse", "Pulse"}});

const FieldTable& Settings::table()
{
    static const FieldTable fields{
        "settings",
        {
            field<&Settings::defaultBooks>("default_books", "Default books", "Books that every crafter knows.")
                .runtime("DefaultRecipeBooks"),
            field<&Settings::maxRoundsPerJob>("max_rounds_per_job", "Most rounds per job",
                                              "A request for more is refused.")
                .atLeast(1)
                .atMost(1e6),
            field<&Settings::dropScatterRadius>("drop_scatter_radius", "Drop scatter radius",
                                                "How far dropped items spread.")
                .atLeast(0),
            field<&Settings::pickUpRange>("pick_up_range", "Pick-up range",
                                          "How near a crafter must stand to a dropped stack; 0 is unlimited.")
                .atLeast(0)
                .later(),
            field<&Settings::throwRange>("throw_range", "Throw range", "How far a stack can be thrown; 0 is unlimited.")
                .atLeast(0)
                .later(),
            field<&Settings::craftInBackground>("craft_in_background", "Craft in background",
                                                "A player may walk and harvest while their own queue runs.")
                .later(),
            field<&Settings::materialLineage>(
                "material_lineage", "Material lineage",
                "Items inherit tracks_materials, and remember their ingredients' materials too.")
                .later(),
            field<&Settings::runtime>("runtime", "Runtime",
                                      "With Pulse, whatever that plugin cannot run gets a warning."),
            field<&Settings::skillLevels>("skill_levels", "Skill levels",
                                          "The experience at which level 1, level 2 and so on start."),
            field<&Settings::parameters>("parameters", "Parameters",
                                         "Named numbers for formulas: type =base_time * 2 into any number.")
                .editorOnly(),
            field<&Settings::knownTags>("known_tags", "Known tags",
                                        "Tags to offer and export even while nothing uses them, each with a comment.")
                .editorOnly(),
            field<&Settings::mappings>("mappings", "Sheet mappings", "Saved column mappings, by name.").editorOnly(),
            field<&Settings::fields>("fields", "Own fields",
                                     "The studio's typed columns. Add them in a grid, with Columns.")
                .editorOnly()
                .later(),
            field<&Settings::charts>("charts", "Kept charts",
                                     "Charts of columns for the report. Add them in a grid, with Chart.")
                .editorOnly()
                .later(),
            field<&Settings::maps>("maps", "Map pictures",
                                   "What the areas of each level are drawn over. Add them on Areas.")
                .editorOnly()
                .later(),
        }};
    return fields;
}

const FieldTable& ProjectHead::table()
{
    static const FieldTable fields{
        "project",
        {
            field<&ProjectHead::name>("name", "Name", "The name of the game or project."),
            field<&ProjectHead::settings>("settings", "Settings", "Rules that hold for the whole project."),
            field<&ProjectHead::include>("include", "Included files",
                                         "Globs, relative to the project file, of files with more records."),
        }};
    return fields;
}

} // namespace craftwright
