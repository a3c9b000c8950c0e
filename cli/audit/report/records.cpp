// A report for programs and spreadsheets: one set of fields, as JSON or as CSV.

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "audit/printable.hpp"
#include "audit/report/report.hpp"
#include "audit/report/wording.hpp"
#include "system/output.hpp"

namespace chessboard::cli {
namespace {

using Record = nlohmann::ordered_json;

constexpr std::array csv_columns{
    "file",      "verdict",          "boards",  "board", "to",           "expected", "got",
    "invariant", "invariant_broken", "pattern", "block", "proved_up_to", "message"};

Record record_of(const Report& report) {
  const Attempt& attempt = report.worst();
  const Findings& findings = attempt.findings;
  Record record{
      {"file", report.file}, {"verdict", name_of(attempt.verdict())}, {"boards", findings.boards}};
  if (const auto& fault = findings.fault) {
    record["board"] = fault->puzzle.board.to_cells();
    if (const std::optional<Board>& target = fault->puzzle.rules.target) {
      record["to"] = target->to_cells();
    }
    record["expected"] = right_answer(fault->puzzle);
    record["got"] = fault->got() ? Record(*fault->got()) : Record();
    record["invariant"] = findings.diagnosis.invariant->name;
    record["invariant_broken"] = findings.diagnosis.is_broken();
    if (!findings.pattern.text.empty()) {
      record["pattern"] = findings.pattern.text;
    }
  }
  if (const auto& proof = findings.proof) {
    record["proved_up_to"] = proof->proved_up_to;
    record["proof_assumes"] =
        proof->assumes_containers ? Record::array({"containers"}) : Record::array();
    if (proof->failures) {
      record["failing_boards"] = proof->failures->boards;  // As text, since it may have 271 digits.
      record["failing_boards_exact"] = proof->failures->is_exact;
    }
    if (!proof->stopped.empty()) {
      record["proof_stopped"] = proof->stopped;
    }
  }
  if (attempt.fence_line != 0) {
    record["block"] = attempt.fence_line;
    for (const Attempt& one : report.attempts) {
      record["blocks"].push_back({{"line", one.fence_line}, {"verdict", name_of(one.verdict())}});
    }
  }
  record["message"] = message_of(report);
  return record;
}

bool may_be_formula(std::string_view text) {
  return !text.empty() && contains("=+-@ ", text.substr(0, 1));
}

/// A spreadsheet would take `=1+1.py` for a formula, and `007` or `MAR1` for a number or a date.
/// With ./ before it, a name stays text and is still the file's path.
std::string as_sheet_name(const std::string& path) {
  const std::string extension = extension_of(path);
  const bool is_plain = std::ranges::any_of(
      extension, [](unsigned char letter) { return std::isalpha(letter) != 0 && letter != 'e'; });
  const bool has_folder =
      path.starts_with('/') || path.starts_with("./") || path.starts_with("../");
  return has_folder || (is_plain && !may_be_formula(path) && path[0] != '\'') ? path : "./" + path;
}

std::string csv_cell(const Record& value) {
  if (!value.is_string() && !value.is_array()) {
    return value.is_null() ? "" : value.dump();
  }
  std::string text = value.is_array() ? value.dump() : printable(value.get<std::string>());
  text.insert(0, may_be_formula(text) ? "'" : "");
  std::string quoted = "\"";
  for (const char letter : text) {
    quoted.append(letter == '"' ? 2 : 1, letter);
  }
  return quoted + '"';
}

}  // namespace

void print_json(const Report& report) {
  // In ASCII, so that no control code reaches a terminal.
  print(record_of(report).dump(-1, ' ', true, Record::error_handler_t::replace) + "\n");
}

void print_csv_head() { print(fmt::format("{}\n", fmt::join(csv_columns, ","))); }

void print_csv_row(const Report& report) {
  Record record = record_of(report);
  if (!report.is_command) {
    record["file"] = report.file == "-" ? "<stdin>" : as_sheet_name(report.file);
  }
  record["message"] = fmt::format("{}", fmt::join(lines_of(message_of(report)), " | "));
  std::vector<std::string> cells;
  std::ranges::transform(csv_columns, std::back_inserter(cells),
                         [&](const char* column) { return csv_cell(record[column]); });
  print(fmt::format("{}\n", fmt::join(cells, ",")));
}

}  // namespace chessboard::cli
