#pragma once

#include <new>

#include "footfall.h"
#include "simulation.hpp"

// What the C API's handles hold, and what each of its functions does at the boundary.

struct footfall_rules {
  footfall::Rules rules;
};

struct footfall_world {
  std::shared_ptr<const footfall::World> world;
  footfall::BuildRules built_under;
};

/// The caller owns each body, so the simulation's state is set afresh on every call.
struct footfall_mover {
  footfall::Simulation simulation;
};

struct footfall_actor {
  /// It says which inputs the actor takes.
  footfall::Scenario setup;
  footfall::Simulation simulation;
  /// By id.
  std::vector<std::string> names{std::string(footfall::kMoverName)};
};

namespace footfall::capi {

/// Keeps the message for footfall_last_error, and gives `status`.
footfall_status fail(footfall_status status, const char* message);

/// Turns whatever `work` throws into a status, since an exception must not unwind into another language.
template <class Work>
footfall_status guarded(Work work) noexcept {
  try {
    work();
    return FOOTFALL_OK;
  } catch (const PlacementError& error) {
    return fail(FOOTFALL_NO_ROOM, error.what());
  } catch (const InputError& error) {
    return fail(FOOTFALL_BAD_INPUT, error.what());
  } catch (const std::bad_alloc&) {
    return fail(FOOTFALL_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return fail(FOOTFALL_INTERNAL_ERROR, error.what());
  }
}

template <class Value>
Value* required(Value* pointer, const char* name) {
  if (pointer == nullptr) {
    throw InputError("", name, "must not be NULL");
  }
  return pointer;
}

/// As `guarded`, for work that gives one result. `result` is checked first, and is written only if the work succeeds.
template <class Result, class Work>
footfall_status answer(Result* result, const char* name, Work work) noexcept {
  return guarded([&] {
    required(result, name);
    *result = work();
  });
}

}  // namespace footfall::capi
