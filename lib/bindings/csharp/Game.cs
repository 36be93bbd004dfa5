// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Landbake {

    /// <summary>One player's game: report what happens, and read back events. It is for one thread at a
    /// time.</summary>
    public sealed partial class Game : IDisposable {
        internal readonly GameHandle Handle;
        readonly Dictionary<string, Passage[]> masks = new Dictionary<string, Passage[]>();

        Game(GameHandle handle) {
            Handle = handle;
        }

        /// <summary>A new game, or one from a save's text.</summary>
        public static Game Open(string json = null) {
            Filed(Native.landbake_game_open(json == null ? null : Native.Utf8(json), out GameHandle opened));
            return new Game(opened);
        }

        /// <summary>Null for an empty slot. Throws, with the reason, for a damaged or newer save.</summary>
        public static Game Load(string folder, int slot, SlotCopy copy = SlotCopy.Current) {
            Status status = Native.landbake_game_load(Native.Utf8(folder), slot, copy, out GameHandle opened);
            return Filed(status) ? new Game(opened) : null;
        }

        /// <summary>Keeps the slot's last save as its previous one. It never replaces one that Load
        /// refuses.</summary>
        public void Save(string folder, int slot) {
            Filed(Native.landbake_game_save(Handle, Native.Utf8(folder), slot));
        }

        /// <summary>Frees a slot by renaming its file. False when it was empty.</summary>
        public static bool SetSlotAside(string folder, int slot) {
            return Filed(Native.landbake_set_slot_aside(Native.Utf8(folder), slot));
        }

        public string ToJson() {
            Filed(Native.landbake_game_json(Handle, out IntPtr json));
            return Native.Text(json);
        }

        public void Dispose() => Handle.Dispose();

        /// <summary>Under the name that portals give it, once.</summary>
        public void AddMap(string name, World world) {
            Native.Answered(Native.landbake_game_add_map(Handle, Native.Utf8(name), world.Handle));
            Handle.Keep(world.Handle);
        }

        /// <summary>The player's map as it stands now. The next call reuses its array.</summary>
        public Mask Mask(bool avoidHazards = false) => MaskOf("", avoidHazards);

        /// <summary>Any added map as it stands now. The next call for that map reuses its array.</summary>
        public Mask MaskOf(string map, bool avoidHazards = false) {
            Native.Answered(Native.landbake_game_mask(Handle, Native.Utf8(map), 0, out Native.Mask mask));
            if (!masks.TryGetValue(map, out Passage[] passages) || passages.Length != (int)mask.Count)
                masks[map] = passages = new Passage[(int)mask.Count];
            for (int i = 0; i < passages.Length; i++)
                passages[i] = (Passage)Marshal.ReadByte(mask.Passages, i);
            return new Mask { Passages = passages, AvoidHazards = avoidHazards };
        }

        /// <summary>As Native.Answered, for the calls that have a reason to give.</summary>
        static bool Filed(Status status) {
            if (status == Status.Ok || status == Status.None) return status == Status.Ok;
            throw new LandbakeException(status, Native.SaveReason());
        }
    }

}
