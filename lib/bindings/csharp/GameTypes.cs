// SPDX-License-Identifier: MIT
// The plain values of a game's state.
namespace Landbake {

    public enum EventKind {
        RegionEntered,
        RegionDiscovered,
        IslandDiscovered,
        Portal,
        Checkpoint,
        PickedUp,
        DropNear,
        Hint,
        Locked,
        Warning,
        Falling,
        Opened,
        Closed,
        Switched,
        SignalOn,
        SignalOff,
        Damage,
        Killed,
        Returned,
        Shop,
        Bought,
        ActorDamage,
        ActorKilled
    }

    public struct GameEvent {
        public EventKind Kind;
        public string Map, Id, Name;
        public double Amount;
        public Vec2 Position;
    }

    public struct MapPlace {
        public string Map;
        public Vec2 Position, Forward;
    }

    /// <summary>A pickup that the game has put down while it ran.</summary>
    public struct Drop {
        public string Id, Map, Counter;
        public Vec2 Position;
        /// <summary>In metres. Left at 0, the ship must pass right over it.</summary>
        public double Radius;
        public long Value;
    }

    /// <summary>An actor other than the player that holds a switch down.</summary>
    public struct LeftActor {
        public string Id, Map, Kind;
        public Vec2 Position;
        public double Radius;
    }

    /// <summary>An id in a save that its map no longer has. It stays in the save.</summary>
    public struct Orphan {
        public string Map, List, Id;
    }

    public enum SavedList { Taken, Opened, Switches, Regions, Islands }

    public enum SlotCopy { Current, Previous }

}
