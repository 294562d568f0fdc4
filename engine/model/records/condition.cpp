#include "engine/model/records/condition.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<ConditionType> = std::to_array<Choice>({{"tag_query", "Has tags"},
                                                                          {"has_item", "Has item"},
                                                                          {"skill", "Has skill"},
                                                                          {"quest", "Quest state"},
                                                                          {"in_area", "In area"},
                                                                          {"any_of", "Any of"},
                                                                          {"knows", "Knows book"},
                                                                          {"rounds", "Rounds asked for"}});

template <>
inline constexpr auto enumChoices<Subject> =
    std::to_array<Choice>({{"crafter", "The crafter"}, {"station", "The station"}});

const FieldTable& Condition::table()
{
    static const FieldTable fields{
        "condition",
        {
            field<&Condition::type>("type", "Type", "What is tested.").required(),
            field<&Condition::negated>("not", "Not", "Passes when the test fails."),
            field<&Condition::subject>("on", "Tests", "The crafter, or the station at which the job is asked for.")
                .only({"tag_query", "has_item", "in_area"})
                .later(),
            field<&Condition::all>("all", "All of", "The crafter has every one of these tags.").only({"tag_query"}),
            field<&Condition::any>("any", "Any of", "The crafter has at least one of these tags.").only({"tag_query"}),
            field<&Condition::none>("none", "None of", "The crafter has none of these tags.")
                .only({"tag_query"})
                .runtime("NoneOf"),
            field<&Condition::item>("item", "Item", "What the crafter must carry.").required().only({"has_item"}),
            field<&Condition::count>("count", "Count", "At least this many.").only({"has_item", "rounds"}),
            field<&Condition::perRound>("per_round", "Per round", "That many for each round that is asked for.")
                .only({"has_item"})
                .later(),
            field<&Condition::book>("book", "Book", "The crafter has learnt this book.")
                .required()
                .only({"knows"})
                .later(),
            field<&Condition::skill>("skill", "Skill", "The skill that is tested.").required().only({"skill"}),
            field<&Condition::level>("level", "Level", "At least this level.").required().only({"skill"}),
            field<&Condition::quest>("quest", "Quest", "The quest that is tested.").required().only({"quest"}),
            field<&Condition::state>("state", "State", "The state that the quest must be in.")
                .required()
                .only({"quest"}),
            field<&Condition::tag>("tag", "Area tag", "The crafter stands in an area with this tag.")
                .required()
                .only({"in_area"}),
            field<&Condition::of>("of", "Conditions", "At least one of these passes.").required().only({"any_of"}),
            field<&Condition::text>("text", "Text", "Shown to the player when it fails.").playerText(),
        },
        "type"};
    return fields;
}

} // namespace craftwright
