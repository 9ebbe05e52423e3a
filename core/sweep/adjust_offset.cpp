#include "adjust_offset.hpp"

namespace footfall {
namespace {

struct Steered {
  Vec3 offset;
  OffsetArm arm;
};

/// The Z that puts the offset in the plane. Retail: Plane::snap_to_plane, 0x00509c50.
///
/// The client's two `d` terms cancel in its wide x87 registers. In binary32 they cost the low bits, as they do in ACE.
float snapped_z(Vec3 offset, const Plane& plane, SnapForm form) {
  const float across = offset.x * plane.normal.x + offset.y * plane.normal.y;
  if (form == SnapForm::cancelled) {
    return -across / plane.normal.z;
  }
  const float reciprocal = 1.0F / plane.normal.z;
  return -(across + plane.d) * reciprocal - reciprocal * -plane.d;
}

/// Lays the offset along the ground. Retail: the test at 0x0050a4fa, with arms at 0x0050a529 and 0x0050a50e.
///
/// Heading into the plane drops the normal component. Heading away keeps XY and solves for Z, so a run downhill
/// keeps its pace. Projecting there too would leave cos²θ of it: three quarters at 30°.
Steered follow_ground(Vec3 offset, const Plane& plane, const Rules& rules) {
  const float away = dot(offset, plane.normal);
  if (away <= 0) {
    return {offset - plane.normal * away, OffsetArm::into_plane};
  }
  if (rules.away_from_plane == AwayFromPlane::project) {
    return {offset - plane.normal * away, OffsetArm::projected};
  }
  if (std::abs(plane.normal.z) <= kEpsilon) {
    return {offset, OffsetArm::too_steep_to_snap};
  }
  return {{offset.x, offset.y, snapped_z(offset, plane, rules.snap_form)}, OffsetArm::snapped};
}

/// Keeps the part that runs along both the ground and the obstacle. Retail: the arm at 0x0050a42a.
Steered follow_crease(Vec3 offset, Vec3 ground, Vec3 obstacle) {
  const std::optional<Vec3> crease = unit(cross(ground, obstacle));
  if (!crease) {
    return {{}, OffsetArm::no_crease};
  }
  return {*crease * dot(*crease, offset), OffsetArm::crease};
}

/// Lifts a foot sphere that cuts the contact plane. Retail: the trigger at 0x0050a5c4, the lift at 0x0050a5dc.
///
/// Both use the bare radius. Terrain rests the sphere's lowest point on the plane, radius·N.z from its centre, so on
/// sloping terrain every step is lifted and then stepped down again.
PushOut push_out(const Contact& contact, const Footing& footing, PushOutRule rule) {
  if (contact.cell == 0 || contact.water) {
    return {contact.cell == 0 ? PushOutArm::no_cell : PushOutArm::water};
  }
  const float radius = footing.foot_radius;
  const float normal_z = contact.plane.normal.z;
  const float height = distance(contact.plane, rebased(footing.foot_center, footing.cell, contact.cell));
  const float rest = rule == PushOutRule::bare ? radius : radius * normal_z;
  if (height >= rest - kEpsilon) {
    return {PushOutArm::resting, height, rest};
  }
  const float lift = (rest - height) / normal_z;
  return {radius > std::abs(lift) ? PushOutArm::lifted : PushOutArm::too_far, height, rest, lift};
}

}  // namespace

AdjustedOffset adjust_offset(Vec3 wanted, const Footing& footing, const Rules& rules) {
  const Vec3 obstacle = footing.sliding_normal.value_or(Vec3{});
  const float along_obstacle = dot(wanted, obstacle);
  const bool pressing = along_obstacle < 0;
  if (!footing.contact) {
    return pressing ? AdjustedOffset{wanted - obstacle * along_obstacle, OffsetArm::along_obstacle, true}
                    : AdjustedOffset{wanted, OffsetArm::free, false};
  }
  const Plane& ground = footing.contact->plane;
  const Steered steered =
      pressing ? follow_crease(wanted, ground.normal, obstacle) : follow_ground(wanted, ground, rules);
  return {steered.offset, steered.arm, pressing, push_out(*footing.contact, footing, rules.push_out)};
}

}  // namespace footfall
