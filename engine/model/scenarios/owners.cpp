#include "engine/model/scenarios/owners.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<Overflow> = std::to_array<Choice>({{"drop", "Drop it"}, {"wait", "Wait for room"}});

template <>
inline constexpr auto enumChoices<PlayStyle> =
    std::to_array<Choice>({{"efficient", "Efficient"}, {"simple", "First-timer"}});

template <>
struct Codec<SaveKey> {
    static constexpr Type type{.shape = Shape::Text, .nullable = true};
    static Value save(const SaveKey& key) { return key.name ? Value(*key.name) : Value(); }
    static SaveKey load(const Value& value) { return value.isNull() ? SaveKey() : SaveKey{value.text()}; }
};

namespace {

Field ownerIdField()
{
    return field<&Owner::id>("id", "Id", "Unique among the scenario's crafters, placements and storages.").required();
}

Field ownerStockField()
{
    return field<&Owner::stock>("stock", "Stock", "What it holds at the start.");
}

} // namespace

const FieldTable& Storage::table()
{
    static const FieldTable fields{
        "storage",
        {
            ownerIdField(),
            ownerStockField(),
            field<&Storage::inventory>("inventory", "Inventory", "Its room; unlimited if left out."),
        }};
    return fields;
}

const FieldTable& Sensor::table()
{
    static const FieldTable fields{
        "sensor",
        {
            field<&Sensor::in>("in", "In", "Whose inventories are counted; the machine's own if left out."),
            field<&Sensor::item>("item", "Item", "What is counted.").required(),
            field<&Sensor::below>("below", "Below", "Passes while there are fewer than this.").atLeast(0),
            field<&Sensor::atLeast>("at_least", "At least", "Passes while there are this many or more.").atLeast(0),
        }};
    return fields;
}

const FieldTable& AutomationEntry::table()
{
    static const FieldTable fields{
        "automation entry",
        {
            field<&AutomationEntry::recipe>("recipe", "Recipe", "What the machine starts by itself, a round at a time.")
                .required(),
            field<&AutomationEntry::when>("when", "When", "Sensors that must all pass."),
        }};
    return fields;
}

const FieldTable& Placement::table()
{
    static const FieldTable fields{
        "placement",
        {
            ownerIdField(),
            field<&Placement::station>("station", "Station", "The station that stands here.").required(),
            field<&Placement::position>("position", "Position", "Where it stands."),
            field<&Placement::tier>("tier", "Tier", "How many of the station's upgrades it has."),
            field<&Placement::placed>("placed", "Placed", "It stands there from the start."),
            ownerStockField(),
            field<&Placement::key>("key", "Save key",
                                   "How saved jobs find it again; its id if left out, null for none.")
                .in("Access"),
            field<&Placement::access>("access", "Access", "The crafters who may use its inventory; all if left out.")
                .naming(OwnerKind::Crafter)
                .in("Access"),
            field<&Placement::copies>("copies", "Copies", "This many separate queues on the same inventories.")
                .atLeast(1)
                .atMost(maxCopies)
                .in("Machine"),
            field<&Placement::maxQueue>("max_queue", "Queue limit", "The most jobs in each queue; 0 is unlimited.")
                .in("Machine"),
            field<&Placement::takesFrom>("takes_from", "Takes from",
                                         "Where it finds ingredients after its own inventory.")
                .in("Machine"),
            field<&Placement::deliversTo>("delivers_to", "Delivers to",
                                          "Where its outputs go; else its output inventory, else its own.")
                .in("Machine"),
            field<&Placement::automation>("automation", "Automation",
                                          "When idle, it starts the first entry that can run.")
                .in("Machine"),
        }};
    return fields;
}

const std::string& Goal::subject() const
{
    return !book.empty()      ? book.text()
           : !station.empty() ? station.text()
           : !skill.empty()   ? skill.text()
                              : item.text();
}

TextRole Goal::subjectRole() const
{
    if (!book.empty())
        return TextRole::Book;
    if (!station.empty())
        return TextRole::Station;
    return skill.empty() ? TextRole::Item : TextRole::Skill;
}

const FieldTable& Goal::table()
{
    static const FieldTable fields{
        "goal",
        {
            field<&Goal::item>("item", "Item", "What the crafter wants to hold."),
            field<&Goal::count>("count", "Count", "How many."),
            field<&Goal::book>("book", "Book", "In place of an item: what it wants to learn."),
            field<&Goal::station>("station", "Station", "In place of an item: what it wants to have built."),
            field<&Goal::tier>("tier", "Tier", "With how many upgrades."),
            field<&Goal::skill>("skill", "Skill", "In place of an item: what it wants to train."),
            field<&Goal::level>("level", "Level", "Up to which level."),
        }};
    return fields;
}

const FieldTable& Sessions::table()
{
    static const FieldTable fields{
        "sessions",
        {
            field<&Sessions::play>("play", "Play", "How long one session lasts.").required().atLeast(1),
            field<&Sessions::every>("every", "Every", "From the start of one to that of the next.")
                .required()
                .atLeast(1),
        }};
    return fields;
}

const FieldTable& Need::table()
{
    static const FieldTable fields{
        "need",
        {
            field<&Need::item>("item", "Item", "What is used up."),
            field<&Need::tags>("tags", "Tags", "In place of an item: any that has all of these."),
            field<&Need::count>("count", "Count", "How many each time."),
            field<&Need::every>("every", "Every", "After how much play.").required().atLeast(1),
        }};
    return fields;
}

const std::vector<Goal>& goalsOf(const Crafter& crafter, const std::vector<Crafter>& crafters)
{
    if (!crafter.goals.empty() || crafter.team.empty())
        return crafter.goals;
    const auto mate = std::ranges::find_if(crafters, [&](const Crafter& other) {
        return !other.goals.empty() && equalIgnoringCase(other.team, crafter.team);
    });
    return mate == crafters.end() ? crafter.goals : mate->goals;
}

const FieldTable& Crafter::table()
{
    static const FieldTable fields{
        "crafter",
        {
            ownerIdField(),
            field<&Crafter::position>("position", "Position", "Where the crafter starts."),
            ownerStockField(),
            field<&Crafter::inventory>("inventory", "Inventory", "The crafter's room; unlimited if left out."),
            field<&Crafter::books>("books", "Books", "Known from the start, beside the project's default books.")
                .in("Knowledge"),
            field<&Crafter::recipes>("recipes", "Recipes", "Single recipes known from the start.").in("Knowledge"),
            field<&Crafter::requireKnownRecipes>("require_known_recipes", "Known recipes only",
                                                 "Turn off for a sandbox in which every recipe works.")
                .in("Knowledge"),
            field<&Crafter::isNewPlayer>("new_player", "New player",
                                         "Knows every recipe only while the project has no books.")
                .in("Knowledge"),
            field<&Crafter::skills>("skills", "Skills", "Levels at the start.").in("Knowledge"),
            field<&Crafter::tags>("tags", "Tags", "What tag conditions test.").in("Knowledge"),
            field<&Crafter::quests>("quests", "Quests", "The state of each quest at the start.").in("Knowledge"),
            field<&Crafter::maxQueue>("max_queue", "Queue limit",
                                      "The most jobs, the running one included; 0 is unlimited.")
                .in("Queue"),
            field<&Crafter::overflow>("overflow", "Overflow", "What happens to outputs that do not fit.").in("Queue"),
            field<&Crafter::cancelWhenStationLost>("cancel_when_station_lost", "Cancel if station is lost",
                                                   "Otherwise the job goes on by hand.")
                .in("Queue"),
            field<&Crafter::takesFrom>("takes_from", "Takes from",
                                       "Where ingredients come from after the crafter's own inventory.")
                .in("Queue"),
            field<&Crafter::deliversTo>("delivers_to", "Delivers to",
                                        "Where outputs go instead of the crafter's own inventory.")
                .in("Queue"),
            field<&Crafter::latency>("latency", "Latency", "How late the crafter's requests reach the server.")
                .in("Play"),
            field<&Crafter::walkSpeed>("walk_speed", "Walk speed", "How fast the crafter walks toward goals.")
                .in("Play"),
            field<&Crafter::goals>("goals", "Goals", "The crafter plays by itself toward these, in order.").in("Play"),
            field<&Crafter::style>("style", "Style",
                                   "A first-timer builds and upgrades only what it cannot do without.")
                .in("Play"),
            field<&Crafter::pace>("pace", "Pace", "At 0.5, walking and harvesting take twice as long.")
                .atLeast(0.001)
                .atMost(1)
                .in("Play"),
            field<&Crafter::sessions>("sessions", "Sessions", "When it plays; all the time if left out.").in("Play"),
            field<&Crafter::needs>("needs", "Needs", "What it uses up as it plays, and keeps itself supplied with.")
                .in("Play"),
            field<&Crafter::team>("team", "Team", "Crafters of one team share their goals and the work.").in("Play"),
        }};
    return fields;
}

} // namespace craftwright
