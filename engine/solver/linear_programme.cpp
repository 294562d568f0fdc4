#include "engine/solver/linear_programme.h"

#include <glpk.h>

#include <cmath>
#include <csetjmp>
#include <utility>

namespace craftwright::solver {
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
class ThreadState {
public:
    ThreadState() { silence(); }
    ThreadState(const ThreadState&) = delete;
    ThreadState& operator=(const ThreadState&) = delete;
    ~ThreadState() { glp_free_env(); }

    static ThreadState& current()
    {
        thread_local ThreadState state;
        return state;
    }

    unsigned generation() const { return m_generation; }

    /// False if GLPK gave up. It leaves `work` by a long jump, its only way out, so that must own nothing.
    template <class Work>
    bool survives(const Work& work)
    {
        // NOLINTBEGIN(modernize-avoid-setjmp-longjmp): GLPK is C, through which no exception may pass.
        if (setjmp(m_wayOut) != 0) {
            glp_free_env();
            silence();
            ++m_generation;
            return false;
        }
        glp_error_hook([](void* state) { std::longjmp(static_cast<ThreadState*>(state)->m_wayOut, 1); }, this);
        // NOLINTEND(modernize-avoid-setjmp-longjmp)
        work();
        glp_error_hook(nullptr, nullptr);
        return true;
    }

private:
    static void silence()
    {
        glp_term_out(GLP_OFF);
        glp_term_hook([](void*, const char*) { return 1; }, nullptr);
    }

    std::jmp_buf m_wayOut{};
    unsigned m_generation = 0;
};

/// As GLPK takes a row or a column: counted from 1.
struct SparseLine {
    template <class Entries>
    explicit SparseLine(const Entries& entries)
    {
        for (const auto& [place, factor] : entries) {
            places.push_back(static_cast<int>(place));
            factors.push_back(factor);
            isFinite &= std::isfinite(factor);
        }
    }
    int size() const { return static_cast<int>(places.size()) - 1; }

    std::vector<int> places{0};
    std::vector<double> factors{0};
    bool isFinite = true;
};

struct Branching {
    void guide(glp_tree* tree)
    {
        constexpr int overtime = 10;
        const bool isBranching = glp_ios_reason(tree) == GLP_IBRANCH;
        branches += int{isBranching};
        const bool goesOn = search.firstDownwards && glp_mip_status(glp_ios_get_prob(tree)) != GLP_FEAS;
        if (branches > search.mostBranches * (goesOn ? overtime : 1) || stop.stop_requested()) {
            glp_ios_terminate(tree);
            return;
        }
        for (std::size_t place = 0; isBranching && search.firstDownwards && place < whole.size(); ++place) {
            if (const auto column = static_cast<int>(whole[place]); glp_ios_can_branch(tree, column) != 0) {
                glp_ios_branch_upon(tree, column, place < *search.firstDownwards ? GLP_DN_BRNCH : GLP_UP_BRNCH);
                return;
            }
        }
    }

    const LinearProgramme::WholeSearch& search;
    const std::vector<Column>& whole;
    const std::stop_token& stop;
    int branches = 0;
};

} // namespace

LinearProgramme::LinearProgramme() : m_generation(ThreadState::current().generation()), m_problem(glp_create_prob())
{
    // GLPK will not solve a programme without rows or columns.
    addRow({0, 0});
    limit(addColumn({}), 0);
}

LinearProgramme::~LinearProgramme()
{
    if (m_generation == ThreadState::current().generation())
        glp_delete_prob(m_problem);
}

glp_prob* LinearProgramme::problem() const
{
    return !m_isSpoilt && m_generation == ThreadState::current().generation() ? m_problem : nullptr;
}

Row LinearProgramme::addRow(Interval limits, std::span<const std::pair<Column, double>> entries)
{
    const auto row = static_cast<Row>(++m_rows);
    if (problem())
        glp_add_rows(m_problem, 1);
    if (!entries.empty()) {
        const SparseLine line(entries);
        m_isSpoilt |= !line.isFinite;
        m_isScaled = false;
        if (problem())
            glp_set_mat_row(m_problem, m_rows, line.size(), line.places.data(), line.factors.data());
    }
    limit(row, limits);
    return row;
}

Column LinearProgramme::addColumn(std::span<const Entry> entries, double cost)
{
    const SparseLine line(entries);
    const auto column = static_cast<Column>(++m_columns);
    m_isSpoilt |= !line.isFinite;
    m_isScaled = false;
    if (problem())
        glp_set_mat_col(m_problem, glp_add_cols(m_problem, 1), line.size(), line.places.data(), line.factors.data());
    limit(column, unlimited);
    setCost(column, cost);
    return column;
}

void LinearProgramme::limit(Row row, Interval limits)
{
    if (problem())
        glp_set_row_bnds(m_problem, static_cast<int>(row), boundsType(limits), limits.min, limits.max);
}

void LinearProgramme::limit(Column column, Interval limits)
{
    if (problem())
        glp_set_col_bnds(m_problem, static_cast<int>(column), boundsType(limits), limits.min, limits.max);
}

void LinearProgramme::setCost(Column column, double cost)
{
    m_isSpoilt |= !std::isfinite(cost);
    if (problem())
        glp_set_obj_coef(m_problem, static_cast<int>(column), cost);
}

LinearProgramme::Outcome LinearProgramme::solve(Method method, const std::stop_token& stop)
{
    // The simplex pauses at a count of steps, not at a time, so that it finds the same solution on any machine.
    constexpr int stepsBetweenPauses = 2000;
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.meth = method == Method::Primal ? GLP_PRIMAL : GLP_DUALP;
    if (method == Method::Strict)
        settings.tol_bnd = 1e-10;
    settings.it_lim = stepsBetweenPauses;
    int error = GLP_EITLIM;
    const auto work = [&] {
        if (!std::exchange(m_isScaled, true))
            glp_scale_prob(m_problem, GLP_SF_GM | GLP_SF_EQ | GLP_SF_2N);
        // Far more steps than any programme needs: past them it is going round in circles.
        int pausesLeft = 5 + ((m_rows + m_columns) * 10 / stepsBetweenPauses);
        while (error == GLP_EITLIM && pausesLeft-- > 0 && !stop.stop_requested())
            error = method == Method::Exact ? glp_exact(m_problem, &settings) : glp_simplex(m_problem, &settings);
    };
    if (!problem() || !ThreadState::current().survives(work) || error != 0)
        return Outcome::Failed;
    if (glp_get_status(m_problem) == GLP_OPT)
        return Outcome::Optimal;
    return glp_get_status(m_problem) == GLP_NOFEAS ? Outcome::Infeasible : Outcome::Failed;
}

void LinearProgramme::makeWhole(Column column)
{
    m_whole.push_back(column);
    if (problem())
        glp_set_col_kind(m_problem, static_cast<int>(column), GLP_IV);
}

std::optional<LinearProgramme::WholeSolution> LinearProgramme::solveWhole(const WholeSearch& search,
                                                                          const std::stop_token& stop)
{
    Branching branching{search, m_whole, stop};
    glp_iocp settings;
    glp_init_iocp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.tol_int = 1e-9;
    settings.mip_gap = search.gap;
    settings.cb_info = &branching;
    settings.cb_func = [](glp_tree* tree, void* info) { static_cast<Branching*>(info)->guide(tree); };
    int error = 0;
    if (!problem() || !ThreadState::current().survives([&] { error = glp_intopt(m_problem, &settings); }))
        return std::nullopt;
    m_branches += branching.branches;
    const int status = glp_mip_status(m_problem);
    WholeSolution solution{.isLeast = status == GLP_OPT || error == GLP_EMIPGAP, .cost = glp_mip_obj_val(m_problem)};
    for (const Column column : m_whole)
        solution.values.push_back(glp_mip_col_val(m_problem, static_cast<int>(column)));
    return status == GLP_OPT || status == GLP_FEAS ? std::optional(solution) : std::nullopt;
}

double LinearProgramme::wholeValue(Column column) const
{
    return problem() ? glp_mip_col_val(m_problem, static_cast<int>(column)) : 0;
}

std::int64_t LinearProgramme::work() const
{
    constexpr std::int64_t stepsInBranch = 10;
    return problem() ? (glp_get_it_cnt(m_problem) + stepsInBranch * (m_branches + 5)) * (m_rows + m_columns) : 0;
}

void LinearProgramme::restart()
{
    if (problem())
        glp_std_basis(m_problem);
}

void LinearProgramme::keepOptimal()
{
    constexpr double noise = 1e-9;
    if (!problem())
        return;
    for (int row = 1; row <= m_rows; ++row) {
        if (glp_get_row_stat(m_problem, row) != GLP_BS && std::abs(glp_get_row_dual(m_problem, row)) > noise)
            limit(static_cast<Row>(row), {glp_get_row_prim(m_problem, row), glp_get_row_prim(m_problem, row)});
    }
    for (int column = 1; column <= m_columns; ++column) {
        if (glp_get_col_stat(m_problem, column) != GLP_BS && glp_get_col_dual(m_problem, column) > noise)
            limit(static_cast<Column>(column), 0);
    }
}

double LinearProgramme::value(Column column) const
{
    return problem() ? glp_get_col_prim(m_problem, static_cast<int>(column)) : 0;
}

double LinearProgramme::cost() const
{
    return problem() ? glp_get_obj_val(m_problem) : 0;
}

void LinearProgramme::meetWith(Row row, Column column)
{
    if (!problem())
        return;
    glp_set_row_stat(m_problem, static_cast<int>(row), GLP_NL);
    glp_set_col_stat(m_problem, static_cast<int>(column), GLP_BS);
}

std::vector<std::pair<Column, double>> LinearProgramme::responseTo(Row row) const
{
    std::vector<double> change(static_cast<std::size_t>(m_rows) + 1);
    change[static_cast<std::size_t>(row)] = -1;
    const auto work = [&] {
        if (glp_bf_exists(m_problem) || glp_factorize(m_problem) == 0)
            glp_ftran(m_problem, change.data());
    };
    std::vector<std::pair<Column, double>> response;
    if (!problem() || !ThreadState::current().survives(work) || !glp_bf_exists(m_problem))
        return response;
    for (int place = 1; place <= m_rows; ++place) {
        const double amount = change[static_cast<std::size_t>(place)];
        if (amount != 0 && glp_get_bhead(m_problem, place) > m_rows)
            response.emplace_back(static_cast<Column>(glp_get_bhead(m_problem, place) - m_rows), amount);
    }
    return response;
}

bool LinearProgramme::write(const std::string& file) const
{
    return problem() && glp_write_lp(m_problem, nullptr, file.c_str()) == 0;
}

} // namespace craftwright::solver
