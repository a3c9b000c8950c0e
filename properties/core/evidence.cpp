#include "properties/core/evidence.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace chessboard::properties {
namespace {

/// Compares a stored row with one that is only views, so that counting allocates nothing.
struct RowOrder {
  using is_transparent = void;
  bool operator()(const auto& a, const auto& b) const {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
  }
};

struct Ledger {
  std::map<std::vector<std::string>, std::uint64_t, RowOrder> counts;

  void flush() {
    std::ostringstream text;
    for (const auto& [row, count] : counts) {
      for (const std::string& field : row) {
        text << std::quoted(field) << '\t';
      }
      text << count << '\n';
    }
    counts.clear();
    if (const char* path = std::getenv("CHESSBOARD_EVIDENCE")) {
      // In one write, so that programs which end together do not interleave.
      std::ofstream(path, std::ios::app) << text.str();
    }
  }
  ~Ledger() { flush(); }
};

Ledger& ledger() {
  static Ledger only;
  return only;
}

}  // namespace

void count_evidence(std::initializer_list<std::string_view> row, std::uint64_t count) {
  auto& counts = ledger().counts;
  const auto found = counts.find(row);
  (found != counts.end() ? found->second : counts[{row.begin(), row.end()}]) += count;
}

void flush_evidence() { ledger().flush(); }

}  // namespace chessboard::properties
