#include "log_report.hpp"

#include <array>

#include "joined.hpp"
#include "json_optional.hpp"
#include "report_table.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

std::string_view status_name(RowStatus status) {
  constexpr std::array<std::string_view, 4> kNames{"match", "miss", "too_close", "not_checkable"};
  return kNames[static_cast<std::size_t>(status)];
}

std::string score(std::size_t count, std::size_t total) {
  return std::to_string(count) + " of " + std::to_string(total);
}

std::string cell_text(CellId cell) { return cell == 0 ? "none" : short_cell_text(cell); }

std::string holders_text(const CheckedRow& row) {
  return row.holders.empty() ? "none" : joined(row.holders, short_cell_text, " ");
}

std::string swept_text(const CheckedRow& row) {
  if (!row.swept) {
    return "-";
  }
  return cell_text(row.swept->cell) + (row.swept->arrived ? "" : " (blocked)");
}

std::string remarks(const CheckedRow& row) {
  constexpr std::array<std::string_view, 4> kWords{"ok", "MISS", "too close to call", "not checkable"};
  std::string text(row.status == RowStatus::match && row.misses() ? "MISS when swept"
                                                                  : kWords[static_cast<std::size_t>(row.status)]);
  text += row.after_gap ? ", after a gap" : "";
  text += row.logged.placed ? ", placed" : "";
  return text + (row.flip ? ", flip" : "");
}

std::vector<std::string> table_row(const CheckedRow& row) {
  const bool known = row.status != RowStatus::not_checkable;
  return {std::to_string(row.logged.line),
          hex_text(row.logged.seed),
          hex_text(row.logged.picked),
          point_text(row.position.origin),
          known ? holders_text(row) : "-",
          known ? length_text(row.margin) : "-",
          known ? cell_text(row.pick) : "-",
          swept_text(row),
          remarks(row)};
}

std::string counts_text(const LogCheck& check) {
  return score(check.matched, check.checkable) + " rows match as picks, " + score(check.swept_matched, check.swept) +
         " as swept moves, and " + score(check.matched_shifted, check.shiftable) + " when shifted by a row.";
}

void write_cell(JsonWriter& out, std::string_view key, CellId cell) {
  out.key(key);
  cell == 0 ? out.null() : out.hex(cell);
}

}  // namespace

void write_checked_row(JsonWriter& out, const CheckedRow& row) {
  write_count(out.line_break().begin_object(), "line", row.logged.line);
  out.key("seed").hex(row.logged.seed).key("picked").hex(row.logged.picked).key("position").vec3(row.position.origin);
  out.key("status").string(status_name(row.status));
  out.key("contains").array(row.holders, [&](CellId cell) { out.hex(cell); });
  write_cell(out, "pick", row.pick);
  write_cell(out, "swept", row.swept ? row.swept->cell : 0);
  out.key("arrived").boolean(row.swept && row.swept->arrived).key("margin");
  row.status == RowStatus::not_checkable ? out.null() : out.number(row.margin);
  write_or_null(out, "past_portal", row.past_portal, &JsonWriter::number);
  write_or_null(out, "past_portal_shifted", row.past_portal_shifted, &JsonWriter::number);
  out.key("miss").boolean(row.misses());
  out.key("matches_shifted").boolean(row.matches_shifted).key("after_gap").boolean(row.after_gap);
  out.key("placed").boolean(row.logged.placed).key("flip").boolean(row.flip).end_object();
}

std::string skew_text(const LogCheck& check) {
  const std::optional<int> skew = check.skew();
  if (check.checkable == 0) {
    return "No row can be checked, since each names a cell that the world lacks.";
  }
  if (!skew) {
    return "The log fits neither as it stands nor shifted by a row. Check that the world is of the same place, and "
           "that the positions are of the feet.";
  }
  if (*skew == 0) {
    return "The log is aligned: each cell goes with the position on its own row.";
  }
  return "The log is skewed by one frame: each new cell is paired with the previous frame's position, so the client "
         "only seems to change cell early. The client calls change_cell before set_frame. Capture it again, and read "
         "the position at the set_frame that follows change_cell.";
}

std::string log_text(const LogCheck& check) {
  ReportTable table({"line", "seed", "picked", "feet", "centre in", "margin", "pick", "swept", ""});
  for (const CheckedRow& row : check.rows) {
    table.add(table_row(row));
  }
  std::string text = table.text() + "\n" + skipped_text(check.skipped);
  if (check.noise > 0) {
    text += "Passed over " + counted(check.noise, "line") + " of other output.\n";
  }
  if (check.checkable < check.rows.size()) {
    text +=
        "Not checkable, for want of a cell: " + score(check.rows.size() - check.checkable, check.rows.size()) + ".\n";
  }
  return text + counts_text(check) + "\n" + skew_text(check) + "\n";
}

std::string log_summary(const LogCheck& check) { return counts_text(check) + " " + skew_text(check); }

void write_log_counts(JsonWriter& out, const LogCheck& check) {
  write_count(out, "rows", check.rows.size());
  write_count(out, "matched", check.matched);
  write_count(out, "matched_shifted", check.matched_shifted);
  write_count(out, "swept_matched", check.swept_matched);
  write_or_null(out, "skew", check.skew(), &JsonWriter::integer);
  write_count(out, "checkable", check.checkable);
  write_count(out, "shiftable", check.shiftable);
  write_count(out, "swept", check.swept);
  write_count(out, "misses", check.misses);
  write_count(out, "noise", check.noise);
  out.key("summary").string(skew_text(check));
  write_skipped(out, check.skipped);
}

std::string log_json(const LogCheck& check) {
  JsonWriter out;
  write_log_counts(out.begin_object(), check);
  out.key("results").array(check.rows, [&](const CheckedRow& row) { write_checked_row(out, row); });
  return out.end_object().text() + "\n";
}

}  // namespace footfall
