// The words of the solver that the whole layer speaks in.
#pragma once

#include "engine/solver/cycles.h"
#include "engine/solver/linear_programme.h"

namespace craftwright::balance {

using solver::Column;
using solver::cyclesOf;
using solver::Graph;
using solver::LinearProgramme;
using solver::Row;
using solver::unlimited;

} // namespace craftwright::balance
