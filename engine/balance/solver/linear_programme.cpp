#include "engine/balance/solver/linear_programme.h"

#include <glpk.h>

#include <cmath>
#include <utility>

namespace craftwright::balance {
namespace {

int boundsType(Interval limits)
{
    if (limits.min == limits.max)
        return GLP_FX;
    if (limits.max == unlimited)
        return limits.min == -unlimited ? GLP_FR : GLP_LO;
    return limits.min == -unlimited ? GLP_UP : GLP_DB;
}

/// GLPK keeps some state for each thread that uses it.
struct ThreadState {
    ThreadState() { glp_term_out(GLP_OFF); }
    ~ThreadState() { glp_free_env(); }
};

} // namespace

LinearProgramme::LinearProgramme() : m_problem(glp_create_prob(), glp_delete_prob)
{
    thread_local const ThreadState state;
    // GLPK will not solve a programme without rows or columns.
    addRow({0, 0});
    limit(addColumn({}), 0);
}

Row LinearProgramme::addRow(Interval limits)
{
    const auto row = static_cast<Row>(glp_add_rows(m_problem.get(), 1));
    limit(row, limits);
    return row;
}

Column LinearProgramme::addColumn(std::span<const Entry> entries, double cost)
{
    // GLPK counts from 1.
    std::vector<int> rows{0};
    std::vector<double> factors{0};
    for (const Entry& entry : entries) {
        rows.push_back(static_cast<int>(entry.row));
        factors.push_back(entry.factor);
    }
    const auto column = static_cast<Column>(glp_add_cols(m_problem.get(), 1));
    glp_set_mat_col(m_problem.get(), static_cast<int>(column), static_cast<int>(entries.size()), rows.data(),
                    factors.data());
    limit(column, unlimited);
    setCost(column, cost);
    m_isScaled = false;
    return column;
}

void LinearProgramme::limit(Row row, Interval limits)
{
    glp_set_row_bnds(m_problem.get(), static_cast<int>(row), boundsType(limits), limits.min, limits.max);
}

void LinearProgramme::limit(Column column, double most)
{
    glp_set_col_bnds(m_problem.get(), static_cast<int>(column), boundsType({0, most}), 0, most);
}

void LinearProgramme::setCost(Column column, double cost)
{
    glp_set_obj_coef(m_problem.get(), static_cast<int>(column), cost);
}

LinearProgramme::Outcome LinearProgramme::solve(Method method, const std::stop_token& stop)
{
    // The simplex pauses at a count of steps, not at a time, so that it finds the same solution on any machine.
    constexpr int stepsBetweenPauses = 2000;
    glp_prob* problem = m_problem.get();
    if (!std::exchange(m_isScaled, true))
        glp_scale_prob(problem, GLP_SF_GM | GLP_SF_EQ | GLP_SF_2N);
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.meth = method == Method::Primal ? GLP_PRIMAL : GLP_DUALP;
    if (method == Method::Strict)
        settings.tol_bnd = 1e-10;
    settings.it_lim = stepsBetweenPauses;
    // Far more steps than any programme needs: past them it is going round in circles.
    int pausesLeft = 5 + (glp_get_num_rows(problem) + glp_get_num_cols(problem)) * 10 / stepsBetweenPauses;
    int error = GLP_EITLIM;
    while (error == GLP_EITLIM && pausesLeft-- > 0 && !stop.stop_requested())
        error = method == Method::Exact ? glp_exact(problem, &settings) : glp_simplex(problem, &settings);
    if (error != 0)
        return Outcome::Failed;
    if (glp_get_status(problem) == GLP_OPT)
        return Outcome::Optimal;
    return glp_get_status(problem) == GLP_NOFEAS ? Outcome::Infeasible : Outcome::Failed;
}

void LinearProgramme::restart()
{
    glp_std_basis(m_problem.get());
}

void LinearProgramme::keepOptimal()
{
    constexpr double noise = 1e-9;
    glp_prob* problem = m_problem.get();
    for (int row = 1; row <= glp_get_num_rows(problem); ++row) {
        if (glp_get_row_stat(problem, row) != GLP_BS && std::abs(glp_get_row_dual(problem, row)) > noise)
            limit(static_cast<Row>(row), {glp_get_row_prim(problem, row), glp_get_row_prim(problem, row)});
    }
    for (int column = 1; column <= glp_get_num_cols(problem); ++column) {
        if (glp_get_col_stat(problem, column) != GLP_BS && glp_get_col_dual(problem, column) > noise)
            limit(static_cast<Column>(column), 0);
    }
}

double LinearProgramme::value(Column column) const
{
    return glp_get_col_prim(m_problem.get(), static_cast<int>(column));
}

void LinearProgramme::meetWith(Row row, Column column)
{
    glp_set_row_stat(m_problem.get(), static_cast<int>(row), GLP_NL);
    glp_set_col_stat(m_problem.get(), static_cast<int>(column), GLP_BS);
}

std::vector<std::pair<Column, double>> LinearProgramme::responseTo(Row row) const
{
    glp_prob* problem = m_problem.get();
    const int rows = glp_get_num_rows(problem);
    std::vector<std::pair<Column, double>> response;
    if (!glp_bf_exists(problem) && glp_factorize(problem) != 0)
        return response;
    std::vector<double> change(static_cast<std::size_t>(rows) + 1);
    change[static_cast<std::size_t>(row)] = -1;
    glp_ftran(problem, change.data());
    for (int place = 1; place <= rows; ++place) {
        const double amount = change[static_cast<std::size_t>(place)];
        if (amount != 0 && glp_get_bhead(problem, place) > rows)
            response.emplace_back(static_cast<Column>(glp_get_bhead(problem, place) - rows), amount);
    }
    return response;
}

bool LinearProgramme::write(const std::string& file) const
{
    return glp_write_lp(m_problem.get(), nullptr, file.c_str()) == 0;
}

} // namespace craftwright::balance
