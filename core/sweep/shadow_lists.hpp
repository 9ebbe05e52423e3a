#pragma once

#include <bit>
#include <limits>
#include <span>
#include <vector>

#include "cell.hpp"
#include "nature.hpp"

namespace footfall {

/// Which bodies are registered in each cell, with a box round each. Retail: CObjCell::shadow_object_list.
///
/// Registering a body moves it to the end of all its lists, so every list is in the order in which its bodies were last
/// registered. The lists are therefore kept in no order, and each body has a number that gives its place in all of
/// them.
class ShadowLists {
 public:
  explicit ShadowLists(std::size_t cell_count) : first_pages_(cell_count, kNoPage) {}

  /// Makes room for one more body, which is in no cell.
  void add_body();

  /// Takes the body out of its cells, and puts it in these. `order` is greater than 0, and than any given before.
  /// Gives whether its cells have changed, in which case it must be given its box again.
  bool put(BodyIndex body, std::span<const Cell* const> cells, std::uint64_t order);

  /// `box` is in the frame of `home`'s landblock.
  void set_box(BodyIndex body, const Box& box, CellId home);

  [[nodiscard]] std::uint64_t order(BodyIndex body) const { return orders_[static_cast<std::size_t>(body)]; }

  /// Calls `visit(body)` on each of the cell's bodies whose box overlaps `box`.
  template <class Visit>
  void each_near(const Cell& cell, const Box& box, Visit visit) const {
    for (std::uint32_t page = first_pages_[cell.number]; page != kNoPage; page = pages_[page].next) {
      for (unsigned near = pages_[page].boxes.overlaps(box); near != 0; near &= near - 1) {
        visit(pages_[page].bodies[static_cast<std::size_t>(std::countr_zero(near))]);
      }
    }
  }

  /// A body in no more cells than this needs no more memory than it was given.
  static constexpr std::size_t kUsualCells = 16;

 private:
  static constexpr std::uint32_t kNoPage = std::numeric_limits<std::uint32_t>::max();

  /// Four places in one cell's list.
  struct Page {
    BoxQuad boxes;
    std::array<BodyIndex, 4> bodies{};
    /// A bit for each place that is taken.
    unsigned taken = 0;
    std::uint32_t next = kNoPage;
  };

  struct Shadow {
    const Cell* cell;
    std::uint32_t page;
    std::uint32_t lane;
  };

  Shadow link(BodyIndex body, const Cell& cell);
  void unlink(const Shadow& shadow);

  /// By Cell::number.
  std::vector<std::uint32_t> first_pages_;
  std::vector<Page> pages_;
  std::uint32_t first_free_ = kNoPage;
  /// By body.
  std::vector<std::vector<Shadow>> shadows_;
  std::vector<std::uint64_t> orders_;
};

}  // namespace footfall
