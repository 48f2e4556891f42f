// Files, folders and the built command, for tests.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace support {

/// The root of the checkout.
std::filesystem::path source_dir();

/// The public test files, which stay outside the checkout. A test skips if they are absent.
std::filesystem::path data_dir();

std::string read_file(const std::filesystem::path& path);

/// A new empty folder, removed with all that it holds.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Writes a file in the folder, and returns its path.
  std::string write(const std::string& name, std::string_view content) const;  // NOLINT(*nodiscard)

 private:
  std::filesystem::path path_;
};

struct Outcome {
  /// The exit code, or 128 plus the signal.
  int code = 0;
  std::string out;
  std::string err;
};

/// The path of the built command, or `$CHESSROUTE_COMMAND` if that is set.
std::string command_path();

/// Runs a program, found on the PATH, to its end.
Outcome run_program(const std::vector<std::string>& words, std::string_view input = {});

/// Runs the built command in the C locale.
Outcome run(std::vector<std::string> arguments, std::string_view input = {});

}  // namespace support
