#include "output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chessroute/error.hpp>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "text/text.hpp"

namespace chessroute::cli {
namespace {

/// The unfinished file that a fatal signal must remove.
std::atomic<const char*> unfinished = nullptr;

void remove_unfinished(int signal) {
  if (const char* path = unfinished) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// Leaves alone a signal that is ignored, or that another part of the program handles.
void remove_on_signal(const char* path) {
  unfinished = path;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction present {};
    sigaction(signal, nullptr, &present);
    if (present.sa_handler == SIG_DFL) std::signal(signal, remove_unfinished);
  }
}

bool is_standard_output(const struct stat& file) {
  struct stat out {};
  return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file.st_dev && out.st_ino == file.st_ino;
}

mode_t new_file_mode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

void report(std::string_view message) {
  std::fputs(fmt::format("chessroute: {}\n", printable(message)).c_str(), stderr);
}

class Output::Buffer : public std::streambuf {
 public:
  explicit Buffer(const std::optional<std::string>& path) : name_("stdout") {
    setp(bytes_.data(), bytes_.data() + bytes_.size());
    if (!path || *path == "-") return;
    if (path->empty()) throw Error("the file's name is empty", {"-o"});
    name_ = *path;
    struct stat old {};
    const bool exists = stat(name_.c_str(), &old) == 0;
    if (exists && is_standard_output(old)) return;  // Replacing it would undo the shell's >>.
    if (exists && !S_ISREG(old.st_mode)) {          // A device or a pipe cannot be replaced.
      file_ = open(name_.c_str(), O_WRONLY | O_CLOEXEC);
      require(file_ >= 0);
      return;
    }
    require(!exists || access(name_.c_str(), W_OK) == 0);
    target_ = exists ? std::filesystem::canonical(name_) : std::filesystem::path(name_);
    draft_ = target_.parent_path() / ".chessroute-XXXXXX";
    file_ = mkostemp(draft_.data(), O_CLOEXEC);
    require(file_ >= 0);
    remove_on_signal(draft_.c_str());
    fchmod(file_, exists ? old.st_mode & 0777 : new_file_mode());
  }

  ~Buffer() override {
    if (file_ != STDOUT_FILENO) close(file_);
    if (draft_.empty()) return;
    unlink(draft_.c_str());
    unfinished = nullptr;
  }

  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  void commit() {
    drain();
    if (draft_.empty()) return;
    // Some file systems report a full disk only here.
    require(fsync(file_) == 0 || errno == EINVAL);
    require(std::rename(draft_.c_str(), target_.c_str()) == 0);
    unfinished = nullptr;
    draft_.clear();
  }

 private:
  void require(bool succeeded) const {
    if (succeeded) return;
    if (errno == EPIPE) throw ClosedPipe();
    throw Error(fmt::format("cannot write: {}", std::strerror(errno)), {name_});
  }

  void drain() {
    for (const char* at = pbase(); at != pptr();) {
      const ssize_t size = write(file_, at, static_cast<std::size_t>(pptr() - at));
      require(size >= 0 || errno == EINTR);
      if (size > 0) at += size;
    }
    setp(pbase(), epptr());
  }

  int sync() override {
    drain();
    return 0;
  }

  int_type overflow(int_type next) override {
    drain();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
  }

  std::string name_;
  int file_ = STDOUT_FILENO;
  std::filesystem::path target_;
  std::string draft_;
  std::array<char, std::size_t{64} << 10> bytes_;
};

Output::Output(const std::optional<std::string>& path)
    : buffer_(std::make_unique<Buffer>(path)), stream_(buffer_.get()) {
  stream_.exceptions(std::ios::badbit);
}

Output::~Output() = default;

void Output::commit() { buffer_->commit(); }

}  // namespace chessroute::cli
