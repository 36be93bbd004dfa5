// Reads the texts that page/series.hpp writes.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGIT_OF_CODE = Uint8Array.from({ length: 128 }, (_, code) =>
    DIGITS.indexOf(String.fromCharCode(code)),
);

/** @type {WeakMap<PackedRings, Line[]>} */
const known = new WeakMap();

/**
 * Its numbers may be too large for shifts.
 * @param {string} text
 */
export function seriesIn(text) {
    const series = [];
    for (let i = 0, bits = 0, weight = 1; i < text.length; i++) {
        const digit = DIGIT_OF_CODE[text.charCodeAt(i)];
        bits += (digit % 32) * weight;
        weight *= 32;
        if (digit >= 32) continue;
        series.push(bits % 2 === 1 ? (1 - bits) / 2 : bits / 2);
        bits = 0;
        weight = 1;
    }
    return series;
}

/**
 * They are read when they are first drawn, so a layer that is off costs nothing.
 * @param {PackedRings} packed
 */
export function ringsIn(packed) {
    let rings = known.get(packed);
    if (rings) return rings;
    known.set(packed, (rings = []));
    const series = seriesIn(packed.series);
    for (let next = 0, x = 0, z = 0; next < series.length;) {
        const ring = [];
        for (let count = series[next++]; count > 0; count--)
            ring.push((x += series[next++]) / 1000, (z += series[next++]) / 1000);
        rings.push(ring);
    }
    return rings;
}
