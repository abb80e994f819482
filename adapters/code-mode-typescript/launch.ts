// Decides whether a conversation starts with Code Mode.

import { ask, type Host, type HostCase, type Layer, rules } from "./protocol.ts";

export const VARIABLE = "CLAUDE_CODE_EXPERIMENTAL_CODE_MODE";
const FIRST_MODELS: Record<string, string> = {
  opus: "5.5",
  sonnet: "5.5",
  haiku: "5.5",
  fable: "5.2",
};

export interface Start {
  code_mode: boolean;
  notice?: string;
  refused?: boolean;
}

export class Launch {
  readonly host: Host;
  readonly model: string;

  constructor({ host, request }: HostCase) {
    this.host = host;
    this.model = request.model;
  }

  async decide(): Promise<Start> {
    const { resume } = this.host;
    if (resume && !resume.code_mode) return { code_mode: false };
    const start = await this.decideAfresh();
    return resume && !start.code_mode ? { ...start, refused: true } : start;
  }

  async decideAfresh(): Promise<Start> {
    if (!this.isRequested()) return { code_mode: false };
    const reason = this.obstacle() ?? (await this.consent());
    if (!reason) return { code_mode: true, notice: "Code Mode (experimental) is on" };
    return { code_mode: false, notice: `Code Mode (experimental) isn't available: ${reason}` };
  }

  valueIn(layer: Layer): string | undefined {
    return this.host.settings[layer].env?.[VARIABLE];
  }

  isRequested(): boolean {
    const own = [this.host.env[VARIABLE], this.valueIn("user")];
    return own.includes("1") && ![...own, this.valueIn("flag")].includes("0");
  }

  obstacle(): string | undefined {
    const { account, options, settings, ...host } = this.host;
    const layers = Object.values(settings);
    const env = Object.assign({}, host.env, ...layers.map((layer) => layer.env));
    const [, family = "", number = ""] =
      /^claude-([a-z]+)-(\d+(?:-\d\d?\b)?)/.exec(this.model) ?? [];
    const firstModel = FIRST_MODELS[family];
    const obstacles = {
      "your organization's settings don't allow it":
        this.valueIn("managed") === "0" || account.hipaa || account.zero_data_retention,
      "it isn't open to your account yet": !account.open || isOlder(host.version, "2.1.323"),
      "it needs the native build in a terminal": host.surface !== "terminal" || !host.native,
      "it needs Git for Windows": host.platform === "windows" && !host.git,
      "it only works with the Anthropic API":
        account.provider !== "anthropic" || env.ANTHROPIC_BASE_URL,
      "it doesn't work with an API key helper":
        layers.some((layer) => layer.apiKeyHelper) ||
        env.ANTHROPIC_AUTH_TOKEN ||
        /^(authorization|x-api-key):/im.test(env.ANTHROPIC_CUSTOM_HEADERS ?? ""),
      "it only works with Opus 5.5, Sonnet 5.5 and later models":
        !firstModel || isOlder(number.replace("-", "."), firstModel),
      "it doesn't work in background jobs": options.remote_control,
      "it needs settings that Claude Code downloads from Anthropic": env.DISABLE_TELEMETRY,
      "OpenTelemetry is on": env.CLAUDE_CODE_ENABLE_TELEMETRY || env.ENABLE_BETA_TRACING_DETAILED,
      "it doesn't yet work with an installed mod": host.mods.some((mod) => mod.checks_tool_calls),
      "it can't be used together with agent teams yet": env.CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS,
      "this launch's tool options leave out REPL":
        options.restricted ||
        options.tools?.includes("REPL") === false ||
        [...options.disallowed_tools, ...rules(this.host, "deny")].includes("REPL"),
    };
    return Object.entries(obstacles).find(([, applies]) => applies)?.[0];
  }

  /** Gets the user's consent, or gives the reason why there is none. */
  async consent(): Promise<string | undefined> {
    if (this.host.confirmed) return;
    if (!(await ask(this.host, "confirm")).allow) return "you declined it";
    if (!(await ask(this.host, "save")).allow) return "couldn't save your answer";
  }
}

function isOlder(version: string, than: string): boolean {
  return version.localeCompare(than, "en", { numeric: true }) < 0;
}
