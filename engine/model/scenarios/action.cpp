#include "engine/model/scenarios/action.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<Verb> = std::to_array<Choice>({{"give", "Give"},
                                                                 {"take", "Take"},
                                                                 {"craft", "Craft"},
                                                                 {"ask", "Ask"},
                                                                 {"cancel", "Cancel"},
                                                                 {"unlock", "Unlock"},
                                                                 {"move", "Move"},
                                                                 {"use", "Use"},
                                                                 {"upgrade", "Upgrade"},
                                                                 {"destroy", "Destroy"},
                                                                 {"place", "Place"},
                                                                 {"save", "Save"},
                                                                 {"load", "Load"},
                                                                 {"deposit", "Deposit"},
                                                                 {"withdraw", "Withdraw"},
                                                                 {"attach", "Attach"},
                                                                 {"detach", "Detach"},
                                                                 {"drop", "Drop"},
                                                                 {"pick_up", "Pick up"},
                                                                 {"set", "Set"},
                                                                 {"move_area", "Move area"},
                                                                 {"remove_area", "Remove area"},
                                                                 {"gather", "Gather"},
                                                                 {"build", "Build"},
                                                                 {"harvest", "Harvest"},
                                                                 {"buy", "Buy"},
                                                                 {"sell", "Sell"},
                                                                 {"put", "Put in"},
                                                                 {"collect", "Collect"},
                                                                 {"hand", "Hand over"},
                                                                 {"throw", "Throw"},
                                                                 {"pack", "Pack"},
                                                                 {"unpack", "Unpack"},
                                                                 {"set_station", "Change station"},
                                                                 {"add_area", "Add area"},
                                                                 {"set_area", "Change area"},
                                                                 {"ask_area", "Ask who is inside"}});

template <>
inline constexpr auto enumChoices<Arrival> =
    std::to_array<Choice>({{"regular", "Regular"}, {"poisson", "At random (Poisson)"}});

const FieldTable& Action::table()
{
    static const FieldTable fields{
        "action",
        {
            field<&Action::verb>("do", "Do", "What happens.").required(),
            field<&Action::who>("who", "Who", "The crafter, placement or storage that it happens to."),
            field<&Action::time>("time", "Time", "When it happens, or starts to repeat."),
            field<&Action::recipe>("recipe", "Recipe", "The recipe concerned.")
                .only({"craft", "ask", "unlock", "deposit", "withdraw"}),
            field<&Action::book>("book", "Book", "The book that is learnt.").only({"unlock"}),
            field<&Action::source>("source", "Source", "What is harvested.").required().only({"harvest"}),
            field<&Action::vendor>("vendor", "Vendor", "Who is traded with.").required().only({"buy", "sell"}),
            field<&Action::to>("to", "To", "Who gets the units.").required().only({"hand"}),
            field<&Action::item>("item", "Item", "The item concerned.")
                .only({"give", "take", "use", "deposit", "withdraw", "attach", "detach", "drop", "pick_up", "gather",
                       "buy", "sell", "put", "collect", "hand", "throw", "pack", "unpack"}),
            field<&Action::on>("on", "On", "The other item, or the container.")
                .required()
                .only({"use", "attach", "detach", "pack", "unpack"}),
            field<&Action::socket>("socket", "Socket",
                                   "The socket of the other item; the first that suits if left out.")
                .only({"attach", "detach"}),
            field<&Action::count>("count", "Count", "How many items, rounds, or lots of a trade.")
                .atLeast(-maxAmount)
                .only({"give", "take", "craft", "ask", "deposit", "withdraw", "drop", "pick_up", "gather", "harvest",
                       "buy", "sell", "put", "collect", "hand", "throw", "pack", "unpack"}),
            field<&Action::stack>("stack", "Stack",
                                  "Which of the giver's stacks of the item, from 1; the oldest units if left out.")
                .atLeast(1)
                .only({"hand"}),
            field<&Action::stats>("stats", "Stats", "Stats of the given units, in place of the item's own.")
                .only({"give"}),
            field<&Action::station>("station", "At", "The placed station; by hand if left out.")
                .naming(OwnerKind::Placement)
                .only({"craft", "ask", "use", "deposit", "withdraw", "build", "cancel", "put", "collect"}),
            field<&Action::job>("job", "Job", "The job's number, from 1; every job if left out.")
                .atLeast(1)
                .only({"cancel"}),
            field<&Action::onlyStage>("stage", "Only the stage",
                                      "Ends the running round at its stage; the job's other rounds go on.")
                .only({"cancel"}),
            field<&Action::area>("area", "Area", "The area concerned.")
                .required()
                .only({"move_area", "remove_area", "add_area", "set_area", "ask_area"}),
            field<&Action::position>("position", "Position", "Where to.").only({"move", "move_area", "throw"}),
            field<&Action::slot>("slot", "Slot", "The name of the save.").only({"save", "load"}),
            field<&Action::skills>("skills", "Skills", "New levels; other skills stay.").only({"set"}),
            field<&Action::tags>("tags", "Tags", "Replaces the crafter's or the area's tags.")
                .only({"set", "set_area"}),
            field<&Action::priority>("priority", "Priority", "The area's new priority.")
                .atLeast(-maxCount)
                .atMost(maxCount)
                .only({"set_area"}),
            field<&Action::edgeFalloff>("edge_falloff", "Edge falloff", "The area's new falloff.")
                .atLeast(0)
                .only({"set_area"}),
            field<&Action::useRange>("use_range", "Use range", "The placement's new range; 0 is unlimited.")
                .atLeast(0)
                .only({"set_station"}),
            field<&Action::useStationInventory>("use_station_inventory", "Take from station",
                                                "Whether crafters take from it from now on.")
                .only({"set_station"}),
            field<&Action::outputToStationInventory>("output_to_station_inventory", "Output to station",
                                                     "Whether outputs go into it from now on.")
                .only({"set_station"}),
            field<&Action::key>("key", "Save key", "The placement's new key; empty for none.").only({"set_station"}),
            field<&Action::quests>("quests", "Quests", "New states; other quests stay.").only({"set"}),
            field<&Action::every>("every", "Every", "Repeats with this gap, or this mean gap.")
                .atLeast(1e-6)
                .in("Repeat"),
            field<&Action::times>("times", "Times", "Repeats at most this often.").in("Repeat"),
            field<&Action::arrival>("arrival", "Arrival", "Even gaps, or random ones that average the gap.")
                .in("Repeat"),
            field<&Action::onlyIf>("if", "Only if", "Skipped each time unless all of these pass.").in("Repeat"),
        },
        "do"};
    return fields;
}

bool concernsArea(Verb verb)
{
    return verb == Verb::MoveArea || verb == Verb::RemoveArea || verb == Verb::AddArea || verb == Verb::SetArea ||
           verb == Verb::AskArea;
}

bool canPerform(OwnerKind who, Verb verb)
{
    switch (verb) {
    case Verb::Give:
    case Verb::Take:
    case Verb::Drop:
    case Verb::Hand:
        return true;
    case Verb::Craft:
    case Verb::Ask:
    case Verb::Cancel:
        return who != OwnerKind::Storage;
    case Verb::Upgrade:
    case Verb::Destroy:
    case Verb::Place:
    case Verb::SetStation:
        return who == OwnerKind::Placement;
    default:
        return who == OwnerKind::Crafter || concernsArea(verb);
    }
}

} // namespace craftwright
