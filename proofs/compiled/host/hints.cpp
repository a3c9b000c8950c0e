// What a stand-in for a container may ask of the engine, which has its own version of each. These
// are for native runs, in which there is one input and nothing is opaque.

#include <cstddef>
#include <cstdint>
#include <cstdlib>

// NOLINTBEGIN(misc-use-internal-linkage): the loaded code calls them.
extern "C" {

/// Any number from 0 to `most`. A proof covers each.
std::uint64_t chessboard_prove_choose_up_to(std::uint64_t most) { return most; }

/// At least the largest value that this has on any input that has come this way.
std::uint64_t chessboard_prove_greatest(std::uint64_t value) { return value; }

/// True at least where the engine has lost track of this value.
bool chessboard_prove_is_opaque(std::uint64_t /*value*/) { return false; }

/// If the engine has lost track of one of these bits, it forgets the others too, which is cheaper.
void chessboard_prove_forget(const void* /*bytes*/, std::size_t /*size*/) {}

/// The inputs that come here are undecided.
void chessboard_prove_give_up() { std::abort(); }
}
// NOLINTEND(misc-use-internal-linkage)
