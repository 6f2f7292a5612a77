#include <dlfcn.h>
#include <fmt/format.h>

#include "report.hpp"
#include "server/server.hpp"
#include "shared_files.hpp"

namespace addend::cli {

Exit play(const Arguments& arguments) {
  const auto page = shared_file("share/addend/web", "../../web/dist", "index.html");
  const auto server = shared_file("lib/addend", "cli", "server.so");
  if (!page || !server)
    return refuse(
        arguments,
        {ErrorCode::not_offered,
         "The web app is not installed with this command. In a checkout, run \"make web\" first."});
  void* module = dlopen(server->c_str(), RTLD_NOW);
  if (module == nullptr) return refuse(arguments, {ErrorCode::not_offered, dlerror()});

  const auto announce = [&](int port) {
    const std::string address = fmt::format("http://{}:{}/", loopback, port);
    report_once(arguments, [&](Report& report) {
      if (report.wants_json()) return report.say({{"address", address}});
      report.say_text(fmt::format("Addend is at {}\nPress Ctrl-C to stop.\n", address));
    });
  };
  const auto serve = reinterpret_cast<decltype(&addend_serve)>(dlsym(module, "addend_serve"));
  if (serve(page->parent_path().c_str(), arguments.port, announce)) return Exit::done;
  return refuse(arguments,
                {ErrorCode::not_offered,
                 fmt::format("Port {} is taken or not allowed. Choose another with --port.",
                             arguments.port)});
}

}  // namespace addend::cli
