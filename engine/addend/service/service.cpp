#include "addend/service/service.hpp"

#include <new>

#include "addend/service/methods.hpp"

namespace addend::service {

Service::Service() {
  for (const auto add :
       {add_puzzle_methods, add_making_methods, add_file_methods, add_session_methods,
        add_save_methods, add_record_methods, add_lesson_methods, add_editor_methods})
    add(methods_);
}

std::string Service::call(std::string_view method, std::string_view request) {
  try {
    const auto found = methods_.find(method);
    if (found == methods_.end()) Request::refuse("method", "one that the engine has");
    if (request.size() > most_request_bytes)
      throw Refusal{{ErrorCode::too_large,
                     "This request is past the limit of 64 MB. Send a long batch in parts."}};
    const Document fields = accepted(Document::parse({request}));
    return found->second(Request(fields.root())).text();
  } catch (const Refusal& refusal) {
    return write_error(refusal.error).text();
  } catch (const std::bad_alloc&) {
    return write_error(Error{ErrorCode::too_large, "There is not enough memory for this request."})
        .text();
  }
}

}  // namespace addend::service
