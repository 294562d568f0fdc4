#include "engine/model/records/area.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<AreaShape> =
    std::to_array<Choice>({{"box", "Box"}, {"sphere", "Sphere"}, {"spline", "Spline"}, {"everywhere", "Everywhere"}});

template <>
inline constexpr auto enumChoices<AreaEvents> =
    std::to_array<Choice>({{"none", "None"}, {"server", "Server"}, {"everywhere", "Everywhere"}});

const FieldTable& Area::table()
{
    static const FieldTable fields = recordFieldTable(
        kind,
        {
            field<&Area::level>("level", "Level", "Areas of different levels never meet."),
            field<&Area::fixedName>("fixed_name", "Fixed name",
                                    "What the game calls it. Each level may have one area of a name.")
                .runtime("FixedAreaName")
                .later(),
            field<&Area::placed>("placed", "Placed", "It is there from the start; otherwise a script adds it.").later(),
            field<&Area::shape>("shape", "Shape", "The form of the area.").required().in("Shape"),
            field<&Area::position>("position", "Position", "Its centre.").only({"box", "sphere"}).in("Shape"),
            field<&Area::extent>("extent", "Extent", "Half its size along each of its axes.")
                .only({"box"})
                .runtime("BoxExtent")
                .in("Shape"),
            field<&Area::yaw>("yaw", "Yaw", "Its turn from +x toward +y.").only({"box"}).in("Shape"),
            field<&Area::radius>("radius", "Radius", "From the centre to the boundary.")
                .only({"sphere"})
                .runtime("SphereRadius")
                .in("Shape"),
            field<&Area::points>("points", "Points", "The corners of its outline, seen from above.")
                .only({"spline"})
                .runtime("AreaPoints")
                .in("Shape"),
            field<&Area::bottom>("bottom", "Bottom", "Its lowest height; unlimited if left out.")
                .only({"spline"})
                .runtime("AreaBottom")
                .in("Shape"),
            field<&Area::top>("top", "Top", "Its greatest height; unlimited if left out.")
                .only({"spline"})
                .runtime("AreaTop")
                .in("Shape"),
            field<&Area::tags>("tags", "Tags", "What the area is. Queries and conditions ask by tag.")
                .runtime("AreaTags")
                .in("Effect"),
            field<&Area::priority>("priority", "Priority", "Where areas overlap, the higher comes first.")
                .atLeast(-maxCount)
                .atMost(maxCount)
                .in("Effect"),
            field<&Area::edgeFalloff>("edge_falloff", "Edge falloff",
                                      "The width of the edge over which the weight fades to 0.")
                .atLeast(0)
                .in("Effect"),
            field<&Area::conditions>("conditions", "Conditions", "Only crafters who pass them count as inside.")
                .in("Effect"),
            field<&Area::events>("events", "Events", "Who is told when a player enters or leaves.").in("Effect"),
        },
        "shape");
    return fields;
}

} // namespace craftwright
