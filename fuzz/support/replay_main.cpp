// Stands in for a fuzzing engine: runs the target once on each file, or each file in a folder.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <vector>

#include "support/target.hpp"

int main(int argc, char** argv) {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  for (const char* argument : std::span(argv + 1, argv + argc)) {
    if (fs::is_directory(argument)) {
      files.insert(files.end(), fs::directory_iterator(argument), fs::directory_iterator());
    } else {
      files.emplace_back(argument);
    }
  }
  std::ranges::sort(files);
  for (const auto& path : files) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
      std::cerr << "cannot read " << path << '\n';
      return 2;
    }
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    std::cerr << argv[0] << ' ' << path << '\n';
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
  }
  return files.empty() ? 2 : 0;
}
