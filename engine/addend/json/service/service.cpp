#include "addend/json/service.hpp"

#include <algorithm>
#include <new>

#include "addend/json/service/methods.hpp"

namespace addend::json {

struct Service::State {
  std::optional<play::Session> session;
  std::vector<Method> methods;
};

Service::Service() : state_(std::make_unique<State>()) {
  for (const auto& group :
       {puzzle_methods(), making_methods(), session_methods(state_->session), save_methods(),
        record_methods(), lesson_methods(), file_methods(), editor_methods()})
    state_->methods.insert(state_->methods.end(), group.begin(), group.end());
}

Service::~Service() = default;

std::string Service::call(std::string_view method, std::string_view request) {
  try {
    const auto found = std::ranges::find(state_->methods, method, &Method::name);
    if (found == state_->methods.end()) Request::refuse("method", "one that the engine has");
    if (request.size() > most_request_bytes)
      throw Refusal{{ErrorCode::too_large,
                     "This request is past the limit of 64 MB. Send a long batch in parts."}};
    const Document fields = accepted(Document::parse({request}));
    return found->serve(Request(fields.root())).text();
  } catch (const Refusal& refusal) {
    return write(refusal.error).text();
  } catch (const std::bad_alloc&) {
    return write(Error{ErrorCode::too_large, "There is not enough memory for this request."})
        .text();
  }
}

}  // namespace addend::json
