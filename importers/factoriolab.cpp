#include "importers/factoriolab.h"

#include "engine/storage/files.h"
#include "importers/factoriolab_progression.h"
#include "importers/factoriolab_starters.h"

#include <cmath>

namespace craftwright::importers {
namespace {

using namespace factoriolab;

/// "assembling-machine-1+2+3+foundry": a producer leaves out what it shares with the last, up to its final dash.
std::string nameOfSet(const std::set<std::string>& producers)
{
    std::string name;
    std::string_view stem;
    for (const std::string& producer : producers) {
        const std::string_view ownStem = std::string_view(producer).substr(0, producer.rfind('-') + 1);
        name += (name.empty() ? "" : "+") + producer.substr(ownStem == stem ? stem.size() : 0);
        stem = ownStem;
    }
    return tagPart(name);
}

Value textOrNull(const std::string& text)
{
    return text.empty() ? Value() : Value(text);
}

class Conversion {
public:
    Conversion(DataSet data, const Project& into, const ImportOptions& options)
        : m_data(std::move(data)), m_merger(into, options)
    {
        if (options.withProgression)
            m_progression.emplace(m_data, m_merger);
    }

    ImportPlan plan()
    {
        for (const auto& [id, recipe] : m_data.recipes)
            noteUses(recipe);
        std::set<std::string> unmade;
        std::ranges::set_difference(m_used, m_made, std::inserter(unmade, unmade.end()));
        std::ranges::copy_if(m_used, std::inserter(unmade, unmade.end()), [this](const std::string& item) {
            return m_progression && m_progression->isGathered(item);
        });
        m_starters = startersOf(m_data, unmade);
        for (const auto& [id, item] : m_data.items) {
            if (!item.isTechnology || m_used.contains(id))
                addItem(item);
        }
        for (const auto& [id, recipe] : m_data.recipes)
            addRecipe(recipe);
        for (const auto& [id, item] : m_data.items) {
            if (item.isMachine || m_stationTags.contains(id))
                addStation(item);
        }
        if (m_progression)
            m_progression->finish();
        addNotes();
        return m_merger.finish();
    }

private:
    void noteUses(const SourceRecipe& recipe)
    {
        const auto mention = [&](const std::string& id) {
            m_used.insert(id);
            if (m_data.items.try_emplace(id, SourceItem{{.id = id, .place = recipe.place}}).second) {
                m_merger.warn(sourceFaultCode, RecordKind::Item, id, recipe.place,
                              "the recipe " + inQuotes(recipe.id) + " names it but the items lack it, so it is added");
            }
        };
        for (const Amounts* amounts : {&recipe.in, &recipe.out}) {
            for (const auto& [id, count] : *amounts) {
                mention(id);
                if (count != std::floor(count))
                    m_divisible.insert(id);
                if (amounts == &recipe.out)
                    m_made.insert(id);
            }
        }
        std::ranges::for_each(recipe.producers, mention);
    }

    IncomingRecord start(RecordKind kind, const Entry& entry)
    {
        const std::string& id = m_merger.idFor(kind, entry.id, entry.place);
        if (entry.isRepeated && kind != RecordKind::Station)
            m_merger.warn(sourceFaultCode, kind, id, entry.place, "the file has it twice, and this last one is used");
        return {kind, id, {{"name", textOrNull(entry.name)}}, entry.category, entry.place};
    }

    /// Tags are added to those that a record has, since the team may have given it others.
    template <class T>
    void addTags(IncomingRecord& record, const std::vector<std::string>& added) const
    {
        const auto* known = static_cast<const T*>(m_merger.existing(T::kind, record.id));
        Value::List tags;
        NameMap<bool> seen;
        for (const Tag& tag : known ? known->tags : std::vector<Tag>()) {
            seen.insert(tag.text(), true);
            tags.emplace_back(tag.text());
        }
        std::ranges::copy_if(added, std::back_inserter(tags), [&](const auto& tag) { return seen.insert(tag, true); });
        record.fields.push_back({"tags", std::move(tags)});
    }

    /// The game has a way to it that is not imported.
    void markHandedOut(IncomingRecord& record) const
    {
        const Record* known = m_merger.existing(RecordKind::Item, record.id);
        std::vector<std::string> allowed = known ? known->allow : std::vector<std::string>();
        if (std::ranges::count(allowed, "unreachable") == 0)
            allowed.emplace_back("unreachable");
        record.fields.push_back({"allow", Value::List(allowed.begin(), allowed.end())});
    }

    void addItem(const SourceItem& item)
    {
        IncomingRecord record = start(RecordKind::Item, item);
        std::vector<std::string> tags = m_progression ? m_progression->tagsOf(item) : std::vector<std::string>();
        if (!item.category.empty())
            tags.insert(tags.begin(), "Item." + tagPart(item.category));
        if (!tags.empty())
            addTags<Item>(record, tags);
        if (m_progression)
            m_progression->extendItem(record, item);
        if (item.stack.value_or(0) >= 1)
            record.fields.push_back({"stack", std::floor(*item.stack)});
        if (m_divisible.contains(item.id))
            record.fields.push_back({"divisible", true});
        const bool isSpentFuel = !m_made.contains(item.id) && m_data.spentFuels.contains(item.id);
        record.fields.push_back({"raw", !m_made.contains(item.id) && !isSpentFuel});
        m_spentFuels += isSpentFuel ? 1 : 0;
        if (isSpentFuel || m_starters.contains(item.id))
            markHandedOut(record);
        m_merger.merge(std::move(record));
    }

    Value linesOf(const Amounts& amounts, const SourcePlace& place)
    {
        Value::List lines;
        for (const auto& [item, count] : amounts)
            lines.emplace_back(Value::Map{{"item", m_merger.idFor(RecordKind::Item, item, place)}, {"count", count}});
        return lines;
    }

    void addRecipe(const SourceRecipe& recipe)
    {
        IncomingRecord record = start(RecordKind::Recipe, recipe);
        const std::set<std::string> producers(recipe.producers.begin(), recipe.producers.end());
        const std::string stationTag = producers.empty() ? "" : tagOf(producers);
        const bool worksByHand = producers.empty() || (m_progression && m_progression->worksByHand(recipe));
        record.fields.insert(
            record.fields.end(),
            {{"category", recipe.category.empty() ? Value() : Value("Category." + tagPart(recipe.category))},
             {"sort_order", std::floor(recipe.row.value_or(0))},
             {"ingredients", linesOf(recipe.in, recipe.place)},
             {"outputs", linesOf(recipe.out, recipe.place)},
             {"duration", recipe.time},
             {"extracts", recipe.extracts},
             {"optional", m_data.excludedRecipes.contains(recipe.id)},
             {"station_tags", worksByHand ? Value::List() : Value::List{stationTag}}});
        if (m_progression)
            m_progression->extendRecipe(record, recipe, stationTag);
        if (recipe.out.empty() && recipe.teaches.empty()) {
            record.fields.push_back({"draft", true});
            m_merger.warn(sourceFaultCode, RecordKind::Recipe, record.id, recipe.place,
                          "it makes nothing, so it is a draft");
        }
        m_merger.merge(std::move(record));
    }

    const std::string& tagOf(const std::set<std::string>& producers)
    {
        std::string& tag = m_tagsOfSets[producers];
        if (!tag.empty())
            return tag;
        constexpr qsizetype longestName = 120;
        const QString name = QString::fromStdString(nameOfSet(producers));
        tag = "Station." + name.toStdString();
        if (name.size() > longestName || !m_takenTags.insert(tag, true)) {
            const std::vector<std::string> all(producers.begin(), producers.end());
            tag =
                "Station." + name.left(longestName).toStdString() + '+' + storage::sha256(join(all, "\n")).substr(0, 8);
        }
        for (const std::string& producer : producers)
            m_stationTags[producer].push_back(tag);
        return tag;
    }

    void addStation(const SourceItem& machine)
    {
        IncomingRecord record = start(RecordKind::Station, machine);
        record.category.clear();
        std::vector<std::string>& tags = m_stationTags[machine.id];
        std::ranges::sort(tags);
        addTags<Station>(record, tags);
        record.fields.push_back({"speed", machine.speed.value_or(0) > 0 ? *machine.speed : 1});
        if (m_progression)
            m_progression->extendStation(record, machine);
        m_merger.merge(std::move(record));
    }

    void addNotes()
    {
        if (m_progression && m_data.burnRecipes > 0) {
            m_merger.note("Left out " + counted(m_data.burnRecipes, "fuel-burn recipe", "fuel-burn recipes") + '.');
        } else if (m_data.technologies + m_data.burnRecipes > 0) {
            m_merger.note("Left out " + counted(m_data.technologies, "technology", "technologies") + " and " +
                          counted(m_data.burnRecipes, "fuel-burn recipe", "fuel-burn recipes") + ".");
        }
        if (m_spentFuels > 0)
            m_merger.note("What burning leaves is not imported, so " +
                          counted(m_spentFuels, "spent fuel has", "spent fuels have") + " no cost.");
        if (!m_starters.empty()) {
            m_merger.note("Took the game to hand out the first of " +
                          counted(m_starters.size(), "item that is", "items that are") +
                          " made only in a loop, such as " + *m_starters.begin() + '.');
        }
        const auto isImported = [this](const std::string& id) { return m_data.recipes.contains(id); };
        if (const auto optional = std::ranges::count_if(m_data.excludedRecipes, isImported); optional > 0) {
            m_merger.note("Marked as optional " + counted(static_cast<std::size_t>(optional), "recipe", "recipes") +
                          " that the source excludes; a plan can leave those out.");
        }
        if (m_data.zeroAmounts > 0)
            m_merger.note("Dropped " + counted(m_data.zeroAmounts, "amount", "amounts") + " of zero.");
        if (!m_divisible.empty())
            m_merger.note("Marked as divisible " + counted(m_divisible.size(), "item that comes", "items that come") +
                          " in fractions.");
    }

    DataSet m_data;
    RecordMerger m_merger;
    std::optional<Progression> m_progression;
    std::set<std::string> m_used;
    std::set<std::string> m_made;
    std::set<std::string> m_starters;
    std::size_t m_spentFuels = 0;
    std::set<std::string> m_divisible;
    std::map<std::set<std::string>, std::string> m_tagsOfSets;
    NameMap<bool> m_takenTags;
    std::map<std::string, std::vector<std::string>> m_stationTags;
};

} // namespace

Result<ImportPlan> planFactorioLabImport(const QStringList& sources, const Project& into, const ImportOptions& options)
{
    auto data = readDataSet(sources, options.withProgression);
    if (!data)
        return data.error();
    return Conversion(std::move(*data), into, options).plan();
}

} // namespace craftwright::importers
