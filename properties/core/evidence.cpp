#include "properties/core/evidence.hpp"

#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <map>
#include <sstream>
#include <string>
#include <unordered_map>

namespace chessboard::properties {
namespace {

constexpr char field_end = '\0';

struct Ledger {
  /// By row, with its fields joined.
  std::unordered_map<std::string, std::uint64_t> counts;
  /// Kept, so that counting allocates nothing.
  std::string row;

  void flush() {
    std::ostringstream text;
    for (const auto& [joined, count] : std::map(counts.begin(), counts.end())) {
      std::istringstream fields(joined);
      for (std::string field; std::getline(fields, field, field_end);) {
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
  std::string& joined = ledger().row;
  joined.clear();
  for (const std::string_view field : row) {
    joined.append(field.substr(0, field.find(field_end))) += field_end;
  }
  ledger().counts[joined] += count;
}

void flush_evidence() { ledger().flush(); }

}  // namespace chessboard::properties
