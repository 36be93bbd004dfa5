// Run from the project's root, with --config.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
    js.configs.recommended,
    ...typescript.configs.recommended.map((config) => ({
        ...config,
        files: ["{lib/bindings,tests}/web/**/*.ts"],
    })),
    {
        rules: {
            eqeqeq: "error",
            "prefer-const": "error",
            // The user's text must stay text.
            "no-restricted-properties": [
                "error",
                { property: "innerHTML" },
                { property: "insertAdjacentHTML" },
            ],
        },
    },
    { files: ["lib/**"], languageOptions: { globals: { ...globals.browser, THREE: "readonly" } } },
    { files: ["scripts/**"], languageOptions: { globals: globals.node } },
    // The page's tests hand functions to the browser.
    { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
