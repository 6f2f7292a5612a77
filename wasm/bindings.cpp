#include <emscripten/bind.h>

#include "addend/json/service.hpp"

namespace {

std::string call(const std::string& method, const std::string& request) {
  static addend::json::Service service;
  return service.call(method, request);
}

}  // namespace

EMSCRIPTEN_BINDINGS(addend) { emscripten::function("call", &call); }
