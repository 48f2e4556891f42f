#include "bridge/call.hpp"

#include <chessroute/error.hpp>
#include <new>
#include <string>
#include <string_view>

#include "bridge/operations.hpp"

namespace chessroute::bridge {
namespace {

Json failure(const std::string& message, const Place& place = {}) {
  return {{"error", {{"message", message}, {"field", place.source}, {"line", place.line}}}};
}

Operations all_operations() {
  Operations all = catalogue_operations();
  all.merge(question_operations());
  all.merge(judge_operations());
  return all;
}

Json envelope(std::string_view operation, std::string_view request) {
  static const Operations operations = all_operations();
  try {
    return {{"value", operations.at(operation)(Json::parse(request))}};
  } catch (const Error& error) {
    return failure(error.cause(), error.place());
  } catch (const std::bad_alloc&) {
    return failure("this needs more memory than the page has; the chessroute command can do it");
  } catch (const std::exception& error) {
    return failure(error.what());
  }
}

}  // namespace
}  // namespace chessroute::bridge

const char* chessroute_call(const char* operation, const char* request) {
  using namespace chessroute::bridge;
  static std::string reply;
  reply = envelope(operation, request).dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}
