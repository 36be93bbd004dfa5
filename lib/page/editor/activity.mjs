// Marks the page as idle, with `data-idle` on its body, whenever no work is under way.

let tasks = 0;

/**
 * @template Result
 * @param {Promise<Result>} work
 */
export async function whileBusy(work) {
    document.body.toggleAttribute("data-idle", ++tasks === 0);
    try {
        return await work;
    } finally {
        // What waits for this work may start more, so it goes first.
        setTimeout(() => document.body.toggleAttribute("data-idle", --tasks === 0));
    }
}

/**
 * A function that starts `work`, or has it run once more when it ends if it is running already.
 * @param {() => Promise<unknown>} work
 */
export function oneAtATime(work) {
    let isRunning = false;
    let isWanted = false;
    const run = async () => {
        isRunning = true;
        try {
            while (isWanted) {
                isWanted = false;
                await work();
            }
        } finally {
            isRunning = false;
        }
    };
    return () => {
        isWanted = true;
        if (!isRunning) whileBusy(run());
    };
}
