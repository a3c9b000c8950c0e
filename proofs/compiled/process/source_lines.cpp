#include "process/source_lines.hpp"

#include <cxxabi.h>
#include <dwarf.h>
#include <elfutils/libdwfl.h>

#include <cstdlib>
#include <memory>

namespace chessboard::compiled {
namespace {

bool is_system(std::string_view path) {
  return path.starts_with("/usr/") || path.starts_with("/lib") || path.starts_with("/rust");
}

void add_line(std::vector<std::string>& lines, const char* file, Dwarf_Word line) {
  if (file != nullptr && line != 0 && !is_system(file)) {
    lines.push_back(file + (":" + std::to_string(line)));
  }
}

Dwarf_Word number_in(Dwarf_Die& entry, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word number = 0;
  dwarf_formudata(dwarf_attr(&entry, name, &attribute), &number);
  return number;
}

/// Adds the calls that were inlined at this address.
void add_inlined_calls(std::vector<std::string>& lines, Dwarf_Die& parent, Dwarf_Files* files,
                       Dwarf_Addr address) {
  Dwarf_Die entry;
  for (int ended = dwarf_child(&parent, &entry); ended == 0;
       ended = dwarf_siblingof(&entry, &entry)) {
    add_inlined_calls(lines, entry, files, address);
    if (dwarf_tag(&entry) == DW_TAG_inlined_subroutine && dwarf_haspc(&entry, address) == 1) {
      add_line(lines, dwarf_filesrc(files, number_in(entry, DW_AT_call_file), nullptr, nullptr),
               number_in(entry, DW_AT_call_line));
    }
  }
}

void add_lines(std::vector<std::string>& lines, Dwfl_Module* module, Address address) {
  Dwarf_Addr bias = 0;
  // clang leaves out the index by which libdw would find the unit.
  for (Dwarf_Die* unit = nullptr; (unit = dwfl_module_nextcu(module, unit, &bias)) != nullptr;) {
    Dwarf_Files* files = nullptr;
    Dwarf_Line* const line =
        dwarf_haspc(unit, address - bias) == 1 ? dwarf_getsrc_die(unit, address - bias) : nullptr;
    if (int number = 0;
        dwarf_lineno(line, &number) == 0 && dwarf_getsrcfiles(unit, &files, nullptr) == 0) {
      add_line(lines, dwarf_linesrc(line, nullptr, nullptr), static_cast<Dwarf_Word>(number));
      add_inlined_calls(lines, *unit, files, address - bias);
    }
  }
}

void add_function(std::vector<std::string>& functions, Dwfl_Module* module, Address address) {
  const char* const file =
      dwfl_module_info(module, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
  const char* const symbol = dwfl_module_addrname(module, address);
  if (symbol != nullptr && !is_system(file) &&
      !std::string_view(file).ends_with("/chessboard-prove-host")) {
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr), std::free);
    const std::string function = name ? name.get() : symbol;
    functions.push_back(function.substr(0, function.rfind('(')));
  }
}

}  // namespace

std::vector<std::string> source_lines(const Process& process, std::span<const Address> trace) {
  // Only what is in the files themselves is read. The usual search would ask a server too.
  Dwfl_Callbacks callbacks{};
  callbacks.find_elf = dwfl_linux_proc_find_elf;
  callbacks.find_debuginfo = [](Dwfl_Module*, void**, const char*, Dwarf_Addr, const char*,
                                const char*, GElf_Word, char**) { return -1; };
  const std::unique_ptr<Dwfl, void (*)(Dwfl*)> modules(dwfl_begin(&callbacks), dwfl_end);
  dwfl_linux_proc_report(modules.get(), process.id());
  dwfl_report_end(modules.get(), nullptr, nullptr);
  std::vector<std::string> lines;
  std::vector<std::string> functions;
  constexpr std::size_t most_calls = 30;
  for (const Address address : trace.first(std::min(trace.size(), most_calls))) {
    if (Dwfl_Module* const module = dwfl_addrmodule(modules.get(), address)) {
      add_lines(lines, module, address);
      add_function(functions, module, address);
    }
  }
  return lines.empty() ? functions : lines;
}

}  // namespace chessboard::compiled
