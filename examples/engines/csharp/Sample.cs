// Draws a temple, asks for a hint, and prints the fingerprint.
using System;
using Warren;

static class Sample
{
    static void Main()
    {
        using (var generator = new Generator(@"{""recipe"": ""temple""}"))
        using (Dungeon dungeon = generator.Generate(7))
        using (Game game = dungeon.Play())
        {
            for (int y = 0; y < dungeon.Floors[0].Height; ++y)
            {
                for (int x = 0; x < dungeon.Floors[0].Width; ++x) Console.Write((char)dungeon.Tile(x, y).Symbol);
                Console.WriteLine();
            }
            Console.WriteLine($"{dungeon.Rooms.Count} rooms. First, {game.Hint().Text}.");
            Console.WriteLine(dungeon.Fingerprint);
        }
    }
}
