#include "io/core/binary.hpp"

#include <array>

#include <fmt/format.h>

#include "io/read.hpp"

namespace chessboard::io {

using namespace std::string_view_literals;

void refuse_known_binary(Source& source) {
  struct Format {
    std::string_view start;
    std::string_view name;
    std::string_view advice;
  };
  constexpr auto picture = "convert it to PBM with one pixel a cell, or type the board as text"sv;
  constexpr auto document = "copy the board into a plain text file"sv;
  constexpr auto table = "export the board as CSV"sv;
  constexpr auto packed = "unpack it first"sv;
  static constexpr auto formats = std::to_array<Format>({
      {"PK\3\4", "a workbook (.xlsx, .ods) or another zip archive",
       "export the sheet as CSV, or unpack the archive"},
      {"\xD0\xCF\x11\xE0", "an Excel workbook (.xls) or another Office file", table},
      {"\x89PNG", "a PNG image", picture},
      {"\xFF\xD8\xFF", "a JPEG image", picture},
      {"GIF87a", "a GIF image", picture},
      {"GIF89a", "a GIF image", picture},
      {"%PDF-", "a PDF document", document},
      {"{\\rtf", "an RTF document", document},
      {"\x93NUMPY", "a NumPy array (.npy)", "export it as text with numpy.savetxt"},
      {"MATLAB 5.0 MAT-file", "a MATLAB file (.mat)", "export it as CSV with writematrix"},
      {"MATLAB 7.3 MAT-file", "a MATLAB file (.mat)", "export it as CSV with writematrix"},
      {"\x89HDF", "an HDF5 file", table},
      {"PAR1\x15", "a Parquet table", table},
      {"SQLite format 3\0"sv, "an SQLite database", table},
      {"\x1F\x8B", "a gzip archive (or R's .rds or .RData)", "unpack it, or export it as CSV"},
      {"\xFD\x37zXZ", "an xz archive", packed},
      {"BZh91AY", "a bzip2 archive", packed},
      {"7z\xBC\xAF", "a 7z archive", packed},
  });
  for (const auto& [start, name, advice] : formats) {
    if (source.looks_at(start)) {
      throw InputError(fmt::format("{}: is {}, not text; {}", source.name(), name, advice));
    }
  }
}

void refuse_zero_bytes(const Source& source, std::string_view head) {
  const std::size_t zero = head.find('\0');
  if (zero == 0 || head.find_first_not_of("\0\r\n"sv, zero) != std::string_view::npos) {
    throw InputError(fmt::format(
        "{}: is binary, or UTF-16 without a byte-order mark (byte {} is zero); export the board "
        "as CSV or other text, in UTF-8",
        source.name(), zero + 1));
  }
}

}  // namespace chessboard::io
