#include "adjust_offset.hpp"

// `Real` is the width that the rule `arithmetic` names. See registers.hpp for `load`, `store` and `rounded`.

namespace footfall {
namespace {

struct Steered {
  Vec3 offset;
  OffsetArm arm;
};

/// The Z that puts the offset in the plane. Retail: Plane::snap_to_plane, 0x00509c50.
///
/// The client's two `d` terms cancel in its wide x87 registers. In binary32 they cost the low bits, as they do in ACE.
template <class Real>
Real snapped_z(Loaded<Real> offset, Loaded<Real> normal, Real d, SnapForm form) {
  const Real across = offset.x * normal.x + offset.y * normal.y;
  if (form == SnapForm::cancelled) {
    return -across / normal.z;
  }
  const Real reciprocal = 1 / normal.z;
  return -(across + d) * reciprocal - reciprocal * -d;
}

/// Lays the offset along the ground. Retail: the test at 0x0050a4fa, with arms at 0x0050a529 and 0x0050a50e.
///
/// Heading into the plane drops the normal component. Heading away keeps XY and solves for Z, so a run downhill
/// keeps its pace. Projecting there too would leave cos²θ of it: three quarters at 30°.
template <class Real>
Steered follow_ground(Vec3 offset, const Plane& plane, const Rules& rules) {
  const Real away = rounded(dot<Real>(offset, plane.normal));
  if (away <= 0) {
    return {less_normal_part(offset, plane.normal, away), OffsetArm::into_plane};
  }
  if (rules.away_from_plane == AwayFromPlane::project) {
    return {less_normal_part(offset, plane.normal, away), OffsetArm::projected};
  }
  if (std::abs(plane.normal.z) <= kEpsilon) {
    return {offset, OffsetArm::too_steep_to_snap};
  }
  const Real z = snapped_z(load<Real>(offset), load<Real>(plane.normal), load<Real>(plane.d), rules.snap_form);
  return {{offset.x, offset.y, store(z)}, OffsetArm::snapped};
}

/// Keeps the part that runs along both the ground and the obstacle. Retail: the arm at 0x0050a42a.
template <class Real>
Steered follow_crease(Vec3 offset, Vec3 ground, Vec3 obstacle) {
  const std::optional<Vec3> crease = unit<Real>(store(cross<Real>(ground, obstacle)));
  if (!crease) {
    return {{}, OffsetArm::no_crease};
  }
  return {store(load<Real>(*crease) * dot<Real>(*crease, offset)), OffsetArm::crease};
}

/// Lifts a foot sphere that cuts the contact plane. Retail: the trigger at 0x0050a5c4, the lift at 0x0050a5dc.
///
/// Both use the bare radius. Terrain rests the sphere's lowest point on the plane, radius·N.z from its centre, so on
/// sloping terrain every step is lifted and then stepped down again.
template <class Real>
PushOut push_out(const Contact& contact, const Footing& footing, PushOutRule rule) {
  if (contact.cell == 0 || contact.water) {
    return {contact.cell == 0 ? PushOutArm::no_cell : PushOutArm::water};
  }
  const Real radius = load<Real>(footing.foot_radius);
  const Real normal_z = load<Real>(contact.plane.normal.z);
  const Real height = distance(contact.plane, rebased(load<Real>(footing.foot_center), footing.cell, contact.cell));
  const Real rest = rule == PushOutRule::bare ? radius : radius * normal_z;
  if (height >= rest - load<Real>(kEpsilon)) {
    return {PushOutArm::resting, store(height), store(rest)};
  }
  const Real lift = (rest - height) / normal_z;
  return {radius > std::abs(lift) ? PushOutArm::lifted : PushOutArm::too_far, store(height), store(rest), store(lift)};
}

template <class Real>
AdjustedOffset adjusted(Vec3 wanted, const Footing& footing, const Rules& rules) {
  const Vec3 obstacle = footing.sliding_normal.value_or(Vec3{});
  const bool pressing = dot(wanted, obstacle) < 0;
  if (!footing.contact && !pressing) {
    return {wanted, OffsetArm::free, false};
  }
  if (!footing.contact) {
    return {plus_normal_part(wanted, obstacle, -dot<Real>(wanted, obstacle)), OffsetArm::along_obstacle, true};
  }
  const Plane& ground = footing.contact->plane;
  const Steered steered =
      pressing ? follow_crease<Real>(wanted, ground.normal, obstacle) : follow_ground<Real>(wanted, ground, rules);
  return {steered.offset, steered.arm, pressing, push_out<Real>(*footing.contact, footing, rules.push_out)};
}

}  // namespace

AdjustedOffset adjust_offset(Vec3 wanted, const Footing& footing, const Rules& rules) {
  return at_width(rules.arithmetic, [&]<class Real> { return adjusted<Real>(wanted, footing, rules); });
}

}  // namespace footfall
