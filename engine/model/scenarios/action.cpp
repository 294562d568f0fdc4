#include "engine/model/scenarios/action.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<Verb> =
    std::to_array<Choice>({{"give", "Give"},           {"take", "Take"},
                           {"craft", "Craft"},         {"ask", "Ask"},
                           {"cancel", "Cancel"},       {"unlock", "Unlock"},
                           {"move", "Move"},           {"use", "Use"},
                           {"upgrade", "Upgrade"},     {"destroy", "Destroy"},
                           {"place", "Place"},         {"save", "Save"},
                           {"load", "Load"},           {"deposit", "Deposit"},
                           {"withdraw", "Withdraw"},   {"attach", "Attach"},
                           {"detach", "Detach"},       {"drop", "Drop"},
                           {"pick_up", "Pick up"},     {"set", "Set"},
                           {"move_area", "Move area"}, {"remove_area", "Remove area"},
                           {"gather", "Gather"},       {"build", "Build"}});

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
            field<&Action::item>("item", "Item", "The item concerned.")
                .only({"give", "take", "use", "deposit", "withdraw", "attach", "detach", "drop", "pick_up", "gather"}),
            field<&Action::on>("on", "On", "The other item.").required().only({"use", "attach", "detach"}),
            field<&Action::socket>("socket", "Socket",
                                   "The socket of the other item; the first that suits if left out.")
                .only({"attach", "detach"}),
            field<&Action::count>("count", "Count", "How many items, or rounds of a recipe or of gathering.")
                .atLeast(-maxAmount)
                .only({"give", "take", "craft", "ask", "deposit", "withdraw", "drop", "pick_up", "gather"}),
            field<&Action::stats>("stats", "Stats", "Stats of the given units, in place of the item's own.")
                .only({"give"}),
            field<&Action::station>("station", "At", "The placed station; by hand if left out.")
                .naming(OwnerKind::Placement)
                .only({"craft", "ask", "use", "deposit", "withdraw", "build"}),
            field<&Action::job>("job", "Job", "The job's number, from 1; every job if left out.")
                .atLeast(1)
                .only({"cancel"}),
            field<&Action::area>("area", "Area", "The area concerned.").required().only({"move_area", "remove_area"}),
            field<&Action::position>("position", "Position", "Where to.").only({"move", "move_area"}),
            field<&Action::slot>("slot", "Slot", "The name of the save.").only({"save", "load"}),
            field<&Action::skills>("skills", "Skills", "New levels; other skills stay.").only({"set"}),
            field<&Action::tags>("tags", "Tags", "Replaces the crafter's tags.").only({"set"}),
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

bool canPerform(OwnerKind who, Verb verb)
{
    switch (verb) {
    case Verb::Give:
    case Verb::Take:
    case Verb::Drop:
    case Verb::MoveArea:
    case Verb::RemoveArea:
        return true;
    case Verb::Craft:
    case Verb::Ask:
    case Verb::Cancel:
        return who != OwnerKind::Storage;
    case Verb::Upgrade:
    case Verb::Destroy:
    case Verb::Place:
        return who == OwnerKind::Placement;
    default:
        return who == OwnerKind::Crafter;
    }
}

} // namespace craftwright
