#include "support/files.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace support {

std::filesystem::path source_dir() { return SOURCE_DIR; }

std::filesystem::path data_dir() {
  const char* chosen = std::getenv("CHESSROUTE_TEST_DATA");
  return chosen != nullptr ? chosen : source_dir().parent_path() / "shared" / "data";
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream in(path, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << in.rdbuf();
  return text.str();
}

TempDir::TempDir() {
  std::string name = std::filesystem::temp_directory_path() / "test-chessroute-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempDir::write(const std::string& name, std::string_view content) const {
  std::ofstream(path_ / name, std::ios::binary) << content;
  return path_ / name;
}

std::string command_path() {
  const char* const other = std::getenv("CHESSROUTE_COMMAND");
  return other != nullptr ? other : COMMAND_PATH;
}

Outcome run_program(const std::vector<std::string>& words, std::string_view input) {
  const TempDir dir;
  const std::string in = dir.write("in", input);
  const std::string out = dir.write("out", "");
  const std::string err = dir.write("err", "");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (const std::string& word : words) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (failure != 0 || waitpid(child, &status, 0) < 0) {
    throw std::runtime_error("cannot run " + words[0]);
  }
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return {code, read_file(out), read_file(err)};
}

Outcome run(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), {"env", "LC_ALL=C", command_path()});
  return run_program(arguments, input);
}

}  // namespace support
