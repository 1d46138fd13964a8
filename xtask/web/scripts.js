// The game's own scripts, from its `web` folder, and the wasm's calls of them.
// Only a game that has such scripts is packed with this one.
/* global imports, query, report, whenFetched */

/**
 * By the name of its file. The game does not wait for them, as a portal's SDK may never start.
 * @type {Map<string, Promise<Record<string, unknown>>>}
 */
const modules = new Map();
/**
 * The calls that the game may still ask about.
 * @type {Map<number, {answer?: string, failed?: boolean}>}
 */
const scriptCalls = new Map();
let lastScriptCall = 0;
/**
 * Each is reported once, or a telemetry sink that calls a broken function would never stop.
 * @type {Set<string>}
 */
const failedFunctions = new Set();

whenFetched.push((own) => {
  JSON.parse(query("progress").dataset.ownNames).forEach((name, index) => {
    const module = import(URL.createObjectURL(new Blob([own[index]], { type: "text/javascript" })));
    module.catch((error) => report(`web/${name}: ${error}`));
    modules.set(name, module);
  });
});

/**
 * @param {string} script
 * @param {string} name
 * @param {string} argument JSON.
 * @returns {Promise<string>} JSON.
 */
async function callScript(script, name, argument) {
  const module = await modules.get(script);
  if (!module) throw new Error("there is no such script");
  if (typeof module[name] !== "function") throw new Error("the script exports no such function");
  return JSON.stringify(await module[name](JSON.parse(argument))) ?? "null";
}

Object.assign(imports, {
  page_call_script(...strings) {
    const [script, name, argument] = strings.map(consume_js_object);
    const call = {};
    callScript(script, name, argument).then(
      (answer) => Object.assign(call, { answer }),
      (error) => {
        const culprit = `web/${script}, ${name}`;
        Object.assign(call, { answer: `${culprit}: ${error}`, failed: true });
        if (!failedFunctions.has(culprit)) report(call.answer);
        failedFunctions.add(culprit);
      },
    );
    scriptCalls.set(++lastScriptCall, call);
    return lastScriptCall;
  },
  page_script_answer(call) {
    return js_object(scriptCalls.get(call).answer);
  },
  page_script_failed(call) {
    return Boolean(scriptCalls.get(call).failed);
  },
  page_forget_script_call(call) {
    scriptCalls.delete(call);
  },
});
