#include <fmt/format.h>
#include <httplib.h>

#include "report.hpp"
#include "shared_files.hpp"

namespace addend::cli {

Exit play(const Arguments& arguments) {
  constexpr const char* loopback = "127.0.0.1";
  const auto folder = shared_folder("web", "../../web/dist");
  httplib::Server server;
  if (!folder || !std::filesystem::exists(*folder / "index.html") ||
      !server.set_mount_point("/", *folder))
    return refuse(
        arguments,
        {ErrorCode::not_offered,
         "The web app is not installed with this command. In a checkout, run \"make web\" first."});
  server.set_file_extension_and_mimetype_mapping("webmanifest", "application/manifest+json");
  // The library would let a second server share the port, and each would get half of the requests.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  const int port = arguments.port == 0 ? server.bind_to_any_port(loopback)
                   : server.bind_to_port(loopback, arguments.port) ? arguments.port
                                                                   : -1;
  if (port < 0)
    return refuse(arguments,
                  {ErrorCode::not_offered,
                   fmt::format("Port {} is taken or not allowed. Choose another with --port.",
                               arguments.port)});

  Output output;
  Report report(arguments, output);
  const std::string address = fmt::format("http://{}:{}/", loopback, port);
  if (report.wants_json())
    report.say({{"address", address}});
  else
    report.say_text(fmt::format("Addend is at {}\nPress Ctrl-C to stop.\n", address));
  deliver(output);
  return server.listen_after_bind() ? Exit::done : Exit::not_made;
}

}  // namespace addend::cli
