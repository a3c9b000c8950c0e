#pragma once

namespace chessboard {

/// For std::visit: one lambda for each kind, so that the compiler names a kind that is missed.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace chessboard
