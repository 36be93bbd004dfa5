// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Landbake {

    /// <summary>One player's game: report what happens, and read back events. It is for one thread at a
    /// time.</summary>
    public sealed class Game : IDisposable {
        readonly GameHandle handle;
        readonly Dictionary<string, Passage[]> masks = new Dictionary<string, Passage[]>();

        Game(GameHandle handle) {
            this.handle = handle;
        }

        /// <summary>A new game, or one from a save's text.</summary>
        public static Game Open(string json = null) {
            Filed(Native.landbake_game_open(json == null ? null : Native.Utf8(json), out GameHandle opened));
            return new Game(opened);
        }

        /// <summary>Null for an empty slot. Throws, with the reason, for a damaged or newer save.</summary>
        public static Game Load(string folder, int slot, SlotCopy copy = SlotCopy.Current) {
            return Filed(
                       Native.landbake_game_load(Native.Utf8(folder), slot, (int)copy, out GameHandle opened))
                       ? new Game(opened)
                       : null;
        }

        /// <summary>Keeps the slot's last save as its previous one. It never replaces one that Load
        /// refuses.</summary>
        public void Save(string folder,
                         int slot) => Filed(Native.landbake_game_save(handle, Native.Utf8(folder), slot));

        /// <summary>Frees a slot by renaming its file. False when it was empty.</summary>
        public static bool SetSlotAside(string folder,
                                        int slot) => Filed(Native.landbake_set_slot_aside(Native.Utf8(folder),
                                                                                          slot));

        public string ToJson() {
            Filed(Native.landbake_game_json(handle, out IntPtr json));
            return Native.Text(json);
        }

        public void Dispose() => handle.Dispose();

        /// <summary>Under the name that portals give it, once.</summary>
        public void AddMap(string name, World world) {
            Native.Answered(Native.landbake_game_add_map(handle, Native.Utf8(name), world.Handle));
            handle.Keep(world.Handle);
        }

        public Orphan[] Orphans() {
            Native.Orphan[] all = Native.ArrayOf(
                (Native.Orphan[] items, UIntPtr capacity, out UIntPtr count) => Native.landbake_game_orphans(
                    handle, items, Native.SizeOf<Native.Orphan>(), capacity, out count));
            return all
                .Select(o => new Orphan { Map = Native.Text(o.Map), List = Native.Text(o.List),
                                          Id = Native.Text(o.Id) })
                .ToArray();
        }

        /// <summary>Where the save was made, or at the checkpoint, or at the start.</summary>
        public MapPlace Start() {
            Native.Answered(Native.landbake_game_start(handle, out Native.Place place));
            return ToPlace(place);
        }

        /// <summary>After a Portal event, give the portal's Map and To.</summary>
        public MapPlace Arrive(string map, string spawn) {
            Native.Answered(Native.landbake_game_arrive(handle, Native.Utf8(map ?? ""), Native.Utf8(spawn),
                                                        out Native.Place place));
            return ToPlace(place);
        }

        public MapPlace Respawn() {
            Native.Answered(Native.landbake_game_respawn(handle, out Native.Place place));
            return ToPlace(place);
        }

        /// <summary>All along the way counts, up to a portal or a deadly hazard.</summary>
        public void Move(Vec2 to, double radius = 0) {
            Native.Answered(Native.landbake_game_move(handle, to, radius));
        }

        /// <summary>Puts an actor on a map that is then its own. Null is the player's map.</summary>
        public void PutActor(string map, string id, string kind, Vec2 at, double radius = 0) {
            Native.Answered(Native.landbake_game_put_actor(handle, Native.Utf8(map ?? ""), Native.Utf8(id),
                                                           Native.Utf8(kind), at, radius));
        }

        public void MoveActor(string id, string kind, Vec2 to, double radius = 0) {
            Native.Answered(
                Native.landbake_game_move_actor(handle, Native.Utf8(id), Native.Utf8(kind), to, radius));
        }

        public void RemoveActor(string id) {
            Native.Answered(Native.landbake_game_remove_actor(handle, Native.Utf8(id)));
        }

        public void Hit(Vec2 from, Vec2 to, string actorKind = "player") {
            Native.Answered(Native.landbake_game_hit(handle, from, to, Native.Utf8(actorKind)));
        }

        public void Advance(double seconds) {
            Native.Answered(Native.landbake_game_advance(handle, seconds));
        }

        /// <summary>Ok, None or Locked.</summary>
        public Status Use() => Checked(Native.landbake_game_use(handle));

        /// <summary>Ok, Locked, SoldOut or CannotAfford.</summary>
        public Status Buy(string shop,
                          string item) => Checked(Native.landbake_game_buy(handle, Native.Utf8(shop),
                                                                           Native.Utf8(item)));

        public Status CanBuy(string shop,
                             string item) => Checked(Native.landbake_game_can_buy(handle, Native.Utf8(shop),
                                                                                  Native.Utf8(item)));

        /// <summary>Takes the oldest from the queue.</summary>
        public GameEvent? NextEvent() {
            if (!Native.Answered(Native.landbake_game_next_event(handle, out Native.Event e,
                                                                 Native.SizeOf<Native.Event>())))
                return null;
            return new GameEvent { Kind = e.Kind,
                                   Map = Native.Text(e.Map),
                                   Id = Native.TextOrNull(e.Id),
                                   Name = Native.TextOrNull(e.Name),
                                   Amount = e.Amount,
                                   Position = e.Position };
        }

        /// <summary>The player's map as it stands now. The next call reuses its array.</summary>
        public Mask Mask(bool avoidHazards = false) => MaskOf("", avoidHazards);

        /// <summary>The same for any map that is added, each with its own array.</summary>
        public Mask MaskOf(string map, bool avoidHazards = false) {
            Native.Answered(Native.landbake_game_mask(handle, Native.Utf8(map), 0, out Native.Mask mask));
            if (!masks.TryGetValue(map, out Passage[] passages) || passages.Length != (int)mask.Count)
                masks[map] = passages = new Passage[(int)mask.Count];
            for (int i = 0; i < passages.Length; i++)
                passages[i] = (Passage)Marshal.ReadByte(mask.Passages, i);
            return new Mask { Passages = passages, AvoidHazards = avoidHazards };
        }

        public MoverPose Pose(string mover) {
            Native.Answered(Native.landbake_game_pose(handle, Native.Utf8(mover), out MoverPose pose));
            return pose;
        }

        public bool IsOn(string signal) {
            Native.Answered(Native.landbake_game_is_on(handle, Native.Utf8(signal), out byte answer));
            return answer != 0;
        }

        public bool HasFlag(string flag) {
            Native.Answered(Native.landbake_game_has_flag(handle, Native.Utf8(flag), out byte answer));
            return answer != 0;
        }

        public long Counter(string name) {
            Native.Answered(Native.landbake_game_counter(handle, Native.Utf8(name), out long value));
            return value;
        }

        /// <summary>JSON that is the game's own.</summary>
        public string GameValue() {
            Native.Answered(Native.landbake_game_value(handle, out IntPtr json));
            return Native.Text(json);
        }

        /// <summary>For a minimap.</summary>
        public string[] List(string map, SavedList list) {
            IntPtr[] all = Native.ArrayOf((IntPtr[] items, UIntPtr capacity, out UIntPtr count) =>
                                              Native.landbake_game_list(handle, Native.Utf8(map), (int)list,
                                                                        items, capacity, out count));
            return all.Select(Native.Text).ToArray();
        }

        public Drop[] Drops() {
            Native.Drop[] all = Native.ArrayOf(
                (Native.Drop[] items, UIntPtr capacity, out UIntPtr count) => Native.landbake_game_drops(
                    handle, items, Native.SizeOf<Native.Drop>(), capacity, out count));
            return all.Select(ToDrop).ToArray();
        }

        /// <summary>Those that hold a switch down, to put back in the scene after loading.</summary>
        public LeftActor[] Actors() {
            Native.LeftActor[] all = Native.ArrayOf(
                (Native.LeftActor[] items, UIntPtr capacity, out UIntPtr count) =>
                    Native.landbake_game_actors(handle, items, Native.SizeOf<Native.LeftActor>(), capacity,
                                                out count));
            return all.Select(ToActor).ToArray();
        }

        public Building[] Buildings(string map, string island) {
            Building[] all = Native.ArrayOf(
                (Building[] items, UIntPtr capacity, out UIntPtr count) => Native.landbake_game_buildings(
                    handle, Native.Utf8(map), Native.Utf8(island), items, capacity, out count));
            return all;
        }

        /// <summary>Those of the save that cannot stand on the island as it is now.</summary>
        public Building[] OrphanedBuildings(string map, string island) {
            Building[] all = Native.ArrayOf(
                (Building[] items, UIntPtr capacity, out UIntPtr count) =>
                    Native.landbake_game_orphaned_buildings(handle, Native.Utf8(map), Native.Utf8(island),
                                                            items, capacity, out count));
            return all;
        }

        /// <summary>Takes them out of the save, as after a refund.</summary>
        public void RemoveOrphanedBuildings(string map, string island) {
            Native.Answered(Native.landbake_game_remove_orphaned_buildings(handle, Native.Utf8(map),
                                                                           Native.Utf8(island)));
        }

        public void SetFlag(string flag, bool isHeld = true) {
            Native.Answered(
                Native.landbake_game_set_flag(handle, Native.Utf8(flag), isHeld ? (byte)1 : (byte)0));
        }

        public void SetCounter(string name, long value) {
            Native.Answered(Native.landbake_game_set_counter(handle, Native.Utf8(name), value));
        }

        public void SetGameValue(string json) {
            Native.Answered(Native.landbake_game_set_value(handle, Native.Utf8(json)));
        }

        public void SetBuildings(string map, string island, Building[] buildings) {
            Native.Answered(Native.landbake_game_set_buildings(handle, Native.Utf8(map), Native.Utf8(island),
                                                               buildings, (UIntPtr)buildings.Length));
        }

        /// <summary>Replaces any drop with that id.</summary>
        public void Drop(Drop drop) {
            GCHandle[] pins = new[] { drop.Id, drop.Map, drop.Counter }
                                  .Select(Native.Utf8)
                                  .ToList()
                                  .ConvertAll(text => GCHandle.Alloc(text, GCHandleType.Pinned))
                                  .ToArray();
            var native = new Native.Drop { Id = pins[0].AddrOfPinnedObject(),
                                           Map = pins[1].AddrOfPinnedObject(),
                                           Counter = pins[2].AddrOfPinnedObject(),
                                           Position = drop.Position,
                                           Radius = drop.Radius,
                                           Value = drop.Value };
            Status status = Native.landbake_game_drop(handle, ref native, Native.SizeOf<Native.Drop>());
            foreach (GCHandle pin in pins) pin.Free();
            Native.Answered(status);
        }

        public void RemoveDrop(string id) {
            Native.Answered(Native.landbake_game_remove_drop(handle, Native.Utf8(id)));
        }

        static Status Checked(Status status) {
            Native.Answered(status);
            return status;
        }

        /// <summary>As Native.Answered, for the calls that have a reason to give.</summary>
        static bool Filed(Status status) {
            if (status == Status.Ok || status == Status.None) return status == Status.Ok;
            throw new LandbakeException(status, Native.TextOrNull(Native.landbake_save_reason()));
        }

        static MapPlace ToPlace(Native.Place place) {
            return new MapPlace { Map = Native.Text(place.Map), Position = place.Position,
                                  Forward = place.Forward };
        }

        static LeftActor ToActor(Native.LeftActor actor) {
            return new LeftActor { Id = Native.Text(actor.Id), Map = Native.Text(actor.Map),
                                   Kind = Native.Text(actor.Kind), Position = actor.Position,
                                   Radius = actor.Radius };
        }

        static Drop ToDrop(Native.Drop drop) {
            return new Drop {
                Id = Native.Text(drop.Id), Map = Native.Text(drop.Map), Counter = Native.Text(drop.Counter),
                Position = drop.Position,  Radius = drop.Radius,        Value = drop.Value
            };
        }
    }

}
