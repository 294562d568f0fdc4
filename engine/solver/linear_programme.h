// The least cost over columns that are not negative, by GLPK's simplex. After a change, solving goes on from the last
// solution. A programme belongs to the thread that made it.
//
// GLPK ends the program when its numbers go wrong. That is caught here: all of the thread's programmes then fail, and
// later ones work again.
#pragma once

#include "engine/model/base/quantities.h"

#include <limits>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

struct glp_prob;

namespace craftwright::solver {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

enum class Row : std::uint32_t {};
enum class Column : std::uint32_t {};

class LinearProgramme {
public:
    struct Entry {
        Row row{};
        double factor = 0;
    };
    enum class Outcome { Optimal, Infeasible, Failed };
    enum class Method {
        /// Suits a programme whose costs are not negative, also after its limits have changed.
        Dual,
        /// Suits one whose costs have changed.
        Primal,
        /// Dual, with less tolerance.
        Strict,
        /// In rational numbers: slow, but without rounding.
        Exact,
    };

    LinearProgramme();
    LinearProgramme(const LinearProgramme&) = delete;
    LinearProgramme& operator=(const LinearProgramme&) = delete;
    ~LinearProgramme();

    Row addRow(Interval limits, std::span<const std::pair<Column, double>> entries = {});
    /// No row may come twice.
    Column addColumn(std::span<const Entry> entries, double cost = 0);
    void limit(Row row, Interval limits);
    void limit(Column column, double most) { limit(column, {0, most}); }
    void limit(Column column, Interval limits);
    void setCost(Column column, double cost);

    Outcome solve(Method method, const std::stop_token& stop);
    /// Forgets the last solution.
    void restart();
    /// From now on only solutions as good as the last are allowed, so that other costs can choose among them.
    void keepOptimal();
    double value(Column column) const;
    double cost() const;

    void makeWhole(Column column);
    struct WholeSearch {
        int mostBranches = 0;
        /// It ends at a solution that is within this share of the least.
        double gap = 0;
        /// If set, it branches on the whole columns in the order they were made so: first downwards on so many of them,
        /// and first upwards on the rest. It then goes on past its limit for a while, until it has any solution.
        std::optional<std::size_t> firstDownwards;
    };
    struct WholeSolution {
        /// Of the whole columns, in the order they were made so.
        std::vector<double> values;
        /// Otherwise the search ended at its limit.
        bool isLeast = false;
        double cost = 0;
    };
    /// Goes on from an optimal solution to the best one in which the whole columns are whole numbers. Nothing if it
    /// found none.
    std::optional<WholeSolution> solveWhole(const WholeSearch& search, const std::stop_token& stop);
    /// Of any column, in the last whole solution.
    double wholeValue(Column column) const;
    /// A measure of all its solving that is the same on any machine: steps times size.
    std::int64_t work() const;

    // For using it as a system of equations, without solving.
    /// The row is held at its lower limit, by that column.
    void meetWith(Row row, Column column);
    /// How the columns change for each unit by which that limit is raised.
    std::vector<std::pair<Column, double>> responseTo(Row row) const;

    /// In the CPLEX LP format, as glpsol reads it.
    bool write(const std::string& file) const;

private:
    /// Null once it has failed.
    glp_prob* problem() const;

    /// GLPK frees all of a thread's problems after a fault, which ends their generation.
    unsigned m_generation;
    glp_prob* m_problem;
    /// It was given a number that is not finite.
    bool m_isSpoilt = false;
    std::vector<Column> m_whole;
    int m_rows = 0;
    int m_columns = 0;
    int m_branches = 0;
    bool m_isScaled = false;
};

} // namespace craftwright::solver
