// The module that Emscripten builds.
export default function createGame(settings: object): Promise<import("./runner.js").Game>;
