#pragma once

namespace chessboard::properties {

/// For std::visit: one lambda for each kind, so that the compiler names a kind that is missed.
template <class... Lambdas>
struct Cases : Lambdas... {
  using Lambdas::operator()...;
};
template <class... Lambdas>
Cases(Lambdas...) -> Cases<Lambdas...>;

}  // namespace chessboard::properties
