#include "importers/sheets/headings.h"

#include "engine/model/base/text.h"
#include "importers/sheets/grid.h"

#include <QRegularExpression>

#include <map>

namespace craftwright::importers {
namespace {

struct Phrases {
    Meaning meaning;
    /// Between bars; singular, and without spaces.
    std::string_view spellings;
    std::string_view field;
};

constexpr auto wholeHeadings = std::to_array<Phrases>({
    {Meaning::Id, "id|key|rowname|rowid|recipeid|recipekey|identifier|internalname|internalid|slug|codename|uniqueid"},
    {Meaning::Name, "name|displayname|recipe|recipename|recipedisplayname|itemdisplayname|title|label|craft|blueprint|"
                    "blueprintname|rezept|recette|receta|ricetta|nom|nombre|nome|рецепт|название|名称|名前"},
    {Meaning::Item, "item|itemid|itemname|itemkey|itemclass|itemrow|itemrowname|gegenstand|objet|objeto|предмет"},
    {Meaning::OutputCount, "yield|batchsize|batch|serving|ausbeute"},
    {Meaning::SignedCount, "net|netproduction|netamount|netcount|netchange|delta|change"},
    {Meaning::IsTool, "istool|notconsumed|keep|kept|reusable|iscatalyst"},
    {Meaning::Cost, "cost|craftcost|craftingcost|buildcost|recipecost|kosten"},
    {Meaning::Currency, "gold|coin|money|credit"},
    {Meaning::Station,
     "station|stationid|stationtype|stationtypeid|stationname|craftingstation|craftstation|requiredstation|"
     "stationrequired|requiredcraftingstation|requiredstationtag|stationtag|workstation|workbench|bench|machine|"
     "building|facility|craftedin|craftedat|madein|madeat|producedin|producer|werkbank|maschine|atelier|estación"},
    {Meaning::Book, "book|recipebook|cookbook"},
    {Meaning::Skill, "skill|skillid|skillname|requiredskill|requiredskillid|profession"},
    {Meaning::SkillLevel,
     "skilllevel|level|lvl|levelrequired|requiredlevel|requiredskilllevel|minlevel|levelreq|reqlevel"},
    {Meaning::Experience, "xp|exp|experience|skillxp|xpamount|xpreward|xpgain|xpgained|skillxpreward"},
    {Meaning::Stats, "stat|attribute"},
    {Meaning::Field,
     "description|desc|itemdescription|recipedescription|flavortext|flavourtext|beschreibung|descripción",
     "description"},
    {Meaning::Field, "note|comment|remark|devnote|notizen|kommentar", "notes"},
    {Meaning::Field, "icon|itemicon|iconpath|thumbnail", "icon"},
    {Meaning::Field, "category|recipecategory|craftingcategory|kategorie|catégorie|categoría", "category"},
    {Meaning::Field, "sortorder|sort|order|sortindex", "sort_order"},
    {Meaning::Field, "tag|itemtag|gameplaytag", "tags"},
    {Meaning::Field, "stack|stacksize|maxstack|maxstacksize|stacklimit|maxstackcount|stackmax|maxstackamount", "stack"},
    {Meaning::Field,
     "value|price|itemprice|itemvalue|basevalue|baseprice|sellprice|sellvalue|saleprice|worth|wert|prei|prix|precio",
     "value"},
    {Meaning::Field, "raw|israw", "raw"},
    {Meaning::Field, "divisible|fluid|isfluid", "divisible"},
    {Meaning::Field, "speed|craftingspeed|craftspeed|speedmultiplier", "speed"},
    {Meaning::Detail, "tier|type|itemtype|rarity|weight|durability|damage|quality|power|direction|role"},
});

/// Headings are also put together from these.
enum class Word {
    Filler,
    Ingredient,
    Output,
    ByProduct,
    Tool,
    Count,
    Chance,
    Max,
    Time,
    Seconds,
    Minutes,
    Hours,
    Milliseconds
};

constexpr auto headingWords = std::to_array<std::pair<Word, std::string_view>>({
    {Word::Filler, "item|id|name|class|list|row|asset|data|recipe|craft|crafting|of|the|to|by|base|main|primary|min|"
                   "handle|ref|production|process|processing|build|cook|cooking"},
    {Word::Ingredient, "ingredient|ing|ingr|input|in|material|mat|component|requirement|required|require|req|need|"
                       "needed|reagent|resource|consume|consumed|part|cost|zutat|zutaten|materialien|ingrédient|"
                       "ingrediente|ingredienti|ингредиенты|材料|素材"},
    {Word::Output, "output|out|product|result|resulting|produce|produced|make|made|create|crafted|yield|ergebni|"
                   "produkt|produit|résultat|resultado|producto|результат"},
    {Word::ByProduct, "byproduct|bonu|secondary|side"},
    {Word::Tool, "tool|catalyst|werkzeug|outil|herramienta"},
    {Word::Count, "#|count|qty|quantity|quantitie|amount|amt|num|number|cnt|menge|anzahl|quantité|cantidad|quantità|"
                  "количество|数量"},
    {Word::Chance, "%|chance|probability|prob|percent|pct|odd"},
    {Word::Max, "max|maximum"},
    {Word::Time, "time|duration|dauer|zeit|durée|temp|tiempo|duración|время|时间"},
    {Word::Seconds, "s|sec|second|sek|sekunden"},
    {Word::Minutes, "m|minute|minuten"},
    {Word::Hours, "h|hr|hour|stunden"},
    {Word::Milliseconds, "ms|millisecond"},
});

const Phrases* wholeHeading(const std::string& joined)
{
    static const auto known = [] {
        std::map<std::string_view, const Phrases*> all;
        for (const Phrases& phrases : wholeHeadings) {
            for (const std::string_view spelling : split(phrases.spellings, '|'))
                all[spelling] = &phrases;
        }
        return all;
    }();
    const auto found = known.find(joined);
    return found == known.end() ? nullptr : found->second;
}

std::optional<Word> wordOf(std::string_view text)
{
    static const auto known = [] {
        std::map<std::string_view, Word> all;
        for (const auto& [word, spellings] : headingWords) {
            for (const std::string_view spelling : split(spellings, '|'))
                all[spelling] = word;
        }
        return all;
    }();
    const auto found = known.find(text);
    return found == known.end() ? std::nullopt : std::optional(found->second);
}

Heading splitHeading(std::string_view text)
{
    static const QRegularExpression word(R"(\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{Lu}|\d+|[#%])");
    Heading heading;
    for (auto matches = word.globalMatch(QString::fromUtf8(text)); matches.hasNext();) {
        QString each = matches.next().captured().toLower();
        if (each.front().isDigit())
            heading.number = each.toInt();
        else
            heading.words.push_back(
                (each.size() > 2 && each.endsWith('s') && !each.endsWith("ss") ? each.chopped(1) : each).toStdString());
    }
    // Unreal's mark of a bool; and the letter of "Ingredient A".
    if (heading.words.size() > 1 && heading.words.front() == "b")
        heading.words.erase(heading.words.begin());
    if (heading.words.size() > 1 && heading.words.back().size() == 1 && heading.words.back() >= "a" &&
        heading.words.back() <= "f") {
        heading.number = heading.words.back().front() - 'a' + 1;
        heading.words.pop_back();
    }
    // The # of "Item #2" counts nothing.
    if (heading.number && heading.words.size() > 1 && text.find('#') < text.find_first_of("0123456789"))
        std::erase(heading.words, "#");
    return heading;
}

/// "requireditem" as two words. Nothing unless all of it is known; short words would turn up by chance.
std::vector<std::string> wordsRunTogether(std::string_view text)
{
    constexpr std::size_t shortest = 4;
    for (std::size_t length = text.size(); length > 1; --length) {
        const std::string_view first = text.substr(0, length);
        if (!wordOf(first) ||
            (length < shortest && first != "id" && first != "qty" && first != "max" && first != "num"))
            continue;
        std::vector<std::string> words = wordsRunTogether(text.substr(length));
        if (length == text.size() || !words.empty()) {
            words.emplace(words.begin(), first);
            return words;
        }
    }
    return {};
}

/// For a heading whose words neither spaces nor capitals set apart.
void separateWords(Heading& heading)
{
    std::vector<std::string> words;
    for (const std::string& word : heading.words) {
        const std::vector<std::string> parts = wordOf(word) ? std::vector{word} : wordsRunTogether(word);
        if (parts.empty())
            return;
        words.insert(words.end(), parts.begin(), parts.end());
    }
    heading.words = std::move(words);
}

void compose(Heading& heading)
{
    std::vector<Word> words;
    for (const std::string& text : heading.words) {
        const std::optional<Word> word = wordOf(text);
        if (!word)
            return;
        words.push_back(*word);
    }
    const auto has = [&](Word word) { return std::ranges::count(words, word) > 0; };
    const bool isOutput = has(Word::Output) || has(Word::ByProduct);
    using enum Meaning;
    if (has(Word::Time) ||
        (!has(Word::Output) && !has(Word::Count) &&
         (heading.has("second") || heading.has("sec") || heading.has("minute") || heading.has("hour")))) {
        heading.meaning = Duration;
        heading.timeUnit = has(Word::Minutes) || (heading.has("min") && heading.words.front() != "min") ? Role::Minutes
                           : has(Word::Hours)                                                           ? Role::Hours
                           : has(Word::Milliseconds) ? Role::Milliseconds
                                                     : Role::Seconds;
    } else if (std::ranges::any_of(
                   heading.words,
                   [](const std::string& word) { return wordOf(word) >= Word::Seconds && word != "s"; }) ||
               (heading.has("min") && !has(Word::Count))) {
        // A rate, such as "Output/min".
    } else if (has(Word::Chance)) {
        heading.meaning = Chance;
    } else if (has(Word::Max)) {
        heading.meaning = has(Word::Count) || isOutput ? MaxCount : Unknown;
    } else if (has(Word::Count)) {
        heading.meaning = has(Word::Tool)         ? Unknown
                          : isOutput              ? OutputCount
                          : has(Word::Ingredient) ? IngredientCount
                                                  : Count;
    } else if (has(Word::Tool)) {
        heading.meaning = Tool;
    } else if (isOutput) {
        heading.meaning = has(Word::Ingredient)                       ? Unknown
                          : has(Word::ByProduct) || heading.has("by") ? ByProduct
                                                                      : Output;
    } else if (has(Word::Ingredient)) {
        heading.meaning = Ingredient;
    }
}

} // namespace

bool Heading::has(std::string_view word) const
{
    return std::ranges::count(words, word) > 0;
}

Heading headingOf(std::string_view text)
{
    constexpr std::size_t longest = 200;
    Heading heading = splitHeading(text.size() > longest ? "" : text);
    if (const Phrases* whole = wholeHeading(join(heading.words, ""))) {
        heading.meaning = whole->meaning;
        heading.field = whole->field;
    } else {
        if (const QString written = QString::fromUtf8(text); written.isUpper() || written.isLower())
            separateWords(heading);
        compose(heading);
    }
    if (text == "---")
        heading.meaning = Meaning::Id;
    // A remark in brackets, or the struct around a member, may hide a usual heading.
    const std::size_t bracket = text.find_first_of("([");
    const std::size_t dot = text.rfind('.');
    if (heading.meaning != Meaning::Unknown || heading.words.empty())
        return heading;
    if (bracket != std::string_view::npos && bracket > 0) {
        const Heading bare = headingOf(text.substr(0, bracket));
        // "Time (ticks)" is in a unit that only the game knows.
        return bare.meaning == Meaning::Duration ? heading : bare;
    }
    return dot != std::string_view::npos && dot + 1 < text.size() && text.find(' ') == std::string_view::npos
               ? headingOf(text.substr(dot + 1))
               : heading;
}

bool namesItems(Meaning meaning)
{
    return meaning >= Meaning::Item && meaning <= Meaning::Tool;
}

bool isComment(std::string_view firstCell)
{
    const bool isNumbered = firstCell.size() > 1 && firstCell[1] >= '0' && firstCell[1] <= '9';
    return (firstCell.starts_with('#') && firstCell.size() > 1 && !isNumbered && !isSheetError(firstCell)) ||
           firstCell.starts_with("//") || firstCell.starts_with("```") || firstCell.starts_with("==") ||
           firstCell.starts_with("-- ") || firstCell.starts_with("--- ");
}

} // namespace craftwright::importers
