"""An adapter for `footfall check --engine`: it reads one scenario and prints its trace.

    footfall check fixtures --engine 'python3 docs/examples/engine_adapter.py build/release/lib/libfootfall.so {}'

The port here is Footfall's own C library, so it scores in full. To score yours, replace `Port`, or copy the rest of
this file into your port's language.
"""

import json
import sys
from ctypes import CDLL, Structure, byref, c_char_p, c_float, c_int32, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import Any, Iterator

Json = dict[str, Any]

HUMAN: Json = {
    "spheres": [{"center": [0, 0, 0.475], "radius": 0.48}, {"center": [0, 0, 1.35], "radius": 0.48}],
    "step_up": 0.6,
    "step_down": 1.5,
    "edge_slide": True,
}


class Shape(Structure):
    _fields_ = [("foot", c_float * 4), ("head", c_float * 4), ("has_head", c_int32),
                ("step_up", c_float), ("step_down", c_float), ("edge_slide", c_int32)]


class Position(Structure):
    _fields_ = [("cell", c_uint32), ("origin", c_float * 3)]


class Body(Structure):
    _fields_ = [("position", Position), ("velocity", c_float * 3),
                ("contact", c_int32), ("plane", c_float * 4), ("contact_cell", c_uint32), ("water", c_int32),
                ("walkable", c_int32), ("sliding", c_int32), ("sliding_normal", c_float * 3), ("stalls", c_int32)]


class Port:
    """One mover in one world. This is the part to replace."""

    def __init__(self, library: str, world: Json, rules: str, mover: Json) -> None:
        self.library = CDLL(library)
        self.library.footfall_last_error.restype = c_char_p
        self.mover, self.body = c_void_p(), Body()
        parsed_rules, built_world = c_void_p(), c_void_p()
        world_bytes = json.dumps(world).encode()
        spheres = [(*sphere["center"], sphere["radius"]) for sphere in mover["spheres"]]
        shape = Shape(spheres[0], spheres[-1], len(spheres) > 1, mover["step_up"], mover["step_down"], mover["edge_slide"])
        self.call("rules_parse", rules.encode(), byref(parsed_rules))
        self.call("world_load", world_bytes, c_size_t(len(world_bytes)), None, parsed_rules, byref(built_world))
        self.call("mover_create", built_world, parsed_rules, byref(shape), byref(self.mover))

    def call(self, name: str, *arguments: Any) -> None:
        if getattr(self.library, f"footfall_{name}")(*arguments) != 0:
            sys.exit(self.library.footfall_last_error().decode())

    def place(self, cell: int, position: list[float]) -> None:
        self.call("place", self.mover, byref(Position(cell, tuple(position))), byref(self.body))

    def tick(self, move: list[float], jump: float, dt: float) -> None:
        self.call("tick", self.mover, byref((c_float * 3)(*move, jump)), c_float(dt), byref(self.body))

    def state(self) -> Json:
        body = self.body
        return {
            "cell": f"0x{body.position.cell:08X}",
            "pos": list(body.position.origin),
            "vel": list(body.velocity),
            "contact": bool(body.contact),
            "walkable": bool(body.walkable),
            "sliding": bool(body.sliding),
            "plane": list(body.plane) if body.contact else None,
        }


def rules_text(rules: Any) -> str:
    """A preset's name, or a preset and its changes: "ace,push_out=tilted"."""
    if isinstance(rules, str):
        return rules
    changes = [f"{name}={value}" for name, value in rules.items() if name != "base"]
    return ",".join([rules.get("base", "retail"), *changes])


def play(library: str, path: Path) -> Iterator[Json]:
    """The state after placement, then after each tick."""
    scenario = json.loads(path.read_bytes())
    world = scenario["world"]
    if isinstance(world, str):
        world = json.loads((path.parent / world).read_bytes())
    port = Port(library, world, rules_text(scenario.get("rules", "retail")), HUMAN | scenario.get("mover", {}))
    port.place(int(scenario["start"]["cell"], 16), scenario["start"].get("position", [0, 0, 0]))
    yield port.state()
    for step in scenario.get("inputs", []):
        for tick in range(step["ticks"]):
            jump = step.get("jump", 0) if tick == 0 else 0
            port.tick(step.get("move", [0, 0]), jump, scenario.get("dt", 0.033333335))
            yield port.state()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: engine_adapter.py LIBRARY SCENARIO")
    for number, state in enumerate(play(sys.argv[1], Path(sys.argv[2]))):
        print(json.dumps({"tick": number} | state))
