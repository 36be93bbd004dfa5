// What the editor and its server exchange. Lengths are metres, and turns are degrees from +z toward +x.

/** Any member that is not named here is as the schema has it. A map with errors may lack any of them. */
interface MapThing {
    id?: string;
    at?: Point;
    [member: string]: any;
}

interface MapIsland extends MapThing {
    polygon: Point[];
    holes?: Point[][];
    anchors?: MapThing[];
    beaches?: MapThing[];
}

interface MapFeature extends MapThing {
    kind: FeatureKind;
    radius?: number;
    polygon?: Point[];
    path?: Point[];
}

interface MapRegion extends MapThing {
    polygon: Point[];
}

/** A map's JSON in its normal form: keys in the schema's case, and no unknown keys or nulls. */
interface MapDocument {
    settings?: MapThing;
    islands: MapIsland[];
    features?: MapFeature[];
    regions?: MapRegion[];
}

/** Things and rings are JSON pointers into the document. source/edit/operations.hpp gives each op's members. */
interface Edit {
    op: string;
    [member: string]: unknown;
}

type Bytes = Uint8Array<ArrayBuffer>;

interface ProjectListing {
    id: string;
    first: string;
    isWorld: boolean;
    /** A revision is a hash of the file's bytes, or empty where there is no file. */
    maps: { name: string; revision: string }[];
    /** Changes when a model or an image does. */
    inputs: string;
}

/** A map's file, as it was at some time. */
interface Version {
    bytes: Bytes;
    revision: string;
}

/** Puts `bytes` in place of `length` bytes from `start`. */
interface Patch {
    start: number;
    length: number;
    bytes: Bytes;
}

/** The way to a neighbouring text in the history, and what was selected there. */
interface HistoryStep {
    patch: Patch;
    selection: string[];
}

/** What an unsaved map needs, beside its text, to go on after a reload. */
interface DraftState {
    revision: string;
    toSaved: Patch;
    undos: HistoryStep[];
    redos: HistoryStep[];
}

/** A text in the browser's storage: the draft of some tab, or a version that lost a conflict. */
interface StoredText {
    project: string;
    /** The tab that is editing it. A version that is set aside has an owner of its own. */
    owner: string;
    map: string;
    /** As `Date.now` counts. */
    time: number;
    /** What it is, in words for the designer. */
    label: string;
    bytes: Bytes;
    draft?: DraftState;
}

/** The part of JSON Schema that the map's schema uses. */
interface Schema {
    $ref?: string;
    allOf?: Schema[];
    anyOf?: Schema[];
    definitions?: Record<string, Schema>;
    type?: string | string[];
    description?: string;
    default?: unknown;
    enum?: string[];
    examples?: string[];
    then?: Schema;
    pattern?: string;
    minimum?: number;
    maximum?: number;
    items?: Schema;
    minItems?: number;
    maxItems?: number;
    properties?: Record<string, Schema>;
    additionalProperties?: Schema;
    required?: string[];
    "x-unit"?: string;
    "x-expected"?: string;
    "x-kinds"?: string[];
    "x-required"?: Record<string, string>;
    "x-presets"?: Record<string, object>;
}
