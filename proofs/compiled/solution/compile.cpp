#include "solution/compile.hpp"

#include <array>
#include <filesystem>
#include <fstream>

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>

#include "engine/unknown.hpp"

namespace chessboard::compiled {
namespace {

constexpr auto models = std::to_array<std::pair<const char*, const char*>>({
#include "models.inc"
});

// An optimiser may delete undefined behaviour, so none runs. -O1 only makes clang say where each
// variable lives, and include the bodies of the library's templates.
constexpr std::array clang_options{
    "-O1",
    "-Xclang",
    "-disable-llvm-passes",
    "-fsanitize=signed-integer-overflow,shift,array-bounds,bool,builtin,return,vla-bound",
    "-fsanitize-trap=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-U_FORTIFY_SOURCE",
    "-fno-math-errno",
    "-ffp-contract=off",
    "-Wno-everything",
    "-emit-llvm",
    "-c"};

void run_clang(const std::vector<std::string>& arguments, const std::string& log) {
  const auto clang = llvm::sys::findProgramByName(CHESSBOARD_CLANG);
  if (!clang) {
    throw Unknown("it needs the compiler " CHESSBOARD_CLANG ", which is not installed");
  }
  std::vector<llvm::StringRef> command{*clang};
  command.insert(command.end(), clang_options.begin(), clang_options.end());
  command.insert(command.end(), arguments.begin(), arguments.end());
  if (llvm::sys::ExecuteAndWait(*clang, command, std::nullopt, {std::nullopt, log, log}) != 0) {
    std::ifstream errors(log);
    std::string line;
    while (std::getline(errors, line) && line.find("error: ") == std::string::npos) {
    }
    throw Unknown("clang cannot compile it for the prover: " + line);
  }
}

}  // namespace

std::unique_ptr<Program> compile(const std::string& file, std::span<const std::string> options) {
  llvm::SmallString<128> path;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("chessboard", path)) {
    throw std::system_error(error, "cannot make a temporary folder");
  }
  const std::string folder = std::string(path) + "/";
  const auto clean_up = llvm::make_scope_exit([&] { std::filesystem::remove_all(folder); });
  for (const auto& [name, text] : models) {
    std::ofstream(folder + name) << text;
  }
  const std::array files{folder + "solution.bc", folder + "runtime.bc"};
  std::vector<std::string> arguments{file, "-o", files[0]};
  if (!file.ends_with(".c")) {
    arguments.insert(arguments.end(), {"-std=gnu++20", "-include", folder + "containers.hh"});
  }
  arguments.insert(arguments.end(), options.begin(), options.end());
  run_clang(arguments, folder + "errors");
  run_clang({folder + "runtime.c", "-o", files[1]}, folder + "errors");
  return std::make_unique<Program>(files);
}

}  // namespace chessboard::compiled
