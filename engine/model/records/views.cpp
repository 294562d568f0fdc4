#include "engine/model/records/views.h"

#include "engine/model/records/kind_choices.h"

namespace craftwright {

const FieldTable& KeptChart::table()
{
    static const FieldTable fields{
        "chart",
        {
            field<&KeptChart::name>("name", "Name", "Its title.").required(),
            field<&KeptChart::of>("of", "Of", "The kind of record that it has a dot for.").required(),
            field<&KeptChart::x>("x", "Across", "A column, such as value, cost, extra.damage or stats.Armour.")
                .required(),
            field<&KeptChart::y>("y", "Up", "Another column.").required(),
            field<&KeptChart::colour>("colour", "Colour", "The column that colours the dots."),
            field<&KeptChart::where>("where", "Where", "Comparisons that a record must pass, such as damage > 20."),
        }};
    return fields;
}

const FieldTable& LevelMap::table()
{
    static const FieldTable fields{
        "map",
        {
            field<&LevelMap::level>("level", "Level", "That of the areas that are drawn over it."),
            field<&LevelMap::picture>("picture", "Picture", "An image file of the level from above.").required(),
            field<&LevelMap::corner>("corner", "Corner", "Where the picture's top left corner lies in the world."),
            field<&LevelMap::width>("width", "Width", "How much of the world the picture's top edge spans.")
                .required()
                .above(0),
            field<&LevelMap::yaw>("yaw", "Yaw", "How far the picture is turned about that corner, clockwise."),
        }};
    return fields;
}

} // namespace craftwright
