#include "check/pool.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chessroute/error.hpp>
#include <cstdlib>
#include <string>
#include <thread>

#include "text/text.hpp"

namespace chessroute::check {
namespace {

volatile std::sig_atomic_t deferred_signal = 0;

/// A job on its way to a supervisor. Its texts follow, each ended by a zero byte. A header with no
/// texts asks to cancel, and means nothing if the job has ended meanwhile.
struct JobHeader {
  Bounds bounds;
  std::size_t command_words = 0;
  std::size_t text_bytes = 0;
  std::size_t merge_errors = 0;
};

void send_job(const Descriptor& control, const Job& job) {
  std::string texts = job.directory + '\0' + job.files.string() + '\0';
  for (const std::string& word : job.command) texts += word + '\0';
  for (const std::string& setting : job.environment) texts += setting + '\0';
  const JobHeader header{job.bounds, job.command.size(), texts.size(), job.merge_errors ? 1U : 0U};
  if (!control.write_all(&header, sizeof header) ||
      !control.write_all(texts.data(), texts.size())) {
    fail_to("reach the process that runs the program");
  }
}

std::optional<Job> receive_job(const Descriptor& control) {
  JobHeader header;
  while (header.text_bytes == 0) {
    if (!control.read_all(&header, sizeof header)) return std::nullopt;
  }
  std::string texts(header.text_bytes, '\0');
  if (!control.read_all(texts.data(), texts.size())) return std::nullopt;
  std::size_t at = 0;
  const auto next = [&] {
    std::string text(texts.c_str() + at);  // NOLINT(*-redundant-string-cstr): up to the zero byte
    at += text.size() + 1;
    return text;
  };
  Job job{.directory = next(),
          .files = next(),
          .bounds = header.bounds,
          .merge_errors = header.merge_errors != 0};
  while (job.command.size() < header.command_words) job.command.push_back(next());
  while (at < texts.size()) job.environment.push_back(next());
  return job;
}

/// A supervisor's whole life. It ends when the other end of `control` closes.
[[noreturn]] void supervise(const Descriptor& control, const std::filesystem::path& root) {
  become_supervisor();
  try {
    while (const std::optional<Job> job = receive_job(control)) {
      const Ending ending = run_job(*job, control);
      if (!control.write_all(&ending, sizeof ending)) break;
    }
  } catch (...) {
    _exit(1);  // The stack above is a copy of the parent's, which must not go on twice.
  }
  std::error_code ignored;
  std::filesystem::remove_all(root, ignored);
  _exit(0);
}

std::filesystem::path make_temporary_folder() {
  const char* const set = std::getenv("TMPDIR");
  const std::filesystem::path parent = set != nullptr && *set != '\0' ? set : "/tmp";
  std::string path = std::filesystem::absolute(parent / "chessroute-XXXXXX");
  if (mkdtemp(path.data()) == nullptr) fail_to("make a temporary folder there", parent);
  return path;
}

}  // namespace

DeferredSignals::DeferredSignals() {
  deferred_signal = 0;
  Action defer{};
  defer.sa_handler = [](int number) { deferred_signal = number; };
  defer.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    sigaction(numbers[i], nullptr, &before_[i]);
    if (before_[i].sa_handler != SIG_IGN) sigaction(numbers[i], &defer, nullptr);
  }
}

DeferredSignals::~DeferredSignals() {
  for (std::size_t i = 0; i < numbers.size(); ++i) sigaction(numbers[i], &before_[i], nullptr);
  if (deferred_signal != 0) std::raise(deferred_signal);
}

void DeferredSignals::poll() {
  if (deferred_signal != 0) throw Cancelled();
}

Pool::Pool() : root_(make_temporary_folder()) {
  try {
    const unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
    while (slots() < count) add_supervisor();
  } catch (...) {
    close();
    throw;
  }
}

void Pool::add_supervisor() {
  std::filesystem::create_directory(folder(slots()));
  Ends ends = two_way_ends();
  const pid_t process = fork();
  if (process < 0) fail_to("start a process");
  if (process == 0) {
    // It keeps our ends to the earlier supervisors, so if we are killed they end one by one,
    // and the last to remove the folder does so when every program is gone.
    ends.near = Descriptor();
    supervise(ends.far, root_);
  }
  supervisors_.push_back({process, std::move(ends.near)});
}

void Pool::close() {
  for (const Supervisor& supervisor : supervisors_) shutdown(supervisor.control.get(), SHUT_WR);
  for (const Supervisor& supervisor : supervisors_) waitpid(supervisor.process, nullptr, 0);
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::filesystem::path Pool::folder(std::size_t slot) const { return root_ / std::to_string(slot); }

void Pool::start(std::size_t slot, const Job& job) {
  DeferredSignals::poll();
  send_job(supervisors_[slot].control, job);
  supervisors_[slot].busy = job.command[0];
}

Ending Pool::collect(Supervisor& supervisor) {
  const std::string program = *std::exchange(supervisor.busy, std::nullopt);
  Ending ending;
  if (!supervisor.control.read_all(&ending, sizeof ending)) {
    throw Error("the process that runs the program has died");
  }
  errno = ending.start_error;
  if (errno != 0) fail_to(fmt::format("run '{}'", printable(program)));
  return ending;
}

void Pool::cancel(std::size_t slot) {
  Supervisor& supervisor = supervisors_[slot];
  const JobHeader no_job;
  if (supervisor.busy && supervisor.control.write_all(&no_job, sizeof no_job)) collect(supervisor);
}

std::optional<Pool::Finished> Pool::wait() {
  std::vector<pollfd> watched;
  for (const Supervisor& supervisor : supervisors_) {
    watched.push_back({supervisor.busy ? supervisor.control.get() : -1, POLLIN, 0});
  }
  ::poll(watched.data(), static_cast<nfds_t>(watched.size()), 50);
  DeferredSignals::poll();
  for (std::size_t slot = 0; slot < watched.size(); ++slot) {
    if (watched[slot].revents != 0) return Finished{slot, collect(supervisors_[slot])};
  }
  return std::nullopt;
}

}  // namespace chessroute::check
