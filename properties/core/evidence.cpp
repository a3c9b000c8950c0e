#include "properties/core/evidence.hpp"

#include <cstdlib>
#include <fstream>
#include <functional>
#include <map>
#include <string>

namespace chessboard::properties {
namespace {

template <class Value>
using ByName = std::map<std::string, Value, std::less<>>;

template <class Value>
Value& entry(ByName<Value>& map, std::string_view name) {
  const auto found = map.find(name);
  return found != map.end() ? found->second : map[std::string(name)];
}

struct Ledger {
  ByName<ByName<std::uint64_t>> cases;

  ~Ledger() {
    const char* path = std::getenv("CHESSBOARD_EVIDENCE");
    if (path == nullptr) {
      return;
    }
    std::ofstream file(path, std::ios::app);
    for (const auto& [layer, counts] : cases) {
      for (const auto& [name, count] : counts) {
        // A line at a time, so that programs which end together do not interleave.
        file << layer << '\t' << name << '\t' << count << '\n' << std::flush;
      }
    }
  }
};

}  // namespace

void count_evidence(std::string_view layer, std::string_view name, std::uint64_t cases) {
  static Ledger ledger;
  entry(entry(ledger.cases, layer), name) += cases;
}

}  // namespace chessboard::properties
