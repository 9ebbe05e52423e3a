// Runs down a 30 degree slope for two seconds under two rule sets, then asks for one transition and one adjust_offset,
// drives a character by keys, and casts a spell at a creature.
// Usage: dotnet run -- fixtures/worlds/slope-30.world.json
using System.Globalization;
using System.Numerics;
using Footfall;

CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
if (args.Length != 1)
{
    Console.Error.WriteLine("usage: Walk WORLD");
    return 2;
}

var start = new Position(0xA9B40013, new Vector3(70.3f, 61.7f, 32.88f));
try
{
    foreach (var text in new[] { "retail", "retail,away_from_plane=project" })
    {
        using var rules = Rules.Parse(text);
        using var world = World.Load(args[0], rules);
        using var mover = Mover.Create(world, rules);
        Console.WriteLine($"{text}: {Walk(mover):F2} m");
        Console.WriteLine($"  a transition of 1 m covers {Stride(mover):F2} m");
        Console.WriteLine($"  adjust_offset gives {Adjust(rules)}");
        Console.WriteLine($"  {Leap(world, rules)}");
        Console.WriteLine($"  {Shoot(world, rules)}");
    }
    return 0;
}
catch (Exception error) when (error is FootfallException or IOException)
{
    Console.Error.WriteLine(error.Message);
    return 2;
}

float Walk(Mover mover)
{
    var body = mover.Place(start);
    for (var tick = 0; tick < 60; tick++)
    {
        mover.Tick(new Controls(MoveX: -4, MoveY: 0), 1f / 30, ref body);
    }
    return start.Origin.X - body.Position.Origin.X;
}

float Stride(Mover mover)
{
    var body = mover.Place(start);
    var sweep = new Sweep
    {
        Start = body.Position,
        Goal = body.Position.Origin - Vector3.UnitX,
        Contact = body.Contact,
        Grounded = 1,
        OnWalkable = 1,
    };
    return start.Origin.X - mover.Resolve(sweep).Position.Origin.X;
}

// Faces down the slope, and charges a jump for half a second at a run.
string Leap(World world, Rules rules)
{
    var character = new Character(Run: 300, Jump: 250);
    using var actor = Actor.Create(world, rules, Actor.DefaultSetup with
    {
        Character = character,
        Start = new Body { Position = start },
        Heading = new Heading(Valid: 1, Degrees: 270),
    });
    for (var tick = 0; tick < 15; tick++)
    {
        actor.Tick(new Input(Key.Forward, Key.Jump), 1f / 30);
    }
    actor.Tick(new Input(Key.Forward), 1f / 30);
    var state = actor.Read();
    return $"skill 300 runs at {rules.AbilitiesOf(character).RunSpeed:F1} m/s: {state.Jump} at {state.Power:F2} power, "
        + $"with {-state.Body.Velocity.X:F1} m/s";
}

// A drudge walks along the slope towards the actor, who looks at it and then casts.
string Shoot(World world, Rules rules)
{
    Position North(float metres, float up = 0) => start with { Origin = start.Origin + new Vector3(0, metres, up) };

    using var actor = Actor.Create(world, rules, Actor.DefaultSetup with { Start = new Body { Position = start } });
    var drudge = actor.AddBody("drudge", Actor.DefaultBody(Kind.Creature) with { Start = North(8) });
    actor.Tick(new Input(), 1f / 30);

    actor.Look(Id.Actor, drudge);
    var spell = actor.AddBody("bolt", Actor.DefaultBody(Kind.Spell) with
    {
        Start = North(1, up: 1.3f),
        Velocity = new Vector3(0, 15, 0),
        Target = drudge,
    });
    actor.Tick(new Input(), 1f / 30);
    var sight = actor.Incidents()[0].What;

    for (var tick = 0; tick < 30; tick++)
    {
        actor.Steer(drudge, new Controls(MoveX: 0, MoveY: -2));
        actor.Tick(new Input(), 1f / 30);
    }
    return $"a look: {sight}; the spell hit the {actor.NameOf(actor.Read(spell).Hit)}";
}

// On a 3-4-5 slope, which falls 3/4 as far as it runs.
static string Adjust(Rules rules)
{
    var footing = new Footing { Contact = new Contact { Valid = 1, Plane = new Plane(0.6f, 0, 0.8f, 0) } };
    var adjustment = rules.AdjustOffset(new Vector3(1, 0.5f, 0), footing);
    return $"{adjustment.Offset}, {adjustment.Arm}";
}
