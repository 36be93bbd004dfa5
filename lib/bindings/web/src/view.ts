// SPDX-License-Identifier: MIT
// The things in a world's lists, which C knows by their indices.
import type { World } from "./api.js";
import { Status } from "./enums.js";
import { refuseArgument } from "./errors.js";

/** Its properties are copies. Its methods read the world, and so throw once that is disposed. */
export abstract class View {
    declare readonly world: World;

    /** @internal */
    constructor(world: World) {
        // Not enumerable, so that logging a view does not print the whole world.
        Object.defineProperty(this, "world", { value: world });
    }
}

export const noIndex = 0xffff_ffff;

export const numberOrNull = (value: number): number | null => (value === noIndex ? null : value);

export const itemOrNull = <Item>(list: readonly Item[], index: number): Item | null =>
    index === noIndex ? null : list[index];

export function indexIn<Item extends { index: number }>(list: readonly Item[], item: Item): number {
    return item && list[item.index] === item
        ? item.index
        : refuseArgument("that is not in this world's list");
}

/** Makes an item for each index that C accepts. The list is frozen, since its order is what indices mean. */
export function readList<Item>(
    ask: (index: number) => Status,
    make: (index: number) => Item,
): readonly Item[] {
    const list: Item[] = [];
    while (ask(list.length) === Status.Ok) list.push(make(list.length));
    return Object.freeze(list);
}
