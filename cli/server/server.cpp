#include "server.hpp"

#include <httplib.h>

bool addend_serve(const char* folder, int port, const std::function<void(int)>& ready) {
  httplib::Server server;
  server.set_mount_point("/", folder);
  server.set_file_extension_and_mimetype_mapping("webmanifest", "application/manifest+json");
  // The library would let a second server share the port, and each would get half of the requests.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  if (port == 0)
    port = server.bind_to_any_port(loopback);
  else if (!server.bind_to_port(loopback, port))
    return false;
  if (port < 0) return false;
  ready(port);
  return server.listen_after_bind();
}
