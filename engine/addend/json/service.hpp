#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace addend::json {

inline constexpr std::size_t most_request_bytes = 64 << 20;

// The engine for callers that speak JSON. wasm/api.ts lists the requests and their results.
class Service {
 public:
  Service();
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  ~Service();

  // A failure is a result too: {"error": {"code", "message"}}.
  std::string call(std::string_view method, std::string_view request);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace addend::json
