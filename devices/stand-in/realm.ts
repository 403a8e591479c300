/** Runs code against a global object of its own. It keeps programs apart; it is no sandbox. */
export class Realm {
  readonly #globals: Record<string, unknown>;
  readonly #names: string[];

  constructor(runtime: object) {
    const compile = (parts: string[]): unknown =>
      this.#run(`return function(${parts.slice(0, -1).join()}){${parts.at(-1) ?? ''}\n}`);
    function RealmFunction(...parts: string[]): unknown {
      return compile(parts);
    }
    RealmFunction.prototype = Function.prototype;
    this.#globals = { ...runtime, Function: RealmFunction, TextDecoder, TextEncoder };
    Object.assign(this.#globals, { globalThis: this.#globals, global: this.#globals });
    this.#names = Object.keys(this.#globals);
  }

  runProgram(source: string): void {
    this.#run(`'use strict';${source}`);
  }

  /** Only here do globals that the program added, such as `hivecade`, go by their bare names: `with` is slow. */
  runLine(line: string): unknown {
    return this.#run(`with(globalThis)return(function(){'use strict';return eval(${JSON.stringify(line)})})()`);
  }

  #run(body: string): unknown {
    return new Function(...this.#names, body).apply(
      this.#globals,
      this.#names.map((name) => this.#globals[name]),
    );
  }
}
