#pragma once

#include <filesystem>
#include <optional>

namespace addend::cli {

// A folder that comes with the command: under share/addend where that is installed, or else where
// the build found it. That place may be relative to the command.
inline std::optional<std::filesystem::path> shared_folder(const char* name, const char* at_build) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path here = fs::read_symlink("/proc/self/exe", error).parent_path();
  for (const fs::path& folder : {here / "../share/addend" / name, here / at_build})
    if (fs::is_directory(folder, error)) return folder;
  return std::nullopt;
}

}  // namespace addend::cli
