#include "properties/fuzzing/mutator.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "properties/generators/shapes.hpp"

namespace chessboard::properties {
namespace {

constexpr std::uint8_t top_bit = 0x80;

std::uint8_t any_byte(Choices& choices) { return static_cast<std::uint8_t>(choices.below(256)); }

void change_rules(Choices& choices, const FuzzDomain& domain, Recipe& recipe) {
  recipe.family = choices.pick(domain.families);
  recipe.options = any_byte(choices);
  recipe.flags = any_byte(choices);
}

void change_side(Choices& choices, const FuzzDomain& domain, Recipe& recipe) {
  constexpr std::array<std::size_t, 6> word_edges{31, 32, 33, 63, 64, 65};
  const Range range = domain.range_of(recipe.family);
  // Small boards are quick, and face the costly invariants too.
  std::size_t side = choices.between(1, choices.coin() ? 12 : max_short_form_side);
  if (range.max_side > max_short_form_side && choices.one_in(8)) {
    side = long_side(choices, max_short_form_side, range.max_side);
  } else if (choices.one_in(4)) {
    side = choices.one_in(4) ? range.max_side : choices.pick(word_edges);
  }
  (range.square || choices.coin() ? recipe.shape.columns : recipe.shape.rows) = side;
}

void change_axis(Choices& choices, const FuzzDomain& /*domain*/, Recipe& recipe) {
  const std::size_t axis = choices.below(2);
  const std::size_t ones_in_eight = choices.between(0, 8);
  for (std::uint8_t& byte : axis == 0 ? recipe.first_row : recipe.first_column) {
    for (int place = 0; place < 8; ++place) {
      byte = static_cast<std::uint8_t>((2 * byte) + (choices.below(8) < ones_in_eight ? 1 : 0));
    }
  }
  if (choices.coin()) {  // It is not mended.
    recipe.flags = static_cast<std::uint8_t>((recipe.flags | (0x20U << axis)) % top_bit);
  }
}

void change_edit(Choices& choices, const FuzzDomain& /*domain*/, Recipe& recipe) {
  const std::uint8_t kind = choices.pick(std::array{Recipe::flip, Recipe::flip, Recipe::row_pin,
                                                    Recipe::column_pin, any_byte(choices)});
  const auto line = [&] {
    constexpr std::array<std::int16_t, 4> outer_lines{0, 1, -1, -1};
    const auto any = static_cast<std::int16_t>(
        choices.below(std::max({recipe.shape.rows, recipe.shape.columns, std::size_t{256}})));
    return kind == Recipe::flip && choices.coin() ? choices.pick(outer_lines) : any;
  };
  const std::size_t index = choices.between(0, recipe.edits.size());
  recipe.edits.resize(std::max(recipe.edits.size(), index + 1));
  recipe.edits[index] = {kind, line(), line(), line(), line()};
  if (kind == Recipe::flip) {  // It must then not be left out.
    recipe.options %= top_bit;
  }
}

/// Two flips in one line, which cancel in code that folds the line's words with XOR. Neither alone
/// is new coverage. They stand at any distance, and often a whole number of bytes or words apart.
void add_two_flips(Choices& choices, const FuzzDomain& /*domain*/, Recipe& recipe) {
  const bool in_a_row = choices.coin();
  const std::size_t length = in_a_row ? recipe.shape.columns : recipe.shape.rows;
  const std::size_t line = choices.below(in_a_row ? recipe.shape.rows : recipe.shape.columns);
  const std::size_t unit = std::min(choices.pick(std::array<std::size_t, 4>{1, 8, 32, 64}),
                                    std::bit_floor(std::max<std::size_t>(length, 2) - 1));
  const std::size_t distance = unit * choices.between(0, (length - 1) / unit);
  const std::size_t first = choices.below(length - distance);
  std::erase_if(recipe.edits, std::mem_fn(&Recipe::Edit::flips_cells));
  for (const std::size_t place : {first, first + distance}) {
    recipe.edits.insert(recipe.edits.begin(),
                        {Recipe::flip, static_cast<std::int16_t>(in_a_row ? line : place),
                         static_cast<std::int16_t>(in_a_row ? place : line), 0, 0});
  }
  recipe.options %= top_bit;
  recipe.flags |= top_bit;
}

}  // namespace

std::size_t mutate(std::span<std::uint8_t> room, std::size_t size, unsigned seed,
                   const FuzzDomain& domain, MutateBytes mutate_bytes) {
  SeededChoices choices(seed);
  Recipe recipe = read_recipe(room.first(size), domain);
  domain.fold(recipe);
  const std::size_t kind = choices.below(10);
  if (kind < 4) {
    // Several at once, since a fault may need a side and a flip, and neither alone is new coverage.
    constexpr std::array changes{change_rules, change_side, change_side,  change_axis,
                                 change_edit,  change_edit, add_two_flips};
    for (std::size_t left = choices.between(1, 4); left > 0; --left) {
      choices.pick(changes)(choices, domain, recipe);
    }
  } else {
    std::vector<std::uint8_t> bytes = tagged_bytes(recipe);
    const std::size_t used = bytes.size() - tag_bytes;
    bytes.resize(std::max(bytes.size(), room.size()));
    bytes.resize(tag_bytes + mutate_bytes(&bytes[tag_bytes], used, bytes.size() - tag_bytes));
    recipe = read_recipe(bytes, domain);
  }
  if (kind == 4 || kind == 5) {  // It becomes solvable: no flips, and both axes mended.
    recipe.options |= top_bit;
    recipe.flags |= top_bit;
  }
  domain.fold(recipe);
  const std::vector<std::uint8_t> bytes = tagged_bytes(recipe);
  size = std::min(bytes.size(), room.size());
  std::copy_n(bytes.begin(), size, room.begin());
  return size;
}

}  // namespace chessboard::properties
