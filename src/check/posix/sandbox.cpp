#include "check/posix/sandbox.hpp"

#include <fcntl.h>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

extern char** environ;  // NOLINT(*-redundant-declaration): macOS does not declare it

namespace chessroute::check {
namespace {

/// The ids of the user `nobody`, and of its group.
constexpr uid_t nobody = 65'534;
constexpr gid_t nogroup = 65'534;

/// On most systems all but the first are links into it.
constexpr std::array<const char*, 5> system_folders = {"/usr", "/bin", "/sbin", "/lib", "/lib64"};

struct Quota {
  /// Threads count too. A Java program has about fifteen.
  int processes = 0;
  /// The size of the scratch folder, which is held in memory.
  std::int64_t scratch_bytes = 0;
};
constexpr Quota program_quota{64, 64 * megabyte};
constexpr Quota compiler_quota{256, 256 * megabyte};
constexpr std::int64_t shared_memory_bytes = 16 * megabyte;

/// What compilers need of /etc: the list of libraries, Debian's links to programs, Java's settings.
bool is_needed_in_etc(const std::string& name) {
  return name == "ld.so.cache" || name == "alternatives" || name.starts_with("java");
}

/// Makes the job's files `nobody`'s, whatever our umask was, and then the process too.
bool become_nobody(const Job& job) {
  bool handed_over = chmod(job.files.c_str(), 0755) == 0 &&
                     chown((job.files / result_file).c_str(), nobody, nogroup) == 0;
  // Opening /dev/stdin, and the like, asks for the file's permissions anew.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    handed_over = handed_over && fchown(stream, nobody, nogroup) == 0;
  }
  if (job.is_compiler) {
    std::error_code failure;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(job.build_folder, failure)) {
      handed_over = handed_over && lchown(entry.path().c_str(), nobody, nogroup) == 0;
    }
    handed_over = handed_over && lchown(job.build_folder.c_str(), nobody, nogroup) == 0;
  }
  return handed_over && setgroups(0, nullptr) == 0 && setgid(nogroup) == 0 && setuid(nobody) == 0;
}

/// A descriptor that the user's shell left open would lead out of the sandbox.
bool close_others_on_exec() {
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", failure)) {
    const int number = std::atoi(entry.path().filename().c_str());
    if (number > STDERR_FILENO) fcntl(number, F_SETFD, FD_CLOEXEC);
  }
  return !failure;
}

}  // namespace

Sandbox::Sandbox(std::string bubblewrap, std::string prlimit)
    : bubblewrap_(std::move(bubblewrap)), prlimit_(std::move(prlimit)) {
  std::error_code absent;
  for (const char* folder : system_folders) {
    if (std::filesystem::is_symlink(folder, absent)) {
      system_mounts_.insert(system_mounts_.end(),
                            {"--symlink", std::filesystem::read_symlink(folder), folder});
    } else {
      system_mounts_.insert(system_mounts_.end(), {"--ro-bind-try", folder, folder});
    }
  }
  for (const auto& entry : std::filesystem::directory_iterator("/etc", absent)) {
    if (!is_needed_in_etc(entry.path().filename())) continue;
    system_mounts_.insert(system_mounts_.end(), {"--ro-bind-try", entry.path(), entry.path()});
  }
}

bool Sandbox::shows(const std::filesystem::path& path) {
  std::error_code absent;
  const std::string real = std::filesystem::canonical(path, absent).string() + '/';
  return std::any_of(system_folders.begin(), system_folders.end(),
                     [&](const std::string& folder) { return real.starts_with(folder + '/'); });
}

bool Sandbox::drops_root() { return geteuid() == 0; }

void Sandbox::admit_to(const std::filesystem::path& root) {
  // If this fails, so does the first job, which says why.
  if (drops_root() && chown(root.c_str(), 0, nogroup) == 0) chmod(root.c_str(), 0710);
}

Command Sandbox::enter(const Job& job) const {
  if (!close_others_on_exec() || (drops_root() && !become_nobody(job))) return {};
  // bubblewrap's --clearenv would not do: /proc/1/environ shows what bubblewrap itself was given.
  static std::array<char*, 1> no_variables = {nullptr};
  environ = no_variables.data();
  setenv("PATH", "/usr/local/bin:/usr/bin:/bin", 1);
  return command_for(job);
}

Command Sandbox::command_for(const Job& job) const {
  const Quota quota = job.is_compiler ? compiler_quota : program_quota;
  const std::string scratch = job.files / scratch_folder;
  const std::string result = job.files / result_file;
  Command command = {bubblewrap_,        "--unshare-all",     "--unshare-user",
                     "--disable-userns", "--die-with-parent", "--new-session"};
  const auto add = [&](const Command& words) {
    command.insert(command.end(), words.begin(), words.end());
  };
  add(system_mounts_);
  add({"--proc", "/proc", "--dev", "/dev"});
  add({"--size", std::to_string(shared_memory_bytes), "--tmpfs", "/dev/shm"});
  add({"--size", std::to_string(quota.scratch_bytes), "--tmpfs", scratch});
  add({"--symlink", "/dev/stdin", scratch + "/dev/stdin"});
  add({"--bind", result, result});
  if (!job.build_folder.empty()) {
    add({job.is_compiler ? "--bind" : "--ro-bind", job.build_folder, job.build_folder});
  }
  add({"--remount-ro", "/dev", "--remount-ro", "/", "--setenv", "HOME", scratch});
  add({"--chdir", job.directory.empty() ? scratch : job.directory.string(), "--"});
  // The limits are set inside, where the kernel counts only the sandbox's own processes.
  add({prlimit_, "--nproc=" + std::to_string(quota.processes), "--nofile=1024", "--core=0",
       "--fsize=" + std::to_string(job.bounds.output_bytes + quota.scratch_bytes), "--"});
  add(job.command);
  return command;
}

}  // namespace chessroute::check
