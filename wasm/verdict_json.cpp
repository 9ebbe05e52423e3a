#include "verdict_json.hpp"

#include <array>

namespace footfall::wasm {

void write_verdict(JsonWriter& out, const Verdict& verdict) {
  constexpr std::array kRoles{"plain", "a", "b", "number"};
  out.begin_object().key("kind").string(kind_name(verdict.kind)).key("chart").string(chart_name(verdict.chart));
  out.key("text").string(verdict.text()).key("parts").array(verdict.parts, [&](const VerdictPart& part) {
    out.begin_object().key("text").string(part.text).key("role").string(kRoles.at(static_cast<std::size_t>(part.role)));
    out.key("tick").integer(part.tick).end_object();
  });
  if (verdict.tick) {
    out.key("tick").integer(*verdict.tick);
  }
  out.end_object();
}

}  // namespace footfall::wasm
