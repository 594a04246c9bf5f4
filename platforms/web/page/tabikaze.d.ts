// The module that Emscripten builds.
export default function createGame(settings: object): Promise<import("./game.js").Module>;
