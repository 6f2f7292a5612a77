#include "files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "addend/core/text.hpp"

namespace addend::cli {
namespace {

namespace fs = std::filesystem;

using Facts = struct stat;

// Follows links. "-" is the `stream`.
std::optional<Facts> facts_of(const std::string& path, int stream) {
  Facts facts{};
  const int failed = path == "-" ? fstat(stream, &facts) : stat(path.c_str(), &facts);
  return failed != 0 ? std::nullopt : std::optional(facts);
}

std::pair<std::uint64_t, std::uint64_t> identity(const Facts& facts) {
  return {facts.st_dev, facts.st_ino};
}

// As far as is allowed: only root can give a file away, and some file systems have no modes.
void take_after(std::FILE* stream, const Facts& older) {
  for (const uid_t owner : {older.st_uid, geteuid()})
    if (fchown(fileno(stream), owner, older.st_gid) == 0) break;
  fchmod(fileno(stream), older.st_mode & ALLPERMS);
}

// Formats end in a few letters. Programs name their passing files in other ways, or with these.
bool names_a_format(std::string_view ending) {
  constexpr std::size_t longest = sizeof "jsonl";
  return ending.size() > 1 && ending.size() <= longest && !is_digit(ending[1]) &&
         !std::ranges::contains(std::array{".tmp", ".temp", ".part", ".new", ".out"}, ending);
}

}  // namespace

bool is_standard_output(const std::string& path) {
  const auto named = facts_of(path, STDOUT_FILENO);
  const auto standard = facts_of("-", STDOUT_FILENO);
  return named && standard && identity(*named) == identity(*standard);
}

std::string shown_name(const std::string& output) {
  return output == "-" ? "standard output" : printable(output);
}

Result<std::string> read_small_file(const std::string& path) {
  std::ifstream named;
  if (path != "-") named.open(path, std::ios::binary);
  std::istream& file = path == "-" ? std::cin : named;
  if (!file)
    return fail(ErrorCode::unreadable, fmt::format("cannot open it ({}).", std::strerror(errno)));
  std::string text(most_puzzle_bytes + 1, '\0');
  text.resize(file.read(text.data(), std::ssize(text)).gcount());
  if (file.bad()) return fail(ErrorCode::unreadable, "cannot read it.");
  if (text.size() > most_puzzle_bytes)
    return fail(ErrorCode::too_large, "it is past the limit of 1 MB.");
  if (text.contains('\0'))
    return fail(ErrorCode::unreadable, "this is not UTF-8 text. Save it as that.");
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  return text;
}

ReadFiles::ReadFiles(std::span<const std::string> paths) {
  for (const std::string& path : paths)
    if (const auto facts = facts_of(path, STDIN_FILENO)) identities_.insert(identity(*facts));
}

Result<void> ReadFiles::check_output(const std::string& path) const {
  const auto facts = facts_of(path, STDOUT_FILENO);
  if (!facts || !S_ISREG(facts->st_mode)) return {};
  if (identities_.contains(identity(*facts)))
    return fail(ErrorCode::bad_option,
                fmt::format("{} is an input too, and writing would destroy it. Choose another "
                            "--output.",
                            shown_name(path)));
  // Root has access to everything, so the mode counts too.
  constexpr mode_t writable = S_IWUSR | S_IWGRP | S_IWOTH;
  if (path != "-" && ((facts->st_mode & writable) == 0 || access(path.c_str(), W_OK) != 0))
    return fail(ErrorCode::not_offered,
                fmt::format("{} is read-only, so it is not replaced.", printable(path)));
  return {};
}

Result<void> check_suits_pdf(const std::string& path) {
  const std::string ending = lowered(fs::path(path).extension().string());
  if (ending == ".pdf" || is_standard_output(path)) return {};
  if (names_a_format(ending))
    return fail(ErrorCode::bad_option,
                fmt::format("A book is a PDF, but {} ends in {}. Let --output end in .pdf.",
                            printable(path), ending));
  const auto facts = facts_of(path, STDOUT_FILENO);
  if (!facts || !S_ISREG(facts->st_mode) || facts->st_size == 0) return {};
  std::string start(4, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start == "%PDF") return {};
  return fail(ErrorCode::bad_option,
              fmt::format("{} is not a PDF, so it is not replaced. Let --output end in .pdf.",
                          printable(path)));
}

Result<void> check_takes_bytes(const std::string& path) {
  if (!is_standard_output(path) || isatty(STDOUT_FILENO) == 0) return {};
  return fail(
      ErrorCode::bad_option,
      "Standard output is a terminal. Send it to a file or a program, or name an --output.");
}

Result<void> write_file(const File& file) {
  const auto older = facts_of(file.path, STDOUT_FILENO);
  const bool replaces = older && S_ISREG(older->st_mode);
  // A device, or a link to a file that is not there yet.
  const bool in_place = older ? !replaces : fs::is_symlink(file.path);
  const std::string target =
      replaces && fs::is_symlink(file.path) ? fs::canonical(file.path).string() : file.path;
  const std::string draft = in_place ? target : fmt::format("{}.{}.part", target, getpid());
  std::FILE* stream = std::fopen(draft.c_str(), in_place ? "wb" : "wbx");
  if (stream != nullptr && replaces) take_after(stream, *older);
  if (stream != nullptr &&
      std::fwrite(file.bytes.data(), 1, file.bytes.size(), stream) == file.bytes.size() &&
      std::fclose(stream) == 0 && (in_place || std::rename(draft.c_str(), target.c_str()) == 0))
    return {};
  const std::string message =
      fmt::format("cannot write {}: {}", printable(file.path), std::strerror(errno));
  if (stream != nullptr && !in_place) std::remove(draft.c_str());
  return fail(ErrorCode::not_offered, message);
}

}  // namespace addend::cli
