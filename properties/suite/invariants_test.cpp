// The library against the whole catalogue, and its self-tests.

#include "properties/rapidcheck/property.hpp"
#include "properties/self_tests/library.hpp"

namespace chessboard::properties {

const bool registered = add_tests(__FILE__, __LINE__, "Library", checks_under_test());

}  // namespace chessboard::properties
