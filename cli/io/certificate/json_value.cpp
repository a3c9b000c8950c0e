#include <algorithm>

#include "json.hpp"

namespace chessboard::io::json {

std::string excerpt(std::string_view text, std::size_t limit) {
  std::string shown(text.substr(0, limit));
  std::ranges::replace_if(shown, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
  return text.size() > limit ? shown + "..." : shown;
}

void Value::reject(std::string_view wanted) const {
  std::string found = excerpt(token);
  if (token == "[" || token == "{") {
    found = token == "{" ? "an object" : "a list";
  }
  throw Mistake(place, "expected " + std::string(wanted) + ", found " + found);
}

bool Value::boolean() const {
  if (token != "true" && token != "false") {
    reject("true or false");
  }
  return token == "true";
}

const std::vector<Value>& Value::list() const {
  if (token != "[") {
    reject("a list");
  }
  return items;
}

const std::vector<Value>& Value::members() const {
  if (token != "{") {
    reject("an object");
  }
  return items;
}

const Value* Value::find(std::string_view key) const {
  for (std::size_t index = 0; index < members().size(); index += 2) {
    if (items[index].text == key) {
      return &items[index + 1];
    }
  }
  return nullptr;
}

const Value& Value::at(std::string_view key) const {
  const Value* value = find(key);
  if (value == nullptr) {
    throw Mistake(place, "this object lacks the key " + quote(key));
  }
  return *value;
}

void Value::allow_only(std::span<const std::string_view> keys) const {
  for (std::size_t index = 0; index < members().size(); index += 2) {
    const Value& key = items[index];
    if (std::ranges::find(keys, key.text) == keys.end()) {
      throw Mistake(key.place, "the key " + excerpt(key.token) + " does not belong here");
    }
    if (find(key.text) != &items[index + 1]) {
      throw Mistake(key.place, "the key " + excerpt(key.token) + " appears twice");
    }
  }
}

}  // namespace chessboard::io::json
