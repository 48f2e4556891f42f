// Runs other people's programs under bubblewrap. docs/check.md says what that protects.
#pragma once

#include <filesystem>
#include <string>

#include "check/runner.hpp"

namespace chessroute::check {

/// Each job gets new namespaces, which hold the system's programs and the job's own folders, at the
/// paths that they have outside.
class Sandbox {
 public:
  /// Takes the paths of `bwrap` and of util-linux's `prlimit`.
  Sandbox(std::string bubblewrap, std::string prlimit);

  /// Whether a job can read what lies at this path, as it can read all of `/usr`.
  [[nodiscard]] static bool shows(const std::filesystem::path& path);

  /// Whether jobs run as the user `nobody`. They do if we are root, whom no limit on processes
  /// binds.
  [[nodiscard]] static bool drops_root();

  /// Lets jobs reach their own folders inside the runner's temporary folder.
  static void admit_to(const std::filesystem::path& root);

  /// Call it in the job's process, with its standard streams in place. It takes from the process
  /// what the job must not inherit, and returns the command to `exec`, or an empty one on failure.
  [[nodiscard]] Command enter(const Job& job) const;

 private:
  [[nodiscard]] Command command_for(const Job& job) const;

  std::string bubblewrap_;
  std::string prlimit_;
  /// bubblewrap's options for the parts of the system that every job sees.
  Command system_mounts_;
};

}  // namespace chessroute::check
