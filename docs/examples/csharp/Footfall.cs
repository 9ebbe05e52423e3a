// The whole of footfall.h for P/Invoke. Copy this file into your project; the header explains each field.
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Footfall;

// Vector3 and Plane have the layouts of footfall_vec3 and footfall_plane. A flag is an int, as it is in C.
public record struct Sphere(Vector3 Center, float Radius);
public record struct Position(uint Cell, Vector3 Origin);
public record struct Contact(int Valid, Plane Plane, uint Cell, int Water);
public record struct Normal(int Valid, Vector3 Direction);
public record struct Shape(Sphere Foot, Sphere Head, int HasHead, float StepUp, float StepDown, int EdgeSlide);
public record struct Controls(float MoveX, float MoveY, float Jump = 0);
public record struct Body(
    Position Position, Vector3 Velocity, Contact Contact, int Walkable, Normal SlidingNormal, int Stalls);
public record struct Sweep(
    Position Start, Vector3 Goal, Contact Contact, int Leaving, int Grounded, int OnWalkable, Normal SlidingNormal,
    int Stalls);
public record struct Transition(
    int Ok, Position Position, Contact Contact, Normal CollisionNormal, Normal SlidingNormal, int Stalls, int Stopped);
public record struct Footing(Contact Contact, Normal SlidingNormal, uint Cell, Sphere Foot);
public record struct Adjustment(Vector3 Offset, float Lift, int Sliding, Arm Arm);
public record struct Character(int Run, int Jump, float Burden = 0, int Exhausted = 0);
public record struct Abilities(float RunSpeed, float JumpHeight, float LaunchSpeed, int JumpCost, int CanJump);
// System.Numerics.Quaternion has W last, so it will not do.
public record struct Rotation(float W, float X, float Y, float Z);
public record struct Heading(int Valid, float Degrees);
public record struct ActorSetup(
    Shape Shape, float Scale, int FreeHeading, int Sledding, int Keyed, Character Character, Body Start, int AsGiven,
    Heading Heading, Rotation Rotation);
public record struct ActorState(Body Body, Rotation Rotation, float Heading, float Power, JumpState Jump);
public record struct Number(int Valid, float Value);
public record struct BodySetup(
    Kind Kind, Position Start, Rotation Rotation, float Scale, int Ethereal, int IgnoreCollisions, Pk Pk,
    Vector3 Velocity, Shape Shape, Number Friction, Number Elasticity, int Inelastic, int Gravity, int AlignPath,
    Id Target);
public record struct BodyState(Presence Presence, Body Body, Rotation Rotation, int Ethereal, int Waiting, Id Hit);
public record struct Incident(Id Body, IncidentKind What, Id Other);
public record struct Camera(Vector3 Offset, Vector3 Pivot);

[InlineArray(8)]
public struct HeldKeys
{
    Key first;
}

public struct Input
{
    public HeldKeys Keys;
    public Heading Heading;
    public int Hitch;
    public Controls Controls;
    public int HasOffset;
    public Vector3 Offset;

    public Input(params Key[] keys) => keys.CopyTo((Span<Key>)Keys);
}

public enum Key { None, Forward, Backward, StrafeRight, StrafeLeft, TurnRight, TurnLeft, Walk, Jump }
public enum JumpState { None, Charging, Standing, Launched, Airborne, Overloaded }
public enum Arm { Free, AlongObstacle, Crease, NoCrease, IntoPlane, Snapped, TooSteepToSnap, Projected }
// An actor's other bodies have the values from 1 up.
public enum Id { Environment = -2, None = -1, Actor = 0 }
public enum Kind { Player, Creature, Item, Fixture, Arrow, Spell }
public enum Pk { No, Pk, Lite, Impenetrable }
public enum Presence { Outside, Inside, Left }
public enum IncidentKind { Refused, Touched, Saw, DidNotSee }
public enum Status { Ok, BadInput, NoRoom, OutOfMemory, InternalError }

public sealed class FootfallException(Status status, string? message) : Exception(message)
{
    public Status Status { get; } = status;
}

public abstract class NativeObject(Action<nint> free) : SafeHandle(0, ownsHandle: true)
{
    public override bool IsInvalid => handle == 0;

    protected override bool ReleaseHandle()
    {
        free(handle);
        return true;
    }
}

public sealed class Rules() : NativeObject(Native.footfall_rules_free)
{
    public static Rules Parse(string text)
    {
        Native.Check(Native.footfall_rules_parse(text, out var rules));
        return rules;
    }

    public Adjustment AdjustOffset(Vector3 offset, in Footing footing)
    {
        Native.Check(Native.footfall_adjust_offset(this, offset, footing, out var adjustment));
        return adjustment;
    }

    public Abilities AbilitiesOf(in Character character, float extent = 1)
    {
        Native.Check(Native.footfall_character_abilities(this, character, extent, out var abilities));
        return abilities;
    }
}

public sealed class World() : NativeObject(Native.footfall_world_free)
{
    public static World Load(string path, Rules rules)
    {
        var bytes = File.ReadAllBytes(path);
        Native.Check(Native.footfall_world_load(bytes, (nuint)bytes.Length, path, rules, out var world));
        return world;
    }
}

public sealed class Mover() : NativeObject(Native.footfall_mover_free)
{
    public static Shape DefaultShape => Native.footfall_default_shape();

    public static Mover Create(World world, Rules rules, Shape? shape = null)
    {
        Native.Check(Native.footfall_mover_create(world, rules, shape ?? DefaultShape, out var mover));
        return mover;
    }

    public Body Place(in Position start)
    {
        Native.Check(Native.footfall_place(this, start, out var body));
        return body;
    }

    public void Tick(in Controls controls, float dt, ref Body body) =>
        Native.Check(Native.footfall_tick(this, controls, dt, ref body));

    public Transition Resolve(in Sweep sweep)
    {
        Native.Check(Native.footfall_resolve(this, sweep, out var transition));
        return transition;
    }
}

public sealed class Actor() : NativeObject(Native.footfall_actor_free)
{
    public static ActorSetup DefaultSetup => Native.footfall_default_actor_setup();

    public static Actor Create(World world, Rules rules, in ActorSetup setup)
    {
        Native.Check(Native.footfall_actor_create(world, rules, setup, out var actor));
        return actor;
    }

    public static Actor Load(string path, World? world = null, Rules? rules = null)
    {
        var bytes = File.ReadAllBytes(path);
        // The marshaller refuses null for a handle, and passes an empty one as NULL.
        Native.Check(Native.footfall_actor_load(
            bytes, (nuint)bytes.Length, path, world ?? new(), rules ?? new(), out var actor));
        return actor;
    }

    public Actor Copy()
    {
        Native.Check(Native.footfall_actor_copy(this, out var copy));
        return copy;
    }

    public void SetCharacter(in Character character) =>
        Native.Check(Native.footfall_actor_set_character(this, character));

    public void Tick(in Input input, float dt) => Native.Check(Native.footfall_actor_tick(this, input, dt));

    public ActorState Read()
    {
        Native.Check(Native.footfall_actor_read(this, out var state));
        return state;
    }

    public float[] Quanta()
    {
        Native.Check(Native.footfall_actor_quanta(this, null, 0, out var count));
        var seconds = new float[count];
        Native.Check(Native.footfall_actor_quanta(this, seconds, count, out _));
        return seconds;
    }

    public static BodySetup DefaultBody(Kind kind) => Native.footfall_default_body_setup(kind);

    public Id AddBody(string name, in BodySetup setup, string? shapeName = null, string? shapeJson = null)
    {
        Native.Check(Native.footfall_actor_add_body(this, name, setup, shapeName, shapeJson, out var body));
        return body;
    }

    public Id FindBody(string name)
    {
        Native.Check(Native.footfall_actor_find_body(this, name, out var body));
        return body;
    }

    public int CountBodies()
    {
        Native.Check(Native.footfall_actor_count_bodies(this, out var count));
        return count;
    }

    public string? NameOf(Id body)
    {
        Native.Check(Native.footfall_actor_body_name(this, body, out var name));
        return Marshal.PtrToStringUTF8(name);
    }

    public void Steer(Id body, in Controls controls) => Native.Check(Native.footfall_actor_steer(this, body, controls));

    public void SetEthereal(Id body, bool ethereal) =>
        Native.Check(Native.footfall_actor_set_ethereal(this, body, ethereal ? 1 : 0));

    public void Teleport(Id body, in Position to) => Native.Check(Native.footfall_actor_teleport(this, body, to));

    public void RemoveBody(Id body) => Native.Check(Native.footfall_actor_remove_body(this, body));

    public void Look(Id body, Id other) => Native.Check(Native.footfall_actor_look(this, body, other));

    public BodyState Read(Id body)
    {
        Native.Check(Native.footfall_actor_read_body(this, body, out var state));
        return state;
    }

    public Incident[] Incidents()
    {
        Native.Check(Native.footfall_actor_incidents(this, null, 0, out var count));
        var incidents = new Incident[count];
        Native.Check(Native.footfall_actor_incidents(this, incidents, count, out _));
        return incidents;
    }

    public void SetCamera(Camera? camera) =>
        Native.Check(Native.footfall_actor_set_camera(this, camera is Camera given ? [given] : null));

    public Position Eye()
    {
        Native.Check(Native.footfall_actor_eye(this, out var eye));
        return eye;
    }
}

public static class Library
{
    public static string? Version => Marshal.PtrToStringUTF8(Native.footfall_version());
}

static class Native
{
    const string Name = "footfall";
    const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

    public static void Check(Status status)
    {
        if (status != Status.Ok)
        {
            throw new FootfallException(status, Marshal.PtrToStringUTF8(footfall_last_error()));
        }
    }

    // Strings come back as pointers, because the marshaller would free a returned string.
    [DllImport(Name)] public static extern nint footfall_version();
    [DllImport(Name)] public static extern nint footfall_last_error();
    [DllImport(Name)] public static extern Status footfall_rules_parse([MarshalAs(Utf8)] string text, out Rules rules);
    [DllImport(Name)] public static extern void footfall_rules_free(nint rules);
    [DllImport(Name)] public static extern Status footfall_world_load(
        byte[] bytes, nuint size, [MarshalAs(Utf8)] string? name, Rules rules, out World world);
    [DllImport(Name)] public static extern void footfall_world_free(nint world);
    [DllImport(Name)] public static extern Shape footfall_default_shape();
    [DllImport(Name)] public static extern Status footfall_mover_create(
        World world, Rules rules, in Shape shape, out Mover mover);
    [DllImport(Name)] public static extern void footfall_mover_free(nint mover);
    [DllImport(Name)] public static extern Status footfall_place(Mover mover, in Position start, out Body body);
    [DllImport(Name)] public static extern Status footfall_tick(
        Mover mover, in Controls controls, float dt, ref Body body);
    [DllImport(Name)] public static extern Status footfall_character_abilities(
        Rules rules, in Character character, float extent, out Abilities abilities);
    [DllImport(Name)] public static extern ActorSetup footfall_default_actor_setup();
    [DllImport(Name)] public static extern Status footfall_actor_create(
        World world, Rules rules, in ActorSetup setup, out Actor actor);
    [DllImport(Name)] public static extern Status footfall_actor_copy(Actor actor, out Actor copy);
    [DllImport(Name)] public static extern void footfall_actor_free(nint actor);
    [DllImport(Name)] public static extern Status footfall_actor_set_character(Actor actor, in Character character);
    [DllImport(Name)] public static extern Status footfall_actor_tick(Actor actor, in Input input, float dt);
    [DllImport(Name)] public static extern Status footfall_actor_read(Actor actor, out ActorState state);
    [DllImport(Name)] public static extern Status footfall_actor_quanta(
        Actor actor, [Out] float[]? seconds, nuint capacity, out nuint count);
    [DllImport(Name)] public static extern Status footfall_actor_load(
        byte[] bytes, nuint size, [MarshalAs(Utf8)] string? name, World world, Rules rules, out Actor actor);
    [DllImport(Name)] public static extern BodySetup footfall_default_body_setup(Kind kind);
    [DllImport(Name)] public static extern Status footfall_actor_add_body(
        Actor actor, [MarshalAs(Utf8)] string name, in BodySetup setup, [MarshalAs(Utf8)] string? shapeName,
        [MarshalAs(Utf8)] string? shapeJson, out Id body);
    [DllImport(Name)] public static extern Status footfall_actor_find_body(
        Actor actor, [MarshalAs(Utf8)] string name, out Id body);
    [DllImport(Name)] public static extern Status footfall_actor_count_bodies(Actor actor, out int count);
    [DllImport(Name)] public static extern Status footfall_actor_body_name(Actor actor, Id body, out nint name);
    [DllImport(Name)] public static extern Status footfall_actor_steer(Actor actor, Id body, in Controls controls);
    [DllImport(Name)] public static extern Status footfall_actor_set_ethereal(Actor actor, Id body, int ethereal);
    [DllImport(Name)] public static extern Status footfall_actor_teleport(Actor actor, Id body, in Position to);
    [DllImport(Name)] public static extern Status footfall_actor_remove_body(Actor actor, Id body);
    [DllImport(Name)] public static extern Status footfall_actor_look(Actor actor, Id body, Id other);
    [DllImport(Name)] public static extern Status footfall_actor_read_body(Actor actor, Id body, out BodyState state);
    [DllImport(Name)] public static extern Status footfall_actor_incidents(
        Actor actor, [Out] Incident[]? incidents, nuint capacity, out nuint count);
    [DllImport(Name)] public static extern Status footfall_actor_set_camera(Actor actor, Camera[]? camera);
    [DllImport(Name)] public static extern Status footfall_actor_eye(Actor actor, out Position eye);
    [DllImport(Name)] public static extern Status footfall_resolve(
        Mover mover, in Sweep sweep, out Transition transition);
    [DllImport(Name)] public static extern Status footfall_adjust_offset(
        Rules rules, in Vector3 offset, in Footing footing, out Adjustment adjustment);
}
