// The least cost over columns that are not negative, by GLPK's simplex. After a change, solving goes on from the last
// solution. A programme belongs to the thread that made it.
#pragma once

#include "engine/model/base/quantities.h"

#include <limits>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

struct glp_prob;

namespace craftwright::balance {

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

    Row addRow(Interval limits);
    /// No row may come twice.
    Column addColumn(std::span<const Entry> entries, double cost = 0);
    void limit(Row row, Interval limits);
    void limit(Column column, double most);
    void setCost(Column column, double cost);

    Outcome solve(Method method, const std::stop_token& stop);
    /// Forgets the last solution.
    void restart();
    /// From now on only solutions as good as the last are allowed, so that other costs can choose among them.
    void keepOptimal();
    double value(Column column) const;

    // For using it as a system of equations, without solving.
    /// The row is held at its lower limit, by that column.
    void meetWith(Row row, Column column);
    /// How the columns change for each unit by which that limit is raised.
    std::vector<std::pair<Column, double>> responseTo(Row row) const;

    /// In the CPLEX LP format, as glpsol reads it.
    bool write(const std::string& file) const;

private:
    std::unique_ptr<glp_prob, void (*)(glp_prob*)> m_problem;
    bool m_isScaled = false;
};

} // namespace craftwright::balance
