#pragma once

// What code that runs on the engine may call. The engine supplies these functions.

extern "C" {

/// Any number from 0 to `limit` - 1. A proof has to hold for each.
int chessboard_prove_choose_below(int limit);

/// Whether the engine has lost track of this condition.
bool chessboard_prove_is_opaque(bool condition);

/// Whether the condition holds on every input that has come this way.
bool chessboard_prove_is_certain(bool condition);

/// While this is on, whatever depends on the input becomes opaque in a sum or a product. That is
/// for arithmetic that would fill all memory with diagrams, and whose result does not matter.
void chessboard_prove_roughly(bool on);
}
