// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Threading;

namespace Landbake {

    /// <summary>
    /// What a game has put on the sea, such as wrecks and storms. Each has an id of your choice but -1, and
    /// putting that id again moves or reshapes it. With a cost of 0 it blocks. With one from 0.1 to 1000 it
    /// blocks nothing, and routes multiply each metre within it by that. Threads may share them: a change
    /// waits for the queries that are under way.
    /// </summary>
    public sealed partial class SeaObstacles : IDisposable {
        internal readonly SeaObstaclesHandle Handle;
        readonly ReaderWriterLockSlim turns = new ReaderWriterLockSlim();

        public SeaObstacles() {
            Native.Answered(Native.landbake_sea_obstacles_create(out Handle));
        }

        public void Dispose() => Handle.Dispose();

        internal Turn Reading() {
            // Mono's P/Invoke would throw this too, but would then never free the call's other handles.
            if (Handle.IsClosed) throw new ObjectDisposedException(nameof(SeaObstacles));
            turns.EnterReadLock();
            return new Turn { Turns = turns };
        }

        Turn Changing() {
            turns.EnterWriteLock();
            return new Turn { Turns = turns, Changes = true };
        }

        internal struct Turn : IDisposable {
            public ReaderWriterLockSlim Turns;
            public bool Changes;

            public void Dispose() {
                if (Changes)
                    Turns.ExitWriteLock();
                else
                    Turns.ExitReadLock();
            }
        }
    }

    /// <summary>Finds a world's routes a slice at a time. It keeps the world's memory until it is
    /// disposed.</summary>
    public sealed class RouteSearch : IDisposable {
        readonly RouteSearchHandle handle;

        /// <summary>It never holds more than <c>mostBytes</c>.</summary>
        public RouteSearch(World world, int? mostBytes = null) {
            if (mostBytes < 0) throw new LandbakeException(Status.BadAmount);
            Native.Answered(
                Native.landbake_route_search_create(world.Handle, Native.Optional(mostBytes, 0), out handle));
            handle.Keep(world.Handle);
        }

        public void Dispose() {
            lock (handle) handle.Dispose();
        }

        /// <summary>
        /// Drops any search that is under way, and begins one for the course that World.FindCourse would
        /// give. The mask and the obstacles are copied, so they may change.
        /// </summary>
        public Status Begin(Vec2 from, Vec2 to, double? clearance = null, bool nearest = false,
                            Mask? mask = null, SeaObstacles obstacles = null, bool measuresWidth = true) {
            lock (handle) {
                using (var sea = new LentSea(mask, obstacles)) {
                    return Native.Checked(Native.landbake_route_search_begin(
                        handle, from, to, Native.Optional(clearance, 0), Convert.ToByte(nearest), sea.Mask,
                        sea.Obstacles, Convert.ToByte(measuresWidth)));
                }
            }
        }

        /// <summary>
        /// Takes at most this many steps, and fills the list once there is a route. The status is Searching
        /// while there is more to do, and OverBudget when the memory does not suffice.
        /// </summary>
        public Course Advance(int steps, List<Vec2> points) {
            if (steps < 0) throw new LandbakeException(Status.BadAmount);
            lock (handle) {
                Status status = Native.landbake_route_search_advance(handle, steps, out Native.Course found,
                                                                     Native.SizeOf<Native.Course>());
                return Course.Read(status, found, handle, points);
            }
        }
    }

}
