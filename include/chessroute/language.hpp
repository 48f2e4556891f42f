// The languages in which the library speaks to people.
#pragma once

namespace chessroute {

enum class Language { english, korean };

}  // namespace chessroute
