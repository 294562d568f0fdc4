// What a FactorioLab data set says, with its own ids.
#pragma once

#include "importers/record_merger.h"

#include <set>

namespace craftwright::importers::factoriolab {

inline constexpr std::string_view sourceFaultCode = "incomplete-source";

struct Entry {
    std::string id;
    std::string name;
    std::string category;
    SourcePlace place;
    /// An earlier entry of the same file has this id.
    bool isRepeated = false;
};

struct SourceItem : Entry {
    std::optional<double> stack;
    bool isTechnology = false;
    bool isMachine = false;
    std::optional<double> speed;
    // Of a technology.
    std::vector<std::string> prerequisites;
    std::vector<std::string> unlockedRecipes;
    /// Of a fuel: its category, and the megajoules in one.
    std::string fuelCategory;
    double fuelValue = 0;
    /// Of a burner: the categories that it takes, or its one fuel, and its kilowatts.
    std::set<std::string> burnedCategories;
    std::string burnedItem;
    double usage = 0;

    /// Fluids have no stack.
    bool isSolid() const { return stack.has_value(); }
};

using Amounts = std::vector<std::pair<std::string, double>>;

struct SourceRecipe : Entry {
    double time = 0;
    std::optional<double> row;
    Amounts in;
    Amounts out;
    std::vector<std::string> producers;
    /// It mines, pumps or grows.
    bool extracts = false;
    bool grows = false;
    /// Some technology is needed, which older files name here.
    bool isLocked = false;
    std::string unlockedBy;
    // Of research: how many units of it there are, and the technologies that it gives.
    std::optional<double> units;
    std::vector<std::string> teaches;
};

struct DataSet {
    /// By id. A later entry replaces an earlier one.
    std::map<std::string, SourceItem> items;
    std::map<std::string, SourceRecipe> recipes;
    std::map<std::string, SourceRecipe> research;
    /// What is left of a fuel once it is burnt.
    std::set<std::string> spentFuels;
    /// The recipes that the source leaves out of plans by default.
    std::set<std::string> excludedRecipes;
    std::size_t technologies = 0;
    std::size_t burnRecipes = 0;
    std::size_t zeroAmounts = 0;
};

/// Reads the files as one data set, without fuel-burn recipes and zero amounts.
/// What only a progression needs is read, and checked, only `withProgression`.
Result<DataSet> readDataSet(const QStringList& files, bool withProgression);

/// As one name between the dots of a tag.
std::string tagPart(std::string_view text);
/// "1 fuel", "3 fuels".
std::string counted(std::size_t count, std::string_view one, std::string_view many);

} // namespace craftwright::importers::factoriolab
