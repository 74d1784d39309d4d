// Checks the records, the errors and the memory, and prints a fingerprint for each recipe that is named.
using System;
using System.IO;
using Godot;
using UnityEngine;
using Warren;

// The engines' names, which `using Warren;` must leave alone.
namespace Godot { class Resource { } }
namespace UnityEngine { class Cursor { } class Handle { } class Native { } }
class UsesTheEngine : Resource
{
    public Cursor Cursor => new Cursor();
    public Handle Handle => new Handle();
    public Native Native => new Native();
}

static class Test
{
    static void Holds(bool fact) { if (!fact) throw new Exception("it does not hold"); }

    static void Throws<T>(Action action) where T : Exception
    {
        try { action(); } catch (T) { return; }
        Holds(false);
    }

    static long ResidentPages()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        return long.Parse(File.ReadAllText("/proc/self/statm").Split(' ')[1]);
    }

    static void Main(string[] recipes)
    {
        var flow = new Generator(File.ReadAllText(Environment.GetEnvironmentVariable("CONFIG")));
        Dungeon dungeon = flow.Generate();
        Link link = dungeon.Links[1];
        Room room = dungeon.Rooms[1];
        Holds(link.From == 1 && link.To == 2 && link.Locked && !link.OneWay && link.Key == "small" && link.Cost == 1);
        Holds(link.Needs[1] == "gem" && link.AnyOf[1][1] == "boots" && link.Unless[0] == "idol");
        Holds(room.Id == "\u017dofia" && dungeon.Rooms[2].Goal && dungeon.Tile(room.AtX, room.AtY).Walkable);
        Holds(dungeon.Markers[2].Kind == "key" && dungeon.Tile(dungeon.Doors[1].X, dungeon.Doors[1].Y).Name == "door");
        Dungeon den = Dungeon.Load(Environment.GetEnvironmentVariable("CONFIG").Replace("config.json", "furnished.json"));
        Marker wyrm = den.Markers[2];
        Holds(wyrm.Facing == "west" && wyrm.Width == 2 && wyrm.Height == 3 && wyrm.Wave == 4 && den.Rooms[0].Theme == "den");
        Holds(dungeon.Markers[2].Facing == "" && dungeon.Markers[2].Width == 1 && room.Theme == "");
        Holds(dungeon.Solve(out _) == "safe" && dungeon.Audit(out _) == 0 && dungeon.Export("png")[1] == 'P');
        Holds(dungeon.Query("rooms", 0)[room.AtY * dungeon.Floors[0].Width + room.AtX] == 1);
        Holds(flow.Text("config").Contains("gem") && Generator.Describe().Contains("temple") && Generator.Tileset().Length > 0);
        ScenePiece[] pieces = den.Pieces(out SceneCollider[] colliders, "{\"walls\": \"edge\"}");
        ScenePiece lair = pieces[2];
        SceneCollider roof = colliders[colliders.Length - 1];
        Holds(lair.Role == "marker" && lair.X == 3 && lair.Height == 3 && lair.Turn == 1 && lair.Link == -1 && lair.Marker == 2);
        Holds(pieces[pieces.Length - 1].Role == "cap" && roof.Kind == "ceiling" && roof.Width == 6 && roof.Height == 5 && roof.Marker == -1);
        Holds(den.Scene().Contains("\"storey\":3.75"));
        Throws<WarrenException>(() => den.Pieces(out _, "{\"run\": 9}"));
        Holds(dungeon.PurposeOf(2) == "{\"purpose\":\"key\",\"opens\":[1],\"shuts\":[]}" && dungeon.PurposeOf(0) == null);
        Holds(dungeon.Story.Contains("\"rope\"") && dungeon.Play().Status.Items[2] == "rope");
        Dungeon ledge = Dungeon.Load(
            Environment.GetEnvironmentVariable("CONFIG").Replace("config.json", "ledge.txt"), "{\"figures\": {\"jump\": 2, \"gap\": 3}}");
        Holds(dungeon.Gravity == null && ledge.Gravity.Contains("\"jump\": 2"));
        Holds(ledge.Solve(out string report) == "safe" && report.Contains("\"to\": [5, 0, 0]"));
        Holds(ledge.SureMoves().Length > ledge.SureMoves("{\"jump\": 1, \"gap\": 1}").Length);
        Game thief = dungeon.Play();
        thief.Touch(2);
        Holds(thief.IsTaken(2));
        Game game = dungeon.Play();
        Holds(game.Walk("north").Moved && game.Barrier(1) == "wrong_side");
        while (!game.Status.Won)
        {
            Hint hint = game.Hint();
            game.Play(hint.Action, hint.Link, hint.Name);
            game = dungeon.Play(game.Save());
        }
        Holds(game.IsTaken(2) && game.Status.Items[2] == "rope");

        var bsp = new Generator("{\"recipe\": \"bsp\"}");
        Holds(bsp.Generate(-1).Fingerprint == "8a1f17f4f242b2bd" && bsp.Generate("-1").Fingerprint == "9d1b8874668d0e61");

        Throws<ArgumentException>(() => bsp.Generate("\ud800"));
        Throws<WarrenException>(() => new Generator("{\"recipe\": \"templ\"}"));
        Throws<WarrenException>(() => Dungeon.Load("missing.tmx"));
        Throws<ArgumentNullException>(() => new Generator(null));
        Throws<ArgumentException>(() => game.Walk("up"));
        Throws<ArgumentOutOfRangeException>(() => dungeon.Tile(-1, 0));
        Throws<ArgumentOutOfRangeException>(() => game.Barrier(9));
        game.Dispose();
        Throws<ObjectDisposedException>(() => game.Hint());

        var small = new Generator("{\"recipe\": \"slots\", \"rooms\": 2}");
        long before = 0;
        for (int seed = 0; seed < 110000; ++seed)
        {
            if (seed == 10000) before = ResidentPages();
            Dungeon made = small.Generate(seed);
            if (seed % 2 == 0) made.Dispose();
        }
        Holds(ResidentPages() - before < 1024);

        foreach (string recipe in recipes)
            Console.WriteLine(new Generator($"{{\"recipe\": \"{recipe}\"}}").Generate(18446744073709551557).Fingerprint);
    }
}
