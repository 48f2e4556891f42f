// The runner for Linux and macOS: a temporary folder, and a supervisor for each slot.
#include "check/runner.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <thread>
#include <utility>

#include "check/files.hpp"
#include "check/posix/signals.hpp"
#include "check/posix/supervisor.hpp"
#include "text/text.hpp"
#include "words/check.hpp"
#include "words/require.hpp"
#include "words/say.hpp"

namespace chessroute::check {
namespace {

/// The first executable of that name on the PATH that `usable` accepts.
template <class Usable>
std::optional<std::string> search_path(const std::string& name, const Usable& usable) {
  const char* const set = std::getenv("PATH");
  for (std::string_view folders = set != nullptr ? set : "/usr/bin:/bin"; !folders.empty();) {
    const std::string_view folder = folders.substr(0, folders.find(':'));
    const std::string path = std::filesystem::absolute(std::filesystem::path(folder) / name);
    if (access(path.c_str(), X_OK) == 0 && usable(path)) return path;
    folders.remove_prefix(std::min(folder.size() + 1, folders.size()));
  }
  return std::nullopt;
}

std::filesystem::path make_temporary_folder(const std::filesystem::path& parent) {
  std::string path = std::filesystem::absolute(parent / "chessroute-XXXXXX");
  if (mkdtemp(path.data()) == nullptr) {
    fail_with_errno({"cannot make a temporary folder there", "임시 폴더를 만들 수 없습니다"},
                    parent);
  }
  return path;
}

Ending ending_of(Outcome outcome) {
  const ProcessStatus& status = outcome.status;
  Ending ending{.errors = std::move(outcome.errors),
                .exit_code = status.exit_code,
                .signal = status.signal,
                .seconds = status.seconds,
                .memory_bytes = status.memory_bytes};
  if (status.signal != 0) {
    ending.crash = message(words::check_signal, status.signal, strsignal(status.signal));
  }
  if (status.flooded) ending.stopped_for = Verdict::output_limit;
  return ending;
}

class PosixRunner final : public Runner {
 public:
  PosixRunner() {
    const char* const set = std::getenv("TMPDIR");
    root_ = make_temporary_folder(set != nullptr && *set != '\0' ? set : "/tmp");
    try {
      const unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
      while (slots_.size() < count) slots_.push_back({Supervisor(root_)});
    } catch (...) {
      close();
      throw;
    }
  }

  ~PosixRunner() override { close(); }

  [[nodiscard]] std::size_t slots() const override { return slots_.size(); }
  [[nodiscard]] const std::filesystem::path& root() const override { return root_; }

  [[nodiscard]] std::optional<std::string> find_program(const std::string& name) const override {
    return search_path(name, [](const std::string&) { return true; });
  }

  void start(std::size_t slot, const Job& job) override {
    CHESSROUTE_REQUIRE(!slots_[slot].program);
    DeferredSignals::poll();
    // BOJ runs a program in the root folder, so many programs read `./dev/stdin`.
    std::error_code ignored;
    std::filesystem::create_directory(job.files / scratch_folder / "dev", ignored);
    std::filesystem::create_symlink("/dev/stdin", job.files / scratch_folder / "dev/stdin",
                                    ignored);
    slots_[slot].supervisor.start(job);
    slots_[slot].program = job.command[0];
  }

  void cancel(std::size_t slot) override {
    if (std::exchange(slots_[slot].program, std::nullopt)) slots_[slot].supervisor.cancel();
  }

  [[nodiscard]] std::optional<Finished> wait() override {
    std::vector<pollfd> watched;
    watched.reserve(slots_.size());
    for (const Slot& slot : slots_) {
      watched.push_back({slot.program ? slot.supervisor.descriptor() : -1, POLLIN, 0});
    }
    ::poll(watched.data(), static_cast<nfds_t>(watched.size()), 50);
    DeferredSignals::poll();
    for (std::size_t slot = 0; slot < watched.size(); ++slot) {
      if (watched[slot].revents != 0) return Finished{slot, collect(slots_[slot])};
    }
    return std::nullopt;
  }

 private:
  struct Slot {
    Supervisor supervisor;
    /// The program that is running there.
    std::optional<std::string> program;
  };

  static Ending collect(Slot& slot) {
    const std::string program = *std::exchange(slot.program, std::nullopt);
    std::optional<Outcome> outcome = slot.supervisor.outcome();
    if (!outcome) {
      throw bad_input({"the process that runs the program has died",
                       "프로그램을 실행하는 프로세스가 죽었습니다"});
    }
    if (outcome->status.start_error != 0) {
      throw bad_input({"cannot run '{0}': {1}", "'{0}' 프로그램을 실행할 수 없습니다: {1}"},
                      printable(program), std::strerror(outcome->status.start_error));
    }
    return ending_of(*std::move(outcome));
  }

  void close() {
    for (const Slot& slot : slots_) slot.supervisor.dismiss();
    remove_folder(root_);
  }

  DeferredSignals signals_;
  std::filesystem::path root_;
  std::vector<Slot> slots_;
};

}  // namespace

std::unique_ptr<Runner> make_runner(Isolation isolation) {
  if (isolation == Isolation::sandbox)
    throw unsupported({"there is no sandbox", "샌드박스가 없습니다"});
  return std::make_unique<PosixRunner>();
}

}  // namespace chessroute::check
