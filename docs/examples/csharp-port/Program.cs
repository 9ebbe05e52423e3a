// A small port of the game's movement: walks, jumps and falls on terrain, in doubles. See docs/porting.md.
//
//   dotnet Port.dll [--downhill-bug] [--dat DIR] SCENARIO    prints the scenario's trace
//   dotnet Port.dll [--downhill-bug] [--dat DIR]             answers JSON Lines on its standard streams
using System.Text.Json.Nodes;
using Port;

const string BugFlag = "--downhill-bug";
const int DeclinedStatus = 77;

bool downhillBug = args.Contains(BugFlag);
string[] words = [.. args.Where(argument => argument != BugFlag)];
GameFiles? game = words is ["--dat", var folder, ..] ? new GameFiles(folder) : null;
switch (game == null ? words : words[2..])
{
    case []:
        AnswerLines();
        return 0;
    case [var path]:
        return PlayFile(path);
    default:
        Console.Error.WriteLine($"usage: dotnet Port.dll [{BugFlag}] [--dat DIR] [SCENARIO]");
        return 2;
}

int PlayFile(string path)
{
    try
    {
        JsonNode json = Scenario.Parse(File.ReadAllText(path));
        var scenario = new Scenario(json, Path.GetDirectoryName(path) ?? "", game, downhillBug);
        Console.WriteLine(scenario.Row().ToJsonString());
        foreach (JsonNode input in json["inputs"]?.AsArray().OfType<JsonNode>() ?? [])
        {
            for (int tick = 0; tick < (int)Scenario.Required(input, "ticks"); tick++)
            {
                scenario.Tick(input, first: tick == 0);
                Console.WriteLine(scenario.Row().ToJsonString());
            }
        }
        return 0;
    }
    catch (Exception problem)
    {
        // Footfall shows the last line of standard error as the reason.
        Console.Error.WriteLine(problem is Declined ? problem.Message : $"{path}: {problem.Message}");
        return problem is Declined ? DeclinedStatus : 2;
    }
}

// A line with "format" begins a scenario, and any other is one tick's input. Each gets one line in answer, at once.
void AnswerLines()
{
    Scenario? scenario = null;
    while (Console.ReadLine() is string line)
    {
        JsonObject answer;
        try
        {
            JsonNode json = Scenario.Parse(line);
            if (json["format"] != null)
                scenario = new Scenario(json, "", game, downhillBug);
            else if (scenario != null)
                scenario.Tick(json);
            else
                throw new FormatException("no scenario has begun");
            answer = scenario.Row();
        }
        catch (Exception problem)
        {
            scenario = null;
            answer = new JsonObject { [problem is Declined ? "decline" : "error"] = problem.Message };
        }
        Console.WriteLine(answer.ToJsonString());
    }
}
