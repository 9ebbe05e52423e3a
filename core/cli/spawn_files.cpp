#include "spawn_files.hpp"

#include <algorithm>
#include <filesystem>

#include "file_kind.hpp"
#include "files.hpp"
#include "input_error.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> sql_under(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code unreadable;
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied, unreadable)) {
    if (has_extension(entry.path(), ".sql")) {
      paths.push_back(entry.path());
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

bool is_sql_file(const std::string& name) {
  constexpr std::size_t kHeadBytes = 65'536;
  return has_extension(name, ".sql") || kind_of_file(name, read_head(name, kHeadBytes), false) == FileKind::spawns;
}

/// Dumps may lie beside the SQL, or a repository's own JSON.
bool holds_dump(const fs::path& folder) {
  std::error_code unreadable;
  const fs::directory_iterator entries(folder, unreadable);
  return std::any_of(begin(entries), end(entries), [](const fs::directory_entry& entry) {
    return has_extension(entry.path(), ".json") && kind_of_file("", read_bytes(entry.path())) == FileKind::dump;
  });
}

}  // namespace

std::optional<SpawnTables> take_spawn_files(std::vector<std::string>& files, const std::vector<std::string>& more) {
  std::vector<fs::path> paths;
  // Whether it is, or holds, any.
  const auto gather = [&](const std::string& name, bool is_sql) {
    std::error_code absent;
    std::vector<fs::path> found;
    if (fs::is_directory(name, absent)) {
      found = sql_under(name);
    } else if (is_sql || is_sql_file(name)) {
      found = {name};
    }
    paths.insert(paths.end(), found.begin(), found.end());
    return !found.empty();
  };
  std::erase_if(files, [&](const std::string& name) { return gather(name, false) && !holds_dump(name); });
  for (const std::string& name : more) {
    if (!gather(name, true)) {
      throw InputError(name, "", "there is no .sql file in this folder");
    }
  }
  if (paths.empty()) {
    return std::nullopt;
  }
  SpawnTables tables;
  for (const fs::path& path : paths) {
    tables.read(read_text(path), path.string());
  }
  if (tables.landblocks().empty()) {
    throw InputError(paths.size() == 1 ? paths[0].string() : "", "",
                     "the SQL has no spawn. Give a landblock's file too, such as A9B4.sql");
  }
  return tables;
}

}  // namespace footfall::cli
