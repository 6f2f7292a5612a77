#pragma once

#include <functional>
#include <map>
#include <string>

#include "addend/json/json.hpp"
#include "addend/json/request.hpp"

namespace addend::service {

inline constexpr std::size_t most_request_bytes = 64 << 20;

using Method = std::function<json::Json(const json::Request&)>;
using Methods = std::map<std::string, Method, std::less<>>;

// The engine for callers that speak JSON. wasm/api.ts lists the requests and their results.
class Service {
 public:
  Service();

  // A failure is a result too: {"error": {"code", "message"}}.
  std::string call(std::string_view method, std::string_view request);

 private:
  Methods methods_;
};

}  // namespace addend::service
