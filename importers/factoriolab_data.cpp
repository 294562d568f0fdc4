#include "importers/factoriolab_data.h"

#include "engine/storage/json_document.h"

namespace craftwright::importers::factoriolab {
namespace {

using storage::JsonNode;

/// FactorioLab takes "5", "1/3" and "1 1/2" wherever it takes a number.
std::optional<double> parseRational(std::string_view text)
{
    const auto parts = split(trimmed(text), '/');
    if (parts.size() != 2)
        return parseNumber(trimmed(text));
    const std::string_view above = trimmed(parts[0]);
    const auto space = above.find(' ');
    const bool isMixed = space != std::string_view::npos;
    const auto whole = isMixed ? parseNumber(above.substr(0, space)) : 0.0;
    const auto numerator = parseNumber(isMixed ? trimmed(above.substr(space)) : above);
    const auto denominator = parseNumber(trimmed(parts[1]));
    if (!whole || !numerator || !denominator || *denominator <= 0 || (isMixed && above.find('-') != std::string::npos))
        return std::nullopt;
    return *whole + *numerator / *denominator;
}

/// Reads on after a fault, which keeps its steps plain, and remembers the first.
class DataReader {
public:
    DataReader(DataSet& data, std::string file, bool withProgression)
        : m_data(data), m_file(std::move(file)), m_withProgression(withProgression)
    {
    }

    std::optional<Failure> read(const JsonNode& root)
    {
        if (!root["items"]->isList() || !root["recipes"]->isList() || root->find("format")) {
            return Failure{root->find("format")
                               ? "this is a Craftwright project, not FactorioLab data; open it instead"
                               : R"(this is not FactorioLab data, which has the lists "items" and "recipes")",
                           m_file, root.line()};
        }
        for (const JsonNode& node : root["items"].elements())
            readItem(node);
        for (const JsonNode& node : root["recipes"].elements())
            readRecipe(node);
        m_subject.clear();
        for (const std::string& id : texts(root["defaults"]["excludedRecipes"], "excludedRecipes"))
            m_data.excludedRecipes.insert(id);
        return m_failure;
    }

private:
    void readItem(const JsonNode& node)
    {
        SourceItem item{readEntry(node, "item")};
        item.stack = number(node["stack"], "stack");
        item.isTechnology = !node["technology"]->isNull();
        if (const std::string spent = text(node["fuel"]["result"], "a fuel's result"); !spent.empty())
            m_data.spentFuels.insert(spent);
        // Older data sets call a machine a factory.
        const JsonNode machine = node[node->find("machine") ? "machine" : "factory"];
        item.isMachine = !machine->isNull();
        if (item.isMachine && expect(machine->isMap(), machine, "machine", "an object"))
            item.speed = number(machine["speed"], "speed");
        if (m_withProgression)
            readProgression(item, node, machine);
        store(m_data.items, std::move(item));
    }

    void readProgression(SourceItem& item, const JsonNode& node, const JsonNode& machine)
    {
        item.prerequisites = texts(node["technology"]["prerequisites"], "prerequisites");
        for (const char* key : {"unlockedRecipes", "recipeUnlock"})
            std::ranges::move(texts(node["technology"][key], key), std::back_inserter(item.unlockedRecipes));
        item.fuelCategory = text(node["fuel"]["category"], "a fuel's category");
        item.fuelValue = number(node["fuel"]["value"], "a fuel's value").value_or(0);
        if (machine["type"]->text() != "burner")
            return;
        for (const std::string& category : texts(machine["fuelCategories"], "fuelCategories"))
            item.burnedCategories.insert(category);
        item.burnedItem = text(machine["fuel"], "a machine's fuel");
        item.usage = number(machine["usage"], "usage").value_or(0);
    }

    void readRecipe(const JsonNode& node)
    {
        SourceRecipe recipe{readEntry(node, "recipe")};
        const std::vector<std::string> flags = texts(node["flags"], "flags");
        const auto is = [&](std::string_view key, std::string_view flag) {
            expect(node[key]->isNull() || node[key]->isFlag(), node[key], key, "true or false");
            return node[key]->flag() || std::ranges::find(flags, flag) != flags.end();
        };
        const bool isTechnology = is("isTechnology", "technology");
        if (isTechnology ? !m_withProgression : is("isBurn", "burn")) {
            ++(isTechnology ? m_data.technologies : m_data.burnRecipes);
            for (const auto& [spent, amount] : isTechnology ? decltype(node.members())() : node["out"].members())
                m_data.spentFuels.insert(std::string(spent));
            return;
        }
        expect(!node["time"]->isNull(), node["time"], "time", "a number");
        recipe.time = number(node["time"], "time").value_or(0);
        recipe.grows = is("isGrow", "grow");
        recipe.extracts = is("isMining", "mining") || recipe.grows;
        recipe.row = number(node["row"], "row");
        recipe.in = amounts(node["in"], "in");
        recipe.out = amounts(node["out"], "out");
        recipe.producers = texts(node["producers"], "producers");
        if (m_withProgression) {
            recipe.isLocked = is("isLocked", "locked");
            recipe.unlockedBy = text(node["unlockedBy"], "unlockedBy");
            recipe.units = number(node["count"], "count");
        }
        store(isTechnology ? m_data.research : m_data.recipes, std::move(recipe));
    }

    Entry readEntry(const JsonNode& node, const std::string& kind)
    {
        m_subject.clear();
        if (expect(node->isMap(), node, "each " + kind, "an object"))
            expect(!node["id"]->text().empty(), node["id"], "the id of each " + kind, "text");
        m_subject = kind + " " + inQuotes(node["id"]->text()) + ": ";
        return {
            node["id"]->text(), text(node["name"], "name"), text(node["category"], "category"), {m_file, node.line()}};
    }

    template <class T>
    void store(std::map<std::string, T>& entries, T entry)
    {
        const auto earlier = entries.find(entry.id);
        entry.isRepeated = earlier != entries.end() && earlier->second.place.file == m_file;
        const std::string id = entry.id;
        entries[id] = std::move(entry);
    }

    Amounts amounts(const JsonNode& node, const std::string& key)
    {
        expect(node->isNull() || node->isMap(), node, key, "an object of amounts by item");
        Amounts found;
        for (const auto& [item, amount] : node.members()) {
            const std::string what = "the amount of " + inQuotes(item);
            expect(!amount->isNull(), amount, what, "a number");
            if (const double count = number(amount, what).value_or(0); count > 0)
                found.emplace_back(item, count);
            else
                ++m_data.zeroAmounts;
        }
        return found;
    }

    std::optional<double> number(const JsonNode& node, std::string_view what)
    {
        if (node->isNull())
            return std::nullopt;
        const auto read = node->isNumber() ? node->number() : parseRational(node->text());
        expect(read && *read >= 0, node, what, R"(a number from 0, such as 2, "0.5" or "1/3")");
        return read;
    }

    std::string text(const JsonNode& node, std::string_view what)
    {
        expect(node->isNull() || node->isText(), node, what, "text");
        return node->text();
    }

    std::vector<std::string> texts(const JsonNode& node, const std::string& what)
    {
        expect(node->isNull() || node->isList(), node, what, "a list");
        std::vector<std::string> found;
        for (const JsonNode& element : node.elements()) {
            expect(!element->text().empty(), element, "each of the " + what, "text");
            found.push_back(element->text());
        }
        return found;
    }

    bool expect(bool holds, const JsonNode& node, std::string_view what, std::string_view wanted)
    {
        if (!holds && !m_failure) {
            m_failure = {m_subject + std::string(what) + " must be " + std::string(wanted) +
                             (node->isNull() ? ", but it is missing" : ", not " + node->describe()),
                         m_file, node.line()};
        }
        return holds;
    }

    DataSet& m_data;
    std::string m_file;
    bool m_withProgression;
    std::string m_subject;
    std::optional<Failure> m_failure;
};

} // namespace

std::string tagPart(std::string_view text)
{
    std::string part(trimmed(text));
    for (char& c : part) {
        if (c != ' ' && !isValidTag({&c, 1}))
            c = '_';
    }
    return part.empty() ? "_" : part;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many)
{
    return std::to_string(count) + " " + std::string(count == 1 ? one : many);
}

Result<DataSet> readDataSet(const QStringList& files, bool withProgression)
{
    DataSet data;
    for (const QString& file : files) {
        const auto document = storage::readJsonDocument(file);
        if (!document)
            return document.error();
        if (const auto failure = DataReader(data, file.toStdString(), withProgression).read(document->root()))
            return *failure;
    }
    return data;
}

} // namespace craftwright::importers::factoriolab
