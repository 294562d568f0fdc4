// What a FactorioLab data set says, with its own ids.
#pragma once

#include "importers/record_merger.h"

#include <set>

namespace craftwright::importers::factoriolab {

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
};

struct DataSet {
    /// By id. A later entry replaces an earlier one.
    std::map<std::string, SourceItem> items;
    std::map<std::string, SourceRecipe> recipes;
    /// What is left of a fuel once it is burnt.
    std::set<std::string> spentFuels;
    /// The recipes that the source leaves out of plans by default.
    std::set<std::string> excludedRecipes;
    std::size_t technologies = 0;
    std::size_t burnRecipes = 0;
    std::size_t zeroAmounts = 0;
};

/// Reads the files as one data set, without technologies, fuel-burn recipes and zero amounts.
Result<DataSet> readDataSet(const QStringList& files);

} // namespace craftwright::importers::factoriolab
