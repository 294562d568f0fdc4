// What lets a player start a FactorioLab game from nothing: research, build costs, fuel, gathering and hand crafting.
#pragma once

#include "importers/factoriolab_data.h"

namespace craftwright::importers::factoriolab {

class Progression {
public:
    /// Makes the data's research into recipes that teach. Both must outlive it.
    Progression(DataSet& data, RecordMerger& merger);

    /// Whether a player gets it by hand.
    bool isGathered(const std::string& item) const { return m_gathered.contains(item); }
    std::vector<std::string> tagsOf(const SourceItem& item) const;
    bool worksByHand(const SourceRecipe& recipe) const;

    // These add their fields to a record.
    void extendItem(IncomingRecord& record, const SourceItem& item) const;
    /// `stationTag` is that of its producers.
    void extendRecipe(IncomingRecord& record, const SourceRecipe& recipe, const std::string& stationTag);
    void extendStation(IncomingRecord& record, const SourceItem& machine);

    /// Adds the books, and the notes on what the source lacks.
    void finish();

private:
    void adoptResearch();
    void findGathered();
    /// Empty if it burns nothing that the data have.
    std::string fuelTagOf(const SourceItem& machine) const;
    Value::List prerequisitesOf(const SourceItem& technology);
    /// Null if the data lack it.
    const SourceItem* technology(const std::string& id) const;
    void addBooks();

    DataSet& m_data;
    RecordMerger& m_merger;
    std::set<std::string> m_made;
    std::set<std::string> m_researched;
    std::map<std::string, Gather> m_gathered;
    std::map<std::string, std::set<std::string>> m_fuelTagsByItem;
    std::size_t m_uncounted = 0;
    std::size_t m_handRecipes = 0;
    std::size_t m_freeMachines = 0;
};

} // namespace craftwright::importers::factoriolab
