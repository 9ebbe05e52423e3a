using System.Text.Json.Nodes;

namespace Port;

/// <summary>Thrown for what this port does not do. Footfall counts it as a skip, and not as a failure.</summary>
sealed class Declined(string reason) : Exception(reason);

/// <summary>The adapter: it places a mover as a scenario says, ticks it, and writes its state as a row of a trace.</summary>
sealed class Scenario
{
    readonly Mover mover;
    readonly double dt;
    int tick;

    /// <param name="folder">Where the path of a world is counted from.</param>
    public Scenario(JsonNode json, string folder, GameFiles? game, bool downhillBug)
    {
        DeclineOtherKeys(json, "$schema", "format", "name", "place", "world", "rules", "mover", "start", "dt", "inputs");

        Settings settings = WithMover(ReadRules(json["rules"]), json["mover"] ?? new JsonObject());
        mover = new Mover(
            json["place"] is JsonArray place ? LoadPlace(place, game) : ReadTerrain(Required(json, "world"), folder),
            downhillBug ? settings with { ProjectsDownhill = true } : settings);
        dt = Number(json["dt"]) ?? 1.0 / 30;

        JsonNode start = Required(json, "start");
        DeclineOtherKeys(start, "cell", "position");
        uint cell = Hex(Required(start, "cell"));
        if ((cell & 0xFFFF) >= 0x100)
            throw new Declined("this port has no rooms");
        mover.Place(Terrain.CornerOf(cell) + Vector(Required(start, "position")));
    }

    /// <summary>Plays one tick of an input. Its jump is for its first tick alone.</summary>
    public void Tick(JsonNode input, bool first = true)
    {
        DeclineOtherKeys(input, "ticks", "move", "jump");
        mover.Tick(Vector(input["move"]), first ? Number(input["jump"]) ?? 0 : 0, dt);
        tick++;
    }

    /// <summary>Only tick and pos are required. The more a row holds, the sooner a mistake shows.</summary>
    public JsonObject Row()
    {
        uint cell = Terrain.CellAt(mover.Position);
        return new JsonObject
        {
            ["tick"] = tick,
            ["cell"] = $"0x{cell:X8}",
            ["pos"] = Json(mover.Position - Terrain.CornerOf(cell)),
            ["vel"] = Json(mover.Velocity),
            ["contact"] = mover.Contact != null,
            ["walkable"] = mover.Walkable,
            ["sliding"] = mover.SlidingNormal != null,
        };
    }

    /// <summary>Rules are a preset and changes to it, as "retail,gravity=-12" or as {"base": "retail", "gravity": -12}.</summary>
    static Settings ReadRules(JsonNode? rules)
    {
        IEnumerable<string> items = rules is JsonObject changes
            ? changes.OrderBy(change => change.Key != "base").Select(change => $"{change.Key}={change.Value}")
            : (rules?.ToString() ?? "retail").Split(',', StringSplitOptions.TrimEntries);
        return items.Aggregate(new Settings(), (settings, item) => item.Replace("base=", "").Split('=') switch
        {
            // On walkable terrain these two differ only in rounding.
            ["retail" or "ace"] => settings,
            ["away_from_plane", var value] => settings with { ProjectsDownhill = value == "project" },
            ["gravity", var value] => settings with { Gravity = double.Parse(value) },
            ["friction", var value] => settings with { Friction = double.Parse(value) },
            ["elasticity", var value] => settings with { Elasticity = double.Parse(value) },
            ["floor_z", var value] => settings with { FloorZ = double.Parse(value) },
            ["max_speed", var value] => settings with { MaxSpeed = double.Parse(value) },
            var rule => throw new Declined($"this port does not know the rule {rule[0]}"),
        });
    }

    static Settings WithMover(Settings settings, JsonNode mover)
    {
        DeclineOtherKeys(mover, "spheres", "step_up", "step_down", "edge_slide");
        settings = settings with { StepDown = Number(mover["step_down"]) ?? settings.StepDown };
        if (mover["spheres"] is not JsonArray spheres)
            return settings;
        if (spheres is not [JsonNode foot, _] || Vector(foot["center"]) is not { X: 0, Y: 0, Z: var height })
            throw new Declined("this port moves only an upright body of two spheres");
        return settings with { FootHeight = height, FootRadius = (double)Required(foot, "radius") };
    }

    /// <summary>A place is a list of landblocks, which a client loads as it does for play.</summary>
    static Terrain LoadPlace(JsonArray place, GameFiles? game) => game == null
        ? throw new Declined("this port was not given the game's files with --dat")
        : new Terrain(place.OfType<JsonNode>().Select(Hex).ToDictionary(id => id, game.HeightsOf));

    /// <summary>Only for Footfall's own scenarios. A port that is scored on a suite has no need of this.</summary>
    static Terrain ReadTerrain(JsonNode world, string folder)
    {
        if (world is JsonValue path)
            world = Parse(File.ReadAllText(Path.Combine(folder, path.ToString().Replace('\\', '/'))));
        var heights = new Dictionary<uint, double[,]>();
        foreach (JsonObject block in Required(world, "landblocks").AsArray().OfType<JsonObject>())
        {
            bool hasMore = block.Any(member => member.Key != "heights" && member.Value is JsonArray { Count: > 0 });
            if (hasMore || block["heights"] is not JsonNode given)
                throw new Declined("this port has only dry terrain, with nothing on it");
            var corners = heights[Hex(Required(block, "id"))] = new double[9, 9];
            for (int x = 0; x < 9; x++)
                for (int y = 0; y < 9; y++)
                    corners[x, y] = (double)(given is JsonArray ? given[x]![y]! : given);
        }
        return new Terrain(heights);
    }

    /// <summary>To pass over a key would be to play another scenario than the one that was asked for.</summary>
    static void DeclineOtherKeys(JsonNode json, params string[] known)
    {
        if (json.AsObject().Select(member => member.Key).Except(known).FirstOrDefault() is string key)
            throw new Declined($"this port does not know the key {key}");
    }

    public static JsonNode Parse(string text) => JsonNode.Parse(text) ?? throw new FormatException("expected an object");

    public static JsonNode Required(JsonNode json, string key) => json[key] ?? throw new FormatException($"{key} is missing");

    static double? Number(JsonNode? json) => (double?)json;

    static uint Hex(JsonNode json) => Convert.ToUInt32(json.ToString(), 16);

    static Vec Vector(JsonNode? json)
    {
        double Part(int i) => Number(json?.AsArray().ElementAtOrDefault(i)) ?? 0;
        return new Vec(Part(0), Part(1), Part(2));
    }

    static JsonArray Json(Vec vector) => new(vector.X, vector.Y, vector.Z);
}
