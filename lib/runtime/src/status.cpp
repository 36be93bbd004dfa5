// SPDX-License-Identifier: MIT
#include <landbake/status.hpp>

namespace landbake {

const char* describe(Status status) noexcept {
    switch (status) {
        case Status::Ok: return "ok";
        case Status::Unreadable: return "the file is missing or cannot be read";
        case Status::NotLand: return "this is not a .land file";
        case Status::LfsPointer: return "this is a Git LFS pointer, not the file itself; run `git lfs pull`";
        case Status::CutShort: return "the file is cut short; copy or bake it again";
        case Status::Damaged: return "the file is damaged; copy or bake it again";
        case Status::NewerFormat: return "the file is from a newer landbake; update this reader";
        case Status::OlderFormat:
            return "the file is from an older landbake; run `landbake upgrade` on it, or bake it again";
        case Status::Misaligned: return "the bytes must start at an address that is a multiple of 8";
        case Status::OutOfMemory: return "out of memory";
        case Status::None: return "there is none";
        case Status::StartOnLand: return "the start is on land";
        case Status::GoalOnLand: return "the goal is on land";
        case Status::Unreachable: return "no water wide enough joins the start to the goal";
        case Status::NoClearance: return "no route has that clearance";
        case Status::Searching: return "the search is not finished; advance it further";
        case Status::OverBudget: return "the search needs more memory than it was given";
        case Status::BadCost: return "a cost must be from 0.1 to 1,000, or 0 for an obstacle that blocks";
        case Status::BadPolygon: return "a polygon needs 3 or more corners that differ";
        case Status::UnknownShip:
            return "no such ship is in the fleet, or a ship was told to go after itself";
        case Status::BadShip:
            return "a ship needs a radius, or a length and a beam, and its speed, acceleration, braking and "
                   "turning radius; each from 0.001 to 10,000; and a fleet holds 65,536";
        case Status::BadPoint:
            return "a point must be finite, and within 500,000 m of the origin on each axis";
        case Status::BadAmount: return "a speed or distance must be finite, and not negative";
        case Status::BadHeading: return "a heading must be finite, and not zero";
        case Status::BadRing: return "the least radius must not be above the greatest";
        case Status::UnknownCity: return "no harbour has that city id";
        case Status::NoSpawnPoint: return "the city has no spawn point, since its dock sees no open water";
        case Status::BadArgument: return "a pointer is null, or an index is out of range";
        case Status::UnknownBuilding: return "settings.buildingTypes has no such type";
        case Status::BadRotation: return "a rotation must be 0, 1, 2 or 3 quarter turns";
        case Status::DamagedSave: return "the save is damaged";
        case Status::NewerSave: return "the save is from a newer landbake; update the game";
        case Status::Unwritable: return "the file cannot be written";
        case Status::Locked: return "the player lacks the flag that it needs";
        case Status::CannotAfford: return "the player cannot pay the price";
        case Status::SoldOut: return "it sells only once, and is sold";
        case Status::UnknownMap: return "no map of that name has been added";
        case Status::UnknownFeature: return "the map has no such feature, or it is of another kind";
        case Status::UnknownItem: return "the shop has no such item";
        case Status::NotStarted:
            return "it has not begun; a game needs start or arrive first, and a search begin";
        case Status::BadText: return "a name must be UTF-8 and not empty, and a value must be JSON";
    }
    return "unknown status";
}

}  // namespace landbake
