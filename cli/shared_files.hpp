#pragma once

#include <filesystem>
#include <optional>

namespace addend::cli {

// A file that comes with the command: in a folder under the prefix where that is installed, or else
// where the build left it. That place may be relative to the command.
inline std::optional<std::filesystem::path> shared_file(const char* installed, const char* at_build,
                                                        const char* name) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path here = fs::read_symlink("/proc/self/exe", error).parent_path();
  for (const fs::path& file : {here / ".." / installed / name, here / at_build / name})
    if (fs::exists(file, error)) return file;
  return std::nullopt;
}

}  // namespace addend::cli
