#include "properties/fuzzing/bytes.hpp"

#include <algorithm>
#include <array>

namespace chessboard::properties {
namespace {

constexpr std::array<std::uint8_t, tag_bytes> tag{0xC4, 0xE5, 0x5B, 0x0A};
constexpr std::size_t least_axis_bytes = max_short_form_side / 8;

std::size_t axis_bytes(std::size_t side) { return std::max(least_axis_bytes, (side + 7) / 8); }

/// Past their end, the bytes go on as zeros, and an axis as alternating cells.
class Reader {
 public:
  explicit Reader(Bytes bytes) : bytes_(bytes) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  std::uint8_t byte(std::uint8_t otherwise = 0) {
    if (empty()) {
      return otherwise;
    }
    const std::uint8_t first = bytes_.front();
    bytes_ = bytes_.subspan(1);
    return first;
  }
  std::uint16_t two_bytes() {
    const std::uint8_t low = byte();
    return static_cast<std::uint16_t>(low + (256 * byte()));
  }
  /// `written` bytes, repeated as far as the side needs.
  std::vector<std::uint8_t> axis(std::size_t written, std::size_t side) {
    std::vector<std::uint8_t> bits(axis_bytes(side));
    for (std::size_t index = 0; index < bits.size(); ++index) {
      bits[index] = index < written ? byte(0xAA) : bits[index - written];
    }
    return bits;
  }
  std::vector<Recipe::Edit> edits(bool wide) {
    const auto line = [&] {
      return wide ? static_cast<std::int16_t>(two_bytes())
                  : std::int16_t{static_cast<std::int8_t>(byte())};
    };
    std::vector<Recipe::Edit> all;
    while (!empty() && all.size() < most_edits) {
      all.push_back({byte(), line(), line(), line(), line()});  // Braces fix the order.
    }
    return all;
  }

 private:
  Bytes bytes_;
};

std::size_t side_within(std::size_t side, const Range& range, std::size_t most) {
  const std::size_t least = std::max<std::size_t>(range.min_side, 1);
  const bool in_range = least <= side && side <= std::min(range.max_side, most);
  return in_range ? side : least + (side % std::min<std::size_t>(6, range.max_side - least + 1));
}

Shape shape_within(Shape shape, const Range& range, std::size_t most) {
  const std::size_t columns = side_within(shape.columns, range, most);
  return {range.square ? columns : side_within(shape.rows, range, most), columns};
}

Recipe read_short_form(Reader bytes, const FuzzDomain& domain) {
  const std::size_t first = bytes.byte();
  const std::size_t count = domain.first_families.size();
  Recipe recipe{.family = domain.first_families[first % 128 % count],
                .options = static_cast<std::uint8_t>((first % 128 / count) | (first & 128U)),
                .flags = bytes.byte()};
  recipe.shape.columns = bytes.byte();
  recipe.shape.rows = bytes.byte();
  recipe.shape = shape_within(recipe.shape, domain.range_of(recipe.family), domain.first_max_side);
  recipe.first_row = bytes.axis(least_axis_bytes, recipe.shape.columns);
  recipe.first_column = bytes.axis(least_axis_bytes, recipe.shape.rows);
  recipe.edits = bytes.edits(false);
  return recipe;
}

Recipe read_tagged(Reader bytes) {
  Recipe recipe{
      .family = static_cast<Family>(bytes.byte()), .options = bytes.byte(), .flags = bytes.byte()};
  recipe.shape.columns = bytes.two_bytes();
  recipe.shape.rows = bytes.two_bytes();
  recipe.first_row = bytes.axis(axis_bytes(recipe.shape.columns), recipe.shape.columns);
  recipe.first_column = bytes.axis(axis_bytes(recipe.shape.rows), recipe.shape.rows);
  recipe.edits = bytes.edits(true);
  return recipe;
}

}  // namespace

Range FuzzDomain::range_of(Family family) const {
  Range own = range;
  own.max_side =
      std::max(own.min_side, std::min({own.max_side, entry_of(family).*limit, max_fuzzed_side}));
  return own;
}

bool FuzzDomain::fold(Recipe& recipe) const {
  const Recipe before{.family = recipe.family, .shape = recipe.shape};
  if (std::ranges::count(families, recipe.family) == 0) {
    recipe.family = families[static_cast<std::size_t>(recipe.family) % families.size()];
  }
  const Range own = range_of(recipe.family);
  recipe.shape = shape_within(recipe.shape, own, own.max_side);
  return recipe.family != before.family || recipe.shape.rows != before.shape.rows ||
         recipe.shape.columns != before.shape.columns;
}

Recipe read_recipe(Bytes bytes, const FuzzDomain& domain) {
  // Not by memcmp, from which libFuzzer would learn the tag.
  const bool is_tagged = std::ranges::mismatch(tag, bytes).in1 == tag.end();
  return is_tagged ? read_tagged(Reader(bytes.subspan(tag_bytes)))
                   : read_short_form(Reader(bytes), domain);
}

std::vector<std::uint8_t> tagged_bytes(const Recipe& recipe) {
  std::vector<std::uint8_t> bytes(tag.begin(), tag.end());
  bytes.insert(bytes.end(),
               {static_cast<std::uint8_t>(recipe.family), recipe.options, recipe.flags});
  const auto put_two = [&](auto number) {
    const auto both = static_cast<std::uint16_t>(number);
    bytes.insert(bytes.end(),
                 {static_cast<std::uint8_t>(both), static_cast<std::uint8_t>(both >> 8U)});
  };
  const auto put_axis = [&](const std::vector<std::uint8_t>& bits, std::size_t side) {
    const std::size_t end = bytes.size() + axis_bytes(side);
    bytes.insert(bytes.end(), bits.begin(), bits.end());
    bytes.resize(end, 0xAA);
  };
  put_two(recipe.shape.columns);
  put_two(recipe.shape.rows);
  put_axis(recipe.first_row, recipe.shape.columns);
  put_axis(recipe.first_column, recipe.shape.rows);
  for (const Recipe::Edit& edit : recipe.edits) {
    bytes.push_back(edit.kind);
    std::ranges::for_each(std::array{edit.row, edit.column, edit.other_row, edit.other_column},
                          put_two);
  }
  return bytes;
}

}  // namespace chessboard::properties
