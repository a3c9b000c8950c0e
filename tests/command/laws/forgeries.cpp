// `check` has a search of its own for nearest claims, so here the library's search judges those.

#include <algorithm>
#include <vector>

#include "format.hpp"
#include "invoke.hpp"
#include "laws.hpp"
#include "properties/generators/neighbours.hpp"
#include "properties/generators/tamper.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/plain_checker.hpp"
#include "properties/self_tests/library.hpp"

namespace chessboard::command_laws {
namespace {

using namespace properties;

/// Every value inside it, however deep.
void add_values(Json& json, std::vector<Json*>& values) {
  for (Json& value : json) {
    values.push_back(&value);
    if (value.is_structured()) {
      add_values(value, values);
    }
  }
}

class Trial {
 public:
  explicit Trial(const Puzzle& puzzle) : puzzle_(&puzzle), choices_(laws::choices_for(puzzle)) {}

  Outcome run() {
    const Json honest = puzzle_->nearest ? forge_nearest_claims() : forge_answers();
    forge_rules(honest);
    forge_counts(honest);
    spoil_the_form(honest);
    return together(outcomes_);
  }

 private:
  void expect(Exit wanted, const std::string& certificate, const Words& flags = {}) {
    const auto [exit, text] = check_command(*puzzle_, certificate, flags);
    constexpr std::array words{"\naccepted: ", "\nrejected: ", "chessboard: "};
    if (exit != wanted ||
        text.find(words.at(static_cast<std::size_t>(wanted))) == std::string::npos) {
      std::string command = "check";
      std::ranges::for_each(flags, [&](const std::string& flag) { command += ' ' + flag; });
      outcomes_.push_back(broken(command, " exits ", static_cast<int>(exit), ", not ",
                                 static_cast<int>(wanted), ", on this\n",
                                 certificate.substr(0, 1000), '\n', text.substr(0, 1000)));
    }
  }

  void expect_verdict(bool is_so, Json certificate, const Words& flags = {}) {
    std::vector<Json*> values;
    add_values(certificate, values);
    const auto is_too_large = [](const Json* value) {
      return value->is_number_unsigned() && value->get<std::uint64_t>() >> 53U != 0;
    };
    const Json parts = certificate.value("/obstruction/parts"_json_pointer, Json::array());
    const bool malformed = std::ranges::any_of(values, is_too_large) ||
                           std::count(parts.begin(), parts.end(), Json::array()) != 0;
    const Exit verdict = is_so ? Exit::answered : Exit::fault_found;
    expect(malformed ? Exit::bad_input : verdict, certificate.dump(choices_.coin() ? -1 : 1),
           flags);
  }

  Json forge_answers() {
    const auto& [board, rules, nearest] = *puzzle_;
    const Answer honest = solve(board, rules);
    expect_verdict(true, certificate_of(*puzzle_, honest), {"--optimal"});
    for (int left = 6; left > 0; --left) {
      const Answer claim = tampered(choices_, *puzzle_, honest);
      expect_verdict(is_true(board, rules, claim), certificate_of(*puzzle_, claim));
    }
    return certificate_of(*puzzle_, honest);
  }

  Json forge_nearest_claims() {
    const auto& [board, rules, nearest] = *puzzle_;
    const Nearest best = library().nearest(board, rules);
    const std::vector<Move> swaps = laws::some_swaps(*puzzle_);
    std::vector lists{best.moves, best.moves, swaps, {}};
    lists[1].insert(lists[1].end(), swaps.empty() ? 0 : 2, swaps.empty() ? Move{} : swaps[0]);
    std::vector claims{tampered(choices_, *puzzle_, best), tampered(choices_, *puzzle_, best)};
    for (const std::vector<Move>& moves : lists) {
      const std::uint64_t wrong = wrong_cells(played(board, rules, moves).value());
      claims.push_back({moves, wrong, wrong, true});
      claims.push_back(
          {moves, wrong, choices_.pick(std::array{std::uint64_t{0}, best.wrong_cells}), false});
      claims.push_back({moves, wrong, best.wrong_cells + 1, false});
    }
    for (const Nearest& claim : claims) {
      const bool is_best = interval_of(claim).at_most == interval_of(best).at_most;
      const bool is_so = is_true(board, rules, claim) && (is_best || !claim.exact) &&
                         claim.wrong_cells_at_least <= best.wrong_cells;
      expect_verdict(is_so, certificate_of(*puzzle_, claim));
      if (is_so || claim.exact) {
        expect_verdict(is_so && is_best, certificate_of(*puzzle_, claim), {"--optimal"});
      }
    }
    return certificate_of(*puzzle_, best);
  }

  /// Flags for rules must be those of the certificate, in any order.
  void forge_rules(const Json& honest) {
    const auto rules_of = [](const Puzzle& puzzle) {
      return with_lists_in_order(certificate_of(puzzle, Answer{})).at("rules");
    };
    const auto has_other_rules = [&](const Puzzle& other) {
      return other.board == puzzle_->board && other.rules.target == puzzle_->rules.target;
    };
    std::vector<Puzzle> others = neighbours_of(choices_, *puzzle_, 3, has_other_rules);
    if (puzzle_->rules.moves != Moves::cells) {
      others.push_back({puzzle_->board, puzzle_->rules, !puzzle_->nearest});
    }
    Rules& reordered = others.emplace_back(*puzzle_).rules;
    choices_.shuffle(reordered.pinned_columns);
    for (Pairs* pairs : {&reordered.row_pairs, &reordered.column_pairs}) {
      if (*pairs && !(*pairs)->empty()) {
        (*pairs)->push_back({(*pairs)->front().b, (*pairs)->front().a});
        choices_.shuffle(**pairs);
      }
    }
    for (const Puzzle& other : others) {
      expect_verdict(rules_of(other) == rules_of(*puzzle_), honest, flags_for(other));
    }
    Json about_another_goal = honest;
    about_another_goal["rules"]["target"] = !puzzle_->rules.target;
    expect(Exit::bad_input, about_another_goal.dump());
  }

  void forge_counts(const Json& honest) {
    const auto with = [&](const char* key, const Json& value) {
      Json forged = honest;
      forged[key] = value;
      return forged;
    };
    const std::int64_t swaps = honest.at("swaps");
    for (const std::int64_t other :
         {swaps + 1, swaps + (std::int64_t{1} << choices_.between(1, 52)),
          std::int64_t{swaps < 0 ? 0 : -1}}) {
      expect_verdict(false, with("swaps", other));
    }
    if (swaps < 0) {
      expect_verdict(false, with("moves", R"([{"swap":"rows","a":0,"b":1}])"_json));
    }
    expect(Exit::bad_input, with("format", choices_.pick(std::array{0, 2, 11, 257})).dump());
  }

  void spoil_the_form(const Json& honest) {
    for (int left = 6; left > 0; --left) {
      Json forged = honest;
      std::vector values{&forged};
      add_values(forged, values);
      // Most values of a long certificate are in its lists.
      Json* value = choices_.pick(values);
      if (choices_.coin()) {
        value = &*std::next(forged.begin(), static_cast<long>(choices_.below(forged.size())));
      }
      if (value->is_object() && choices_.coin()) {
        (*value)[choices_.coin() ? "note" : "Format"] = 0;
      } else if (value->is_array() && choices_.coin()) {
        value->push_back("rows");
      } else if (value->is_number() && choices_.coin()) {
        *value = choices_.pick(
            std::array<Json, 3>{0.5, std::int64_t{1} << 53U, -(std::int64_t{1} << 32U)});
      } else {
        *value = choices_.pick(
            std::array<Json, 3>{nullptr, "1", value->is_object() ? Json::array() : Json::object()});
      }
      expect(Exit::bad_input, forged.dump());
    }
    Json lacking = honest;
    lacking.erase(choices_.pick(std::array{"format", "rules", "swaps", "moves"}));
    expect(Exit::bad_input, lacking.dump());
    const std::string text = honest.dump();
    expect(Exit::bad_input,
           choices_.pick(std::array{text + text, text.substr(0, choices_.below(text.size())),
                                    R"({"format":1,)" + text.substr(1)}));
  }

  const Puzzle* puzzle_;
  SeededChoices choices_;
  std::vector<Outcome> outcomes_{held()};
};

}  // namespace

Outcome judges_forgeries(const Puzzle& puzzle) { return Trial(puzzle).run(); }

}  // namespace chessboard::command_laws
