#pragma once

// What code that runs on the engine may call. The engine supplies these functions.

namespace chessboard::compiled {

/// What the engine makes opaque, so that it does not fill all memory with diagrams.
enum class Forget : unsigned char {
  nothing,
  sums,     ///< Whatever depends on the input, in a sum or a product.
  guesses,  ///< Whatever is loaded and depends on the way that an opaque condition went.
};

}  // namespace chessboard::compiled

extern "C" {

/// Any number from 0 to `limit` - 1. A proof has to hold for each.
int chessboard_prove_choose_below(int limit);

/// Whether the engine has lost track of this condition.
bool chessboard_prove_is_opaque(bool condition);

/// Whether the condition holds on every input that has come this way.
bool chessboard_prove_is_certain(bool condition);

/// Holds until the next call.
void chessboard_prove_forget(chessboard::compiled::Forget what);
}
