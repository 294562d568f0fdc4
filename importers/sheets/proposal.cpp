#include "importers/sheets/proposal.h"

#include "engine/model/records/project.h"
#include "importers/sheets/line_list.h"

#include <ranges>

namespace craftwright::importers {
namespace {

/// What a column's first cells look like.
struct Profile {
    int filled = 0;
    int numbers = 0;
    int negatives = 0;
    int flags = 0;
    int directions = 0;
    /// Cells with more than one entry.
    int lists = 0;
    /// Cells such as "2 Wood".
    int counted = 0;

    // A few faulty cells must not change a column's role: they are to be reported instead.
    bool isNumeric() const { return filled > 0 && numbers * 2 > filled; }
    bool isText() const { return filled > 0 && !isNumeric() && flags * 2 <= filled; }
};

/// A profile is of this many filled cells at most.
constexpr int mostProfiled = 300;

Profile profileOf(const SheetTable& table, const SheetColumn& column)
{
    Profile profile;
    for (const Row* row : table.rows) {
        const Cell& cell = (*row)[column.index];
        const std::string text = cell.text();
        if (meansNothing(text))
            continue;
        const bool isNumber = looksNumeric(cell);
        profile.numbers += isNumber ? 1 : 0;
        profile.negatives += isNumber && (text.starts_with('-') || text.starts_with("−")) ? 1 : 0;
        profile.flags += !isNumber && flagIn(cell) ? 1 : 0;
        profile.directions += directionIn(cell) ? 1 : 0;
        profile.lists +=
            !isNumber && (!cell.value.isText() || text.starts_with('(') || entriesOf(cell.value).size() > 1) ? 1 : 0;
        const std::size_t word = text.find_first_not_of("0123456789");
        profile.counted +=
            !isNumber && word > 0 && word < text.size() && (text[word] == ' ' || text[word] == 'x') ? 1 : 0;
        if (++profile.filled == mostProfiled)
            break;
    }
    return profile;
}

/// A column's role, before it is known what the table holds.
struct Pick {
    Pick(Role fixed) : role(fixed) {}
    /// As a mapping stores it.
    explicit Pick(std::string_view key)
        : role(roleWithKey(key).value_or(Role::OwnField)), fieldRole(role == Role::OwnField ? key : "")
    {
    }

    std::string_view key() const { return role == Role::OwnField ? fieldRole : keyOf(role); }
    bool operator==(const Pick&) const = default;

    Role role;
    /// The key of a field's role, its product's or its own.
    std::string fieldRole;
};

class Proposal {
public:
    Proposal(SheetTable& table, const TableMapping& chosen, const std::function<bool(const std::string&)>& isKnownItem)
        : m_table(table), m_isKnownItem(isKnownItem), m_roles(table.columns.size())
    {
        NameMap<std::string> given;
        for (const auto& [heading, role] : chosen.columns)
            given.insert(heading, foldCase(role));
        for (const SheetColumn& column : table.columns) {
            m_profiles.push_back(profileOf(table, column));
            if (const std::string* role = given.find(column.key); role && !role->empty())
                m_roles[m_profiles.size() - 1] = Pick(*role);
        }
        m_subject = headingOf(table.title.substr(0, 80) + ' ' +
                              table.source().substr(0, std::min<std::size_t>(table.source().rfind('.'), 80)));
    }

    /// Whether any column is headed like a field that is declared for the kind.
    bool reserveDeclared(const Reading& reading, RecordKind kind)
    {
        bool hasAny = false;
        for (const std::size_t at : all()) {
            if (!m_roles[at] && reading.declaredFor(kind, m_table.columns[at].key)) {
                m_roles[at] = Role::Extra;
                hasAny = true;
            }
        }
        m_hasItemFields = hasAny && kind == RecordKind::Item;
        return hasAny;
    }

    void apply(std::optional<Holds> chosen)
    {
        const auto given = m_roles;
        proposeRecipes();
        Holds holds = chosen.value_or(m_table.grid->isHidden ? Holds::Nothing : recipeShape());
        if (kindHeld(holds) != RecordKind::Recipe) {
            m_roles = given;
            const bool hasKey = proposeKeys(true);
            holds = chosen.value_or(hasKey && !m_table.grid->isHidden ? otherKind() : Holds::Nothing);
        }
        m_table.holds = holds;
        proposeFields(holds);
        for (const std::size_t at : all()) {
            const ColumnRole* role = m_roles[at] ? findRole(holds, m_roles[at]->key()) : nullptr;
            m_table.columns[at].role = role ? role : findRole(holds, keyOf(Role::Extra));
        }
    }

private:
    using Columns = std::vector<std::size_t>;

    std::ranges::iota_view<std::size_t, std::size_t> all() const { return {0, m_roles.size()}; }
    const Heading& heading(std::size_t at) const { return m_table.columns[at].heading; }
    std::ptrdiff_t taken(const Pick& role) const { return std::ssize(holding(role)); }
    bool isOpen(std::size_t at, Meaning meaning) const
    {
        return at < m_roles.size() && !m_roles[at] && heading(at).meaning == meaning;
    }

    Columns open(Meaning meaning) const
    {
        Columns found;
        std::ranges::copy_if(all(), std::back_inserter(found), [&](std::size_t at) { return isOpen(at, meaning); });
        return found;
    }

    Columns holding(const Pick& role) const
    {
        Columns found;
        std::ranges::copy_if(all(), std::back_inserter(found), [&](std::size_t at) { return m_roles[at] == role; });
        return found;
    }

    /// To the fullest of the columns, the first among equals; unless the role is taken.
    void giveOne(const Columns& columns, const Pick& role)
    {
        if (!columns.empty() && taken(role) == 0)
            m_roles[std::ranges::max(columns, {}, [&](std::size_t at) { return m_profiles[at].filled; })] = role;
    }

    void giveNamed(Meaning meaning, const Pick& role)
    {
        for (const std::size_t at : open(meaning)) {
            if (m_profiles[at].filled == 0 || m_profiles[at].isText())
                m_roles[at] = role;
        }
    }

    /// Whether the rows have a key.
    bool proposeKeys(bool itemsAreKeys)
    {
        if (const Columns ids = open(Meaning::Id); !ids.empty())
            giveOne({ids.front()}, Role::Id);
        giveOne(open(Meaning::Name), Role::Name);
        for (const std::size_t at : itemsAreKeys ? open(Meaning::Item) : Columns())
            giveOne({at}, heading(at).has("name") || heading(at).words.size() == 1 ? Role::Name : Role::Id);
        const bool namesSubject = std::ranges::any_of(std::array{Meaning::Ingredient, Meaning::Station},
                                                      [&](Meaning meaning) { return isOpen(0, meaning); });
        if (itemsAreKeys && taken(Role::Id) + taken(Role::Name) == 0 && namesSubject && m_profiles[0].isText())
            m_roles[0] = Role::Name;
        return taken(Role::Id) + taken(Role::Name) > 0;
    }

    void proposeRecipes()
    {
        giveNamed(Meaning::Ingredient, Role::Ingredient);
        giveNamed(Meaning::Output, Role::Output);
        giveNamed(Meaning::ByProduct, Role::ByProduct);
        for (const std::size_t at : all()) {
            const Profile& cells = m_profiles[at];
            const Meaning meaning = heading(at).meaning;
            const bool mayHoldLines =
                meaning == Meaning::Cost || (meaning == Meaning::Name && heading(at).has("recipe") &&
                                             (cells.lists + cells.counted) * 2 > cells.filled && at > 0);
            if (!m_roles[at] && cells.isText() && mayHoldLines)
                m_roles[at] = Role::Ingredient;
            // The counts of "Yield", "Makes" or "Output" alone.
            if (!m_roles[at] && cells.isNumeric() && meaning == Meaning::Output)
                m_roles[at] = Role::OutputCount;
            if (!m_roles[at] && cells.filled > 0 && cells.directions * 10 >= cells.filled * 9 && hasBothDirections(at))
                giveOne({at}, Role::Direction);
        }
        const bool hasKey = proposeKeys(false);
        proposeItemColumns(hasKey);
        if (taken(Role::Ingredient) == 0)
            proposeUnnamedLines();
        if (taken(Role::Ingredient) + taken(Role::Output) + taken(Role::AmountOf) > 0)
            giveNamed(Meaning::Tool, Role::Tool);
        if (taken(Role::Id) + taken(Role::Name) + taken(Role::Output) == 0) {
            const auto first = std::ranges::find_if(all(), [&](std::size_t at) {
                return !m_roles[at] && m_profiles[at].isText() && heading(at).meaning == Meaning::Unknown;
            });
            giveOne(first == all().end() ? Columns() : Columns{*first}, Role::Name);
        }
        proposeCounts();
    }

    bool hasBothDirections(std::size_t at) const
    {
        const auto has = [&](Direction wanted) {
            return std::ranges::any_of(
                m_table.rows, [&](const Row* row) { return directionIn((*row)[m_table.columns[at].index]) == wanted; });
        };
        return has(Direction::In) && has(Direction::Out);
    }

    Columns signedColumns() const
    {
        Columns found = open(Meaning::SignedCount);
        const bool hasCounts = !open(Meaning::Count).empty();
        for (const std::size_t at : all()) {
            const bool mayCount = isOpen(at, Meaning::Count) || isOpen(at, Meaning::IngredientCount) ||
                                  (isOpen(at, Meaning::Unknown) && !hasCounts);
            if (found.empty() && mayCount && m_profiles[at].negatives * 4 > m_profiles[at].filled)
                found.push_back(at);
        }
        return found;
    }

    /// A column headed "Item" is the row's own, its product, or an ingredient.
    void proposeItemColumns(bool hasKey)
    {
        Columns plain;
        const Columns items = open(Meaning::Item);
        for (const std::size_t at : items) {
            const bool isRepeated = std::ranges::count_if(items, [&](std::size_t other) {
                                        return !heading(other).number && heading(other).words == heading(at).words;
                                    }) > 1;
            if (heading(at).number || (isRepeated && (hasKey || at != items.front())) ||
                (heading(at).words.size() == 1 && m_profiles[at].lists * 2 > m_profiles[at].filled))
                m_roles[at] = Role::Ingredient;
            else
                plain.push_back(at);
        }
        const bool isLong = taken(Role::Direction) > 0 || !signedColumns().empty() || !open(Meaning::Count).empty() ||
                            !open(Meaning::IngredientCount).empty();
        const bool hasRecipeKey = std::ranges::any_of(all(), [&](std::size_t at) {
            return m_roles[at] == Role::Output || (m_roles[at] && heading(at).has("recipe"));
        });
        if (!plain.empty() && taken(Role::Ingredient) == 0 && isLong &&
            (hasRecipeKey || taken(Role::Direction) > 0 || (hasKey && !m_table.grid->isDataTable)))
            m_roles[plain.front()] = Role::Ingredient;
        else if (!plain.empty() && taken(Role::Ingredient) > 0 &&
                 (hasRecipeKey || (hasKey && !heading(plain.front()).has("name"))))
            giveOne({plain.front()}, Role::Output);
        else
            proposeKeys(true);
        if (taken(Role::Ingredient) == 1 && taken(Role::Output) == 0)
            giveOne(signedColumns(), Role::SignedCount);
    }

    /// No recipe uses every material, so most columns of counts have empty cells; columns of stats do not.
    bool areMostlySparse(const Columns& columns) const
    {
        const auto full = std::min<std::ptrdiff_t>(std::ssize(m_table.rows), mostProfiled);
        const auto hasGaps = [&](std::size_t at) { return m_profiles[at].filled < full; };
        return std::ranges::count_if(columns, hasGaps) * 2 > std::ssize(columns);
    }

    /// Lists under a heading of the studio's own, or a column of counts for each material.
    void proposeUnnamedLines()
    {
        Columns amounts;
        bool namesAnItem = false;
        for (const std::size_t at : all()) {
            const Profile& cells = m_profiles[at];
            if (isOpen(at, Meaning::Unknown) && at > 0 && cells.counted * 10 > cells.filled * 8 && cells.lists > 0)
                giveOne({at}, Role::Ingredient);
            if (isOpen(at, Meaning::Unknown) && cells.isNumeric() && cells.negatives == 0 &&
                !heading(at).words.empty() && !m_table.grid->isDataTable)
                amounts.push_back(at);
            namesAnItem |= !amounts.empty() && amounts.back() == at && m_isKnownItem(m_table.columns[at].key);
        }
        const bool saysRecipes =
            std::ranges::any_of(all(), [&](std::size_t at) { return heading(at).has("recipe") && m_roles[at]; }) ||
            m_subject.has("recipe");
        const bool areMaterials = amounts.size() > 1 && areMostlySparse(amounts) && (namesAnItem || saysRecipes);
        for (const std::size_t at : areMaterials&& taken(Role::Ingredient) == 0 ? amounts : Columns())
            m_roles[at] = Role::AmountOf;
    }

    void proposeCounts()
    {
        for (const std::size_t at : open(Meaning::IngredientCount)) {
            // Beside numbered ingredients, one without a number tells how many there are.
            if (heading(at).number || taken(Role::Ingredient) == 1 ||
                open(Meaning::IngredientCount).size() + holding(Role::IngredientCount).size() > 1)
                m_roles[at] = Role::IngredientCount;
        }
        for (const std::size_t at : open(Meaning::OutputCount))
            m_roles[at] = Role::OutputCount;
        const bool hasOwnCounts = std::ranges::any_of(holding(Role::Ingredient), [&](std::size_t at) {
            return (m_profiles[at].lists + m_profiles[at].counted) * 2 > m_profiles[at].filled &&
                   m_profiles[at].counted > 0;
        });
        if (taken(Role::IngredientCount) + taken(Role::SignedCount) == 0 && !hasOwnCounts)
            countNeighbours(holding(Role::Ingredient), Role::IngredientCount);
        Columns outputs = holding(Role::Output);
        std::ranges::copy(holding(Role::ByProduct), std::back_inserter(outputs));
        countNeighbours(outputs, Role::OutputCount);
        for (const std::size_t at : open(Meaning::Count)) {
            const auto isNumbered = [&](std::size_t item) {
                return heading(at).number && heading(item).number == heading(at).number;
            };
            // A lone # mostly numbers the rows.
            if (std::ranges::any_of(holding(Role::Ingredient), isNumbered) ||
                (taken(Role::Ingredient) == 1 && taken(Role::IngredientCount) + taken(Role::SignedCount) == 0 &&
                 !hasOwnCounts && m_profiles[holding(Role::Ingredient).front()].lists == 0 && !heading(at).has("#")))
                m_roles[at] = Role::IngredientCount;
            else if (std::ranges::any_of(outputs, isNumbered) ||
                     (!heading(at).has("#") && !heading(at).number && taken(Role::OutputCount) == 0))
                m_roles[at] = Role::OutputCount;
        }
    }

    /// Counts follow their items, unless only the other way gives one to each.
    void countNeighbours(const Columns& items, const Pick& role)
    {
        const auto served = [&](bool isAfter) {
            return std::ranges::count_if(items, [&](std::size_t at) {
                const std::size_t beside = isAfter ? at + 1 : at - 1;
                return isOpen(beside, Meaning::Count) &&
                       (!heading(beside).number || heading(beside).number == heading(at).number.value_or(1));
            });
        };
        const bool isAfter = served(true) >= served(false);
        for (const std::size_t at :
             served(isAfter) * 2 > std::ssize(items) || (isAfter && served(true) > 0) ? items : Columns()) {
            if (const std::size_t beside = isAfter ? at + 1 : at - 1; isOpen(beside, Meaning::Count))
                m_roles[beside] = role;
        }
    }

    Holds recipeShape() const
    {
        const auto hasCells = [&](std::size_t at) { return m_profiles[at].filled > 0; };
        const bool hasLines =
            std::ranges::any_of(std::array{Role::Ingredient, Role::Output, Role::AmountOf},
                                [&](Role role) { return std::ranges::any_of(holding(role), hasCells); });
        // A sheet of recipes may leave their ingredients to another.
        const bool isHeadSheet =
            !open(Meaning::Duration).empty() && (!open(Meaning::Station).empty() || m_subject.has("recipe") ||
                                                 heading(0).has("recipe") || m_roles.size() <= 3);
        if ((!hasLines && !isHeadSheet) || taken(Role::Id) + taken(Role::Name) + taken(Role::Output) == 0)
            return Holds::Nothing;
        const Columns ingredients = holding(Role::Ingredient);
        // With a column of counts, a comma is part of a name.
        const bool isLong = ingredients.size() == 1 && !m_table.grid->isDataTable &&
                            (m_profiles[ingredients.front()].lists == 0 ||
                             (taken(Role::IngredientCount) + taken(Role::SignedCount) > 0 &&
                              m_profiles[ingredients.front()].lists * 4 < m_profiles[ingredients.front()].filled));
        return isLong ? Holds::RecipeLines : Holds::Recipes;
    }

    Holds otherKind() const
    {
        const auto any = [&](const auto& test) {
            return std::ranges::any_of(all(), [&](std::size_t at) { return test(heading(at)); });
        };
        const auto says = [&](std::initializer_list<const char*> words) {
            return std::ranges::any_of(words, [&](const char* word) { return m_subject.has(word); });
        };
        if (heading(0).meaning == Meaning::Station || (says({"station", "machine", "building"}) &&
                                                       any([](const Heading& each) { return each.field == "speed"; })))
            return Holds::Stations;
        const std::size_t key =
            m_table.columns[(taken(Role::Id) > 0 ? holding(Role::Id) : holding(Role::Name)).front()].index;
        const auto mentioned =
            std::ranges::count_if(m_table.rows, [&](const Row* row) { return m_isKnownItem((*row)[key].text()); });
        const auto recognised = static_cast<std::ptrdiff_t>(
            std::ranges::count_if(all(), [&](std::size_t at) { return heading(at).meaning != Meaning::Unknown; }));
        const bool looksLikeItems = any([](const Heading& each) {
            return each.field == "stack" || (each.field == "value" && each.words.back() != "value") ||
                   each.meaning == Meaning::Item ||
                   (each.meaning == Meaning::Detail && (each.has("rarity") || each.has("weight") || each.has("item")));
        });
        return !m_table.rows.empty() &&
                       (looksLikeItems || m_hasItemFields || says({"item", "material", "resource", "ingredient"}) ||
                        mentioned * 2 > std::ssize(m_table.rows) || recognised * 3 >= std::ssize(m_roles) * 2)
                   ? Holds::Items
                   : Holds::Nothing;
    }

    void proposeFields(Holds holds)
    {
        const bool isRecipes = kindHeld(holds) == RecordKind::Recipe;
        for (const std::size_t at : open(Meaning::Field)) {
            const ColumnRole* role = findFieldRole(holds, Role::OwnField, heading(at).field);
            if (!role && taken(Role::Output) == 0)
                role = findFieldRole(holds, Role::ProductField, heading(at).field);
            const Shape shape = role ? role->field->type->shape : Shape::Any;
            const bool isUnsuited = ((shape == Shape::Number || shape == Shape::Whole) && m_profiles[at].isText()) ||
                                    (shape == Shape::Flag && m_profiles[at].isText());
            if (role && !isUnsuited)
                giveOne({at}, Pick(role->key));
        }
        if (!isRecipes) {
            if (const Columns costs = open(Meaning::Cost); !costs.empty() && m_profiles[costs.front()].isNumeric())
                giveOne({costs.front()}, Pick("value"));
            giveOne(open(Meaning::Stats), Pick("stats"));
            return;
        }
        if (const Columns times = open(Meaning::Duration);
            !times.empty() && std::ranges::none_of(m_roles, [](const std::optional<Pick>& pick) {
                return pick && secondsPerUnit(pick->role);
            }))
            m_roles[times.front()] = heading(times.front()).timeUnit;
        giveOne(open(Meaning::Station), Role::Station);
        giveOne(open(Meaning::Book), Role::Book);
        if (const Columns skills = open(Meaning::Skill); !skills.empty() && !m_profiles[skills.front()].isNumeric())
            giveOne({skills.front()}, Role::Skill);
        if (taken(Role::Skill) > 0) {
            giveOne(open(Meaning::SkillLevel), Role::SkillLevel);
            giveOne(open(Meaning::Experience), Role::SkillExperience);
        }
        for (const auto& [meaning, role] : {std::pair(Meaning::Chance, Role::OutputChance),
                                            {Meaning::MaxCount, Role::OutputMax},
                                            {Meaning::IsTool, Role::IsTool},
                                            {Meaning::Tool, Role::IsTool}}) {
            for (const std::size_t at : open(meaning)) {
                if (role != Role::IsTool || holds == Holds::RecipeLines || heading(at).number)
                    m_roles[at] = role;
            }
        }
        for (const std::size_t at : open(Meaning::Currency)) {
            if (m_profiles[at].isNumeric())
                m_roles[at] = Role::AmountOf;
        }
    }

    SheetTable& m_table;
    const std::function<bool(const std::string&)>& m_isKnownItem;
    /// By column; unset while it is open.
    std::vector<std::optional<Pick>> m_roles;
    std::vector<Profile> m_profiles;
    /// The words of its title and its sheet's or file's name.
    Heading m_subject;
    bool m_hasItemFields = false;
};

} // namespace

void propose(SheetTable& table, const TableMapping& chosen, const std::function<bool(const std::string&)>& isKnownItem,
             const Reading& reading)
{
    std::array kinds{RecordKind::Recipe, RecordKind::Item, RecordKind::Station};
    std::ranges::stable_sort(kinds, std::greater(), [&](RecordKind kind) {
        return std::ranges::count_if(table.columns,
                                     [&](const SheetColumn& column) { return reading.declaredFor(kind, column.key); });
    });
    for (const RecordKind kind : kinds) {
        Proposal proposal(table, chosen, isKnownItem);
        if (!proposal.reserveDeclared(reading, kind))
            break;
        proposal.apply(chosen.holds);
        if (kindHeld(table.holds) == kind)
            return;
    }
    Proposal(table, chosen, isKnownItem).apply(chosen.holds);
}

std::optional<Direction> directionIn(const Cell& cell)
{
    const std::string word = '|' + foldCase(cell.text()) + '|';
    constexpr std::array<std::string_view, 3> words{
        "|in|input|inputs|ingredient|ingredients|consumes|consumed|cost|material|",
        "|out|output|outputs|product|products|result|produces|produced|byproduct|by-product|", "|tool|catalyst|"};
    const auto found =
        std::ranges::find_if(words, [&](std::string_view list) { return list.find(word) != std::string_view::npos; });
    return found == words.end() ? std::nullopt : std::optional(static_cast<Direction>(found - words.begin()));
}

} // namespace craftwright::importers
