// Makes `std::filesystem::path` read a narrow string as UTF-8, which is how it writes one.
//
// GCC 12's library decodes such a string with `mbrtowc`, and msvcrt.dll has no UTF-8 locale to
// offer that. So the linker is told to call this function in its place.
#include <utf8.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstring>
#include <cwchar>

extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  // A character past U+FFFF takes two calls. The first leaves one of its bytes unread, and keeps
  // the second half of the surrogate pair in the state.
  wchar_t second_half = 0;
  std::memcpy(&second_half, state, sizeof second_half);
  if (second_half != 0) {
    *out = second_half;
    *state = {};
    return 1;
  }

  const char* next = bytes;
  try {
    utf8::next(next, bytes + size);
  } catch (const utf8::exception&) {
    errno = EILSEQ;
    return static_cast<std::size_t>(-1);
  }
  std::array<wchar_t, 2> units{};
  const bool is_pair = utf8::utf8to16(bytes, next, units.begin()) == units.end();
  *out = units[0];
  std::memcpy(state, &units[1], sizeof second_half);
  return *out == 0 ? 0 : static_cast<std::size_t>(next - bytes) - (is_pair ? 1 : 0);
}
