// The library against the whole catalogue, in the line that anyone would write for their own
// solver.

#include <chessboard/rapidcheck.hpp>

#include "properties/faulty/faulty.hpp"

CHESSBOARD_INVARIANT_TESTS(Library, chessboard::properties::solver_under_test());
