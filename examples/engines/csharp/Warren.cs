// Warren for C#, Unity included. It needs the shared library warren beside the program, or in
// Assets/Plugins. include/warren/c/warren.h says what each field and option means.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Warren.Interop;

namespace Warren
{
    public enum ErrorCode { BadOption = 1, DoesNotFit, TooLarge, BadInput, File }

    /// <summary>A config, a file or a move that Warren refuses.</summary>
    public sealed class WarrenException : Exception
    {
        public readonly ErrorCode Code;

        internal WarrenException(ErrorCode code, string message) : base(message) { Code = code; }
    }

    public sealed class Generator : Resource
    {
        /// <param name="config">A config or a saved dungeon, as JSON.</param>
        public Generator(string config, string options = null)
        {
            Native.Check(Native.warren_generator_new(Native.Needed(config), Native.Bytes(options), out handle));
        }

        /// <param name="seed">If null, the config's own.</param>
        public Dungeon Generate(string seed = null)
        {
            Native.Check(Native.warren_generate(handle, Native.Bytes(seed), out Handle made));
            return new Dungeon(made);
        }

        public Dungeon Generate(ulong seed) => Generate(seed.ToString(CultureInfo.InvariantCulture));

        /// <param name="seed">A negative one wraps, as in C++.</param>
        public Dungeon Generate(long seed) => Generate(unchecked((ulong)seed));

        /// <param name="what">"config", "cpp" or "warnings".</param>
        public string Text(string what, string seed = null) =>
            Native.Text(Native.warren_generator_text(handle, Native.Needed(what), Native.Bytes(seed), out IntPtr text), text);

        /// <summary>Every recipe, option and format, as JSON.</summary>
        public static string Describe() => Native.Text(Native.warren_describe(out IntPtr json), json);

        public static byte[] Tileset() => Native.Take(Native.warren_tileset(out IntPtr png), png);
    }

    /// <summary>Its lists are copies, which outlive it.</summary>
    public sealed class Dungeon : Resource
    {
        public readonly IReadOnlyList<Floor> Floors;
        public readonly IReadOnlyList<TileKind> Legend;
        public readonly IReadOnlyList<Room> Rooms;
        public readonly IReadOnlyList<Link> Links;
        public readonly IReadOnlyList<Door> Doors;
        public readonly IReadOnlyList<Marker> Markers;
        public readonly int Start, Moves;

        internal Dungeon(Handle made)
        {
            handle = made;
            using (var at = new Cursor())
            {
                Native.Check(Native.warren_contents(handle, at.Address));
                IntPtr[] lists = Enumerable.Range(0, 6).Select(_ => at.Pointer()).ToArray();
                Floors = Cursor.List(lists[0], at.Number(), each => new Floor(each));
                Legend = Cursor.List(lists[1], at.Number(), each => new TileKind(each));
                int room = 0, marker = 0;
                Rooms = Cursor.List(lists[2], at.Number(), each => new Room(each, made, room++));
                Links = Cursor.List(lists[3], at.Number(), each => new Link(each));
                Doors = Cursor.List(lists[4], at.Number(), each => new Door(each));
                Markers = Cursor.List(lists[5], at.Number(), each => new Marker(each, made, marker++));
                Start = at.Number();
                Moves = at.Number();
                GC.KeepAlive(made);
            }
        }

        /// <summary>From a .json, .tmx, .tmj or .ldtk file, or with the option "figures" a .txt sketch.</summary>
        public static Dungeon Load(string path, string options = null)
        {
            Native.Check(Native.warren_load(Native.Needed(path), Native.Bytes(options), out Handle made));
            return new Dungeon(made);
        }

        public string Fingerprint => Native.Text(Native.warren_fingerprint(handle, out IntPtr text), text);

        public TileKind Tile(int x, int y, int floor = 0)
        {
            Native.Check(Native.warren_tile(handle, x, y, floor, out int tile));
            return Legend[tile];
        }

        /// <summary>One of the game's own fields, of a "room" or a "link": a text as it is, any other value as JSON, and
        /// "" if there is none. With no name, all of them, as a JSON object.</summary>
        public string Field(string of, int index, string name = null) =>
            Native.Text(Native.warren_field(handle, Native.Needed(of), index, Native.Bytes(name), out IntPtr text), text);

        public byte[] Export(string format, string options = null) =>
            Native.Take(Native.warren_export(handle, Native.Needed(format), Native.Bytes(options), out IntPtr bytes), bytes);

        /// <summary>Gives the verdict. The report is JSON.</summary>
        public string Solve(out string report, string options = null)
        {
            report = Native.Text(Native.warren_solve(handle, Native.Bytes(options), out IntPtr verdict, out IntPtr json), json);
            return Native.Text(verdict);
        }

        /// <summary>Gives the number of faults, which are JSON.</summary>
        public int Audit(out string faults)
        {
            faults = Native.Text(Native.warren_audit(handle, out int count, out IntPtr json), json);
            return count;
        }

        public int[] Query(string name, int floor, params int[] arguments)
        {
            if (arguments == null) throw new ArgumentNullException(nameof(arguments));
            byte[] bytes = Native.Take(
                Native.warren_query(handle, Native.Needed(name), floor, arguments, arguments.Length, out IntPtr buffer), buffer);
            var answer = new int[bytes.Length / sizeof(int)];
            Buffer.BlockCopy(bytes, 0, answer, 0, bytes.Length);
            return answer;
        }

        /// <summary>The "name" of a temple's story and the items "held" at the start, as JSON.</summary>
        public string Story => Native.Text(Native.warren_story(handle, out IntPtr json), json);

        /// <summary>The "purpose" of a marker's key, item or lever, and the links that it "opens" and "shuts", as JSON;
        /// null for any other marker.</summary>
        public string PurposeOf(int marker)
        {
            string text = Native.Text(Native.warren_purpose_of(handle, marker, out IntPtr json), json);
            return text == "null" ? null : text;
        }

        /// <summary>The figures and abilities of a side-view level, as JSON; null for any other.</summary>
        public string Gravity
        {
            get
            {
                string text = Native.Text(Native.warren_gravity(handle, out IntPtr json), json);
                return text == "null" ? null : text;
            }
        }

        /// <summary>Every sure move of a body, as JSON.</summary>
        /// <param name="figures">JSON, or null for the level's own.</param>
        public string SureMoves(string figures = null) =>
            Native.Text(Native.warren_sure_moves(handle, Native.Bytes(figures), out IntPtr json), json);

        public ScenePiece[] Pieces(out SceneCollider[] colliders, string options = null)
        {
            using (var at = new Cursor())
            {
                Native.Check(Native.warren_pieces(handle, Native.Bytes(options), at.Address));
                IntPtr lender = at.Pointer(), firstPiece = at.Pointer(), firstCollider = at.Pointer();
                try
                {
                    ScenePiece[] pieces = Cursor.List(firstPiece, at.Number(), each => new ScenePiece(each));
                    colliders = Cursor.List(firstCollider, at.Number(), each => new SceneCollider(each));
                    return pieces;
                }
                finally { Native.warren_free(lender); }
            }
        }

        /// <summary>Which mesh goes where, as JSON.</summary>
        /// <param name="kit">The text of a kit's file, or null for the plain kit.</param>
        public string Scene(string kit = null, string seed = null) =>
            Native.Text(Native.warren_scene(handle, Native.Bytes(kit), Native.Bytes(seed), out IntPtr json), json);

        /// <param name="saved">What Game.Save gave, or null to begin.</param>
        public Game Play(string saved = null, string options = null)
        {
            Native.Check(Native.warren_game_new(handle, Native.Bytes(saved), Native.Bytes(options), out Handle made));
            return new Game(made);
        }
    }

    public sealed class Game : Resource
    {
        internal Game(Handle made) { handle = made; }

        public Status Status => Read(into => Native.warren_game_status(handle, into), at => new Status(at));
        public Hint Hint() => Read(into => Native.warren_game_hint(handle, into), at => new Hint(at));
        public string Save() => Native.Text(Native.warren_game_save(handle, out IntPtr json), json);

        /// <param name="side">"north", "east", "south" or "west".</param>
        public Move Walk(string side) =>
            Read(into => Native.warren_game_walk(handle, Native.Needed(side), into), at => new Move(at));

        public void Play(string action, int link = -1, string name = null) =>
            Native.Check(Native.warren_game_play(handle, Native.Needed(action), link, Native.Bytes(name)));

        public void Touch(int marker) => Native.Check(Native.warren_game_touch(handle, marker));

        public string Barrier(int link)
        {
            Native.Check(Native.warren_game_barrier(handle, link, out IntPtr word));
            return Native.Text(word);
        }

        public bool IsTaken(int marker)
        {
            Native.Check(Native.warren_game_taken(handle, marker, out int taken));
            return taken != 0;
        }

        T Read<T>(Func<IntPtr, IntPtr> call, Func<Cursor, T> read)
        {
            using (var at = new Cursor())
            {
                Native.Check(call(at.Address));
                T result = read(at);
                GC.KeepAlive(handle);
                return result;
            }
        }
    }

    public sealed class Floor
    {
        /// <summary>Row by row. Each is an index into the legend.</summary>
        public readonly byte[] Tiles;
        public readonly int Width, Height;

        internal Floor(Cursor at)
        {
            IntPtr tiles = at.Pointer();
            Width = at.Number();
            Height = at.Number();
            Tiles = Native.Copy(tiles, Width * Height);
        }
    }

    public sealed class TileKind
    {
        public readonly string Name;
        public readonly int Symbol, Picture;
        public readonly bool Walkable, Transparent;

        internal TileKind(Cursor at)
        {
            Name = at.Text();
            Symbol = at.Number();
            Walkable = at.Flag();
            Transparent = at.Flag();
            Picture = at.Number();
        }
    }

    public sealed class Room
    {
        public readonly string Id, Role, TemplateName, Shutter, Theme;
        public readonly int X, Y, Width, Height, Floor, AtX, AtY, Depth, Tier, Intensity, Turn;
        public readonly bool Critical, Goal;

        internal Room(Cursor at, Handle dungeon, int index)
        {
            Id = at.Text();
            Role = at.Text();
            TemplateName = at.Text();
            Shutter = at.Text();
            X = at.Number();
            Y = at.Number();
            Width = at.Number();
            Height = at.Number();
            Floor = at.Number();
            AtX = at.Number();
            AtY = at.Number();
            Depth = at.Number();
            Tier = at.Number();
            Intensity = at.Number();
            Critical = at.Flag();
            Goal = at.Flag();
            Turn = at.Number();
            Native.Check(Native.warren_room_theme(dungeon, index, out IntPtr theme));
            Theme = Native.Text(theme);
        }
    }

    public sealed class Link
    {
        public readonly string Kind, Key, Toggle;
        public readonly string[] Needs, Unless;
        public readonly string[][] AnyOf;
        public readonly int From, To, Cost;
        public readonly bool OneWay, Locked, On;

        internal Link(Cursor at)
        {
            Kind = at.Text();
            Key = at.Text();
            Toggle = at.Text();
            Needs = at.Lines();
            AnyOf = at.Lists();
            Unless = at.Lines();
            From = at.Number();
            To = at.Number();
            OneWay = at.Flag();
            Locked = at.Flag();
            Cost = at.Number();
            On = at.Flag();
        }
    }

    public sealed class Door
    {
        public readonly string Faces;
        public readonly int Link, X, Y, Floor;

        internal Door(Cursor at)
        {
            Faces = at.Text();
            Link = at.Number();
            X = at.Number();
            Y = at.Number();
            Floor = at.Number();
        }
    }

    public sealed class Marker
    {
        public readonly string Kind, Name, OwnKind, Facing;
        public readonly int Room, X, Y, Floor, Value, Width, Height, Wave;
        public readonly bool Blocks;

        internal Marker(Cursor at, Handle dungeon, int index)
        {
            Kind = at.Text();
            Name = at.Text();
            OwnKind = at.Text();
            Room = at.Number();
            X = at.Number();
            Y = at.Number();
            Floor = at.Number();
            Value = at.Number();
            Blocks = at.Flag();
            using (var details = new Cursor())
            {
                Native.Check(Native.warren_marker_details(dungeon, index, details.Address));
                Facing = details.Text();
                Width = details.Number();
                Height = details.Number();
                Wave = details.Number();
            }
        }
    }

    public sealed class ScenePiece
    {
        public readonly string Role;
        public readonly int X, Y, Width, Height, Floor, Turn, Tile, Room, Link, Marker;

        internal ScenePiece(Cursor at)
        {
            Role = at.Text();
            X = at.Number();
            Y = at.Number();
            Width = at.Number();
            Height = at.Number();
            Floor = at.Number();
            Turn = at.Number();
            Tile = at.Number();
            Room = at.Number();
            Link = at.Number();
            Marker = at.Number();
        }
    }

    public sealed class SceneCollider
    {
        public readonly string Kind;
        public readonly int X, Y, Width, Height, Floor, Turn, Link, Marker;

        internal SceneCollider(Cursor at)
        {
            Kind = at.Text();
            X = at.Number();
            Y = at.Number();
            Width = at.Number();
            Height = at.Number();
            Floor = at.Number();
            Turn = at.Number();
            Link = at.Number();
            Marker = at.Number();
        }
    }

    public sealed class Status
    {
        public readonly string[] Keys, Items, Toggles;
        public readonly int Room, X, Y, Floor;
        public readonly bool Won;

        internal Status(Cursor at)
        {
            Keys = at.Lines();
            Items = at.Lines();
            Toggles = at.Lines();
            Room = at.Number();
            X = at.Number();
            Y = at.Number();
            Floor = at.Number();
            Won = at.Flag();
        }
    }

    public sealed class Hint
    {
        public readonly string Verdict, Action, Name, Text, Errand;
        public readonly int Link, Room;

        internal Hint(Cursor at)
        {
            Verdict = at.Text();
            Action = at.Text();
            Name = at.Text();
            Text = at.Text();
            Errand = at.Text();
            Link = at.Number();
            Room = at.Number();
        }
    }

    public sealed class Move
    {
        public readonly string Text;
        public readonly bool Moved;

        internal Move(Cursor at)
        {
            Text = at.Text();
            Moved = at.Flag();
        }
    }
}

// Apart, so that `using Warren;` does not make Godot's Resource or Unity's Cursor ambiguous.
namespace Warren.Interop
{
    /// <summary>Dispose frees its memory at once. Otherwise the collector does.</summary>
    public abstract class Resource : IDisposable
    {
        internal Handle handle;

        public void Dispose() => handle.Dispose();
    }

    sealed class Handle : SafeHandle
    {
        Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.warren_free(handle);
            return true;
        }
    }

    /// <summary>Reads the fields of C structs in order. In each, the pointers come first.</summary>
    sealed class Cursor : IDisposable
    {
        public readonly IntPtr Address;
        int offset;

        public Cursor() { Address = Marshal.AllocHGlobal(128); }
        Cursor(IntPtr address) { Address = address; }

        public void Dispose() => Marshal.FreeHGlobal(Address);

        public static T[] List<T>(IntPtr first, int count, Func<Cursor, T> read)
        {
            var at = new Cursor(first);
            var all = new T[count];
            for (int i = 0; i < count; ++i)
            {
                all[i] = read(at);
                at.offset += -at.offset & (IntPtr.Size - 1);
            }
            return all;
        }

        public IntPtr Pointer() => Marshal.ReadIntPtr(Address, (offset += IntPtr.Size) - IntPtr.Size);
        public int Number() => Marshal.ReadInt32(Address, (offset += sizeof(int)) - sizeof(int));
        public bool Flag() => Number() != 0;
        public string Text() => Native.Text(Pointer());
        public string[] Lines() => Split(Text(), "\n");
        public string[][] Lists() => Array.ConvertAll(Split(Text(), "\n\n"), list => Split(list, "\n"));

        static string[] Split(string text, string mark) => text.Split(new[] { mark }, StringSplitOptions.RemoveEmptyEntries);
    }

    static class Native
    {
        // Where Unity links a plug-in statically.
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "warren";
#endif
        const CallingConvention C = CallingConvention.Cdecl;
        // It throws at half a character, which the default would swap for another.
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        [DllImport(Library, CallingConvention = C)]
        public static extern void warren_free(IntPtr handle);
        [DllImport(Library, CallingConvention = C)]
        public static extern int warren_error_code(IntPtr error);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_error_message(IntPtr error);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_buffer_data(IntPtr buffer);
        [DllImport(Library, CallingConvention = C)]
        public static extern UIntPtr warren_buffer_size(IntPtr buffer);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_describe(out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_tileset(out IntPtr png);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_generator_new(byte[] config, byte[] options, out Handle generator);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_generator_text(Handle generator, byte[] what, byte[] seed, out IntPtr
            text);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_generate(Handle generator, byte[] seed, out Handle dungeon);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_load(byte[] path, byte[] options, out Handle dungeon);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_contents(Handle dungeon, IntPtr contents);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_marker_details(Handle dungeon, int marker, IntPtr details);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_room_theme(Handle dungeon, int room, out IntPtr theme);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_tile(Handle dungeon, int x, int y, int floor, out int tile);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_field(Handle dungeon, byte[] of, int index, byte[] name, out IntPtr text);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_fingerprint(Handle dungeon, out IntPtr text);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_export(Handle dungeon, byte[] format, byte[] options, out IntPtr bytes);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_solve(Handle dungeon, byte[] options, out IntPtr verdict, out IntPtr
            report);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_audit(Handle dungeon, out int count, out IntPtr faults);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_query(Handle dungeon, byte[] name, int floor, int[] arguments, int count,
            out IntPtr answer);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_story(Handle dungeon, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_purpose_of(Handle dungeon, int marker, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_gravity(Handle dungeon, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_sure_moves(Handle dungeon, byte[] figures, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_pieces(Handle dungeon, byte[] options, IntPtr pieces);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_scene(Handle dungeon, byte[] kit, byte[] seed, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_new(Handle dungeon, byte[] saved, byte[] options, out Handle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_save(Handle game, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_status(Handle game, IntPtr status);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_hint(Handle game, IntPtr hint);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_play(Handle game, byte[] action, int link, byte[] name);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_touch(Handle game, int marker);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_barrier(Handle game, int link, out IntPtr barrier);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_taken(Handle game, int marker, out int taken);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr warren_game_walk(Handle game, byte[] side, IntPtr move);

        public static void Check(IntPtr error)
        {
            if (error == IntPtr.Zero) return;
            int code = warren_error_code(error);
            string message = Text(warren_error_message(error));
            warren_free(error);
            if (code == 6) throw new ArgumentException(message);
            if (code == 7) throw new ArgumentOutOfRangeException(null, message);
            throw new WarrenException((ErrorCode)code, message);
        }

        public static byte[] Bytes(string text)
        {
            if (text != null && text.IndexOf('\0') >= 0) throw new ArgumentException("text cannot hold a zero");
            return text == null ? null : Strict.GetBytes(text + "\0");
        }

        public static byte[] Needed(string text)
        {
            if (text == null) throw new ArgumentNullException(nameof(text));
            return Bytes(text);
        }

        public static byte[] Copy(IntPtr first, int count)
        {
            var bytes = new byte[count];
            Marshal.Copy(first, bytes, 0, count);
            return bytes;
        }

        public static string Text(IntPtr first)
        {
            int count = 0;
            while (Marshal.ReadByte(first, count) != 0) ++count;
            return count == 0 ? "" : Encoding.UTF8.GetString(Copy(first, count));
        }

        // These two take what a call returned, and the buffer that it made.
        public static byte[] Take(IntPtr error, IntPtr buffer)
        {
            Check(error);
            try { return Copy(warren_buffer_data(buffer), checked((int)warren_buffer_size(buffer).ToUInt64())); }
            finally { warren_free(buffer); }
        }

        public static string Text(IntPtr error, IntPtr buffer) => Encoding.UTF8.GetString(Take(error, buffer));
    }
}
