// The whole of footfall.h for P/Invoke. Copy this file into your project; the header explains each field.
using System.Numerics;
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

public enum Arm { Free, AlongObstacle, Crease, NoCrease, IntoPlane, Snapped, TooSteepToSnap, Projected }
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
    [DllImport(Name)] public static extern Status footfall_resolve(
        Mover mover, in Sweep sweep, out Transition transition);
    [DllImport(Name)] public static extern Status footfall_adjust_offset(
        Rules rules, in Vector3 offset, in Footing footing, out Adjustment adjustment);
}
