#include "audit/printable.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace chessboard::cli {
namespace {

/// The length of the control code that UTF-8 text starts with, or 0. The marks that end a line or
/// change the direction of writing count too.
std::size_t control_length(std::string_view text) {
  const auto is_in = [&](std::string_view first, std::string_view last) {
    return text.substr(0, last.size()) >= first && text.substr(0, last.size()) <= last;
  };
  // NOLINTNEXTLINE(misc-misleading-bidirectional): as escapes, they mislead no reader.
  if (is_in("\xE2\x80\xA8", "\xE2\x80\xAE") || is_in("\xE2\x81\xA6", "\xE2\x81\xA9")) {
    return 3;
  }
  if (is_in("\xC2\x80", "\xC2\x9F")) {
    return 2;
  }
  return is_in("", "\x1F") || text[0] == '\x7F' ? 1 : 0;
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
  using Json = nlohmann::json;
  return Json::parse(Json(bytes).dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::string printable(std::string_view bytes) {
  const std::string whole = as_utf8(bytes);
  std::string text;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::size_t length = control_length(rest);
    if (length == 0) {
      text += rest[0];
    } else if (length == 1) {
      text += fmt::format("\\u{:04x}", int{rest[0]});
    } else {
      text += nlohmann::json(rest.substr(0, length)).dump(-1, ' ', true).substr(1, 6);
    }
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

}  // namespace chessboard::cli
