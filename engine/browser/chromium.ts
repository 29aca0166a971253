import { type Browser, type CDPSession, chromium, type Frame, type LaunchOptions, type Page } from "playwright-core";
import type { Traits } from "@/lib/domain/cast";
import { Unmasked } from "@/lib/text/unmasked";
import { gateCertificate } from "../gate/certificate";
import { bundles } from "./bundles";

// Everything that only Chromium understands is in this file.

const INHERITED_VARIABLES =
  /^(PATH|HOME|TMPDIR|TEMP|LANG|LC_\w+|TZ|XDG_\w+|FONTCONFIG_\w+|LD_LIBRARY_PATH|SystemRoot|LOCALAPPDATA)$/i;

/** Chromium reads only the last --disable-features, so this repeats what Playwright relies on. */
const DISABLED_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,ThirdPartyStoragePartitioning",
  // Services that would use the network on their own account.
  "AutofillServerCommunication,DialMediaRouteProvider,GlobalMediaControls,MediaRouter,LensOverlay,Translate,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled",
  // Parts of a window that nobody sees. They are three quarters of what a new context costs.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument",
];

export async function launchChromium(executablePath: string): Promise<Browser> {
  const options: LaunchOptions = {
    executablePath,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED_VARIABLES.test(name))),
    // The worker ends its runs first, and then the browser.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    // These two protections are what keeps one page's flood of pop-ups or navigations from stalling every run.
    ignoreDefaultArgs: ["--disable-popup-blocking", "--disable-ipc-flooding-protection"],
    // What the browser asks for on its own account, outside any run, goes to a proxy whose name never resolves.
    proxy: { server: "http://no-gate.invalid", bypass: "<-loopback>" },
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
      // The --force-webrtc-… spelling of this flag lets UDP out.
      "--webrtc-ip-handling-policy=disable_non_proxied_udp",
      "--disable-quic",
      `--ignore-certificate-errors-spki-list=${(await gateCertificate()).spkiHash}`,
      "--disable-smooth-scrolling",
      `--disable-features=${DISABLED_FEATURES.join()}`,
    ],
  };
  // Chromium has no sandbox as root, or where the kernel denies user namespaces.
  const unsandboxed = (): Promise<Browser> => chromium.launch(options);
  return process.getuid?.() === 0
    ? unsandboxed()
    : chromium.launch({ ...options, chromiumSandbox: true }).catch(unsandboxed);
}

export async function rendererLister(browser: Browser): Promise<() => Promise<number[]>> {
  const session = await browser.newBrowserCDPSession();
  return async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => id);
}

/** The page moved on to another document while it was being read. */
export class DocumentGone extends Error {}

const GONE =
  /Cannot find context|Could not find object|context was destroyed|navigated or closed|No frame for given id|Promise was collected|different JavaScript world/i;

/** Finds the protocol session of a frame that runs in a process of its own. */
type SessionFinder = (frameId: string) => Promise<CDPSession | undefined>;

/** One frame as seen from a world of Walkon's own, where the page's scripts can change neither code nor prototypes. */
export class IsolatedWorld {
  readonly #libraries = new Map<string, string | undefined>();

  constructor(
    private readonly session: CDPSession,
    private readonly frameId: string,
    private readonly sessionOf: SessionFinder,
  ) {}

  /** Calls a function of one of the bundles, after evaluating `preamble` in the same world. */
  async call(
    name: string,
    values: unknown[],
    library: "api" | "checks" = "api",
    preamble?: string,
  ): Promise<Unmasked<unknown>> {
    try {
      if (preamble) await this.#evaluate(preamble);
      if (!this.#libraries.has(library)) this.#libraries.set(library, await this.#evaluate((await bundles())[library]));
      const { result, exceptionDetails } = await this.session.send("Runtime.callFunctionOn", {
        objectId: this.#libraries.get(library),
        // One string crosses the protocol much faster than a tree of values.
        functionDeclaration: "async function (name, values) { return JSON.stringify(await this[name](...values)); }",
        arguments: [{ value: name }, { value: values }],
        returnByValue: true,
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(`The page could not be read: ${exceptionDetails.exception?.className}`);
      return new Unmasked<unknown>(typeof result.value === "string" ? JSON.parse(result.value) : undefined);
    } catch (error) {
      this.#libraries.clear();
      throw GONE.test(String(error)) ? new DocumentGone() : error;
    }
  }

  /** The world of the frame whose element has this ref. */
  async inner(frameRef: string): Promise<IsolatedWorld> {
    const { result } = await this.session.send("Runtime.callFunctionOn", {
      objectId: this.#libraries.get("api"),
      functionDeclaration: "function (ref) { return this.elementOf(ref); }",
      arguments: [{ value: frameRef }],
    });
    const { frameId = "", contentDocument } = (
      await this.session.send("DOM.describeNode", { objectId: result.objectId })
    ).node;
    return new IsolatedWorld(
      (contentDocument ? undefined : await this.sessionOf(frameId)) ?? this.session,
      frameId,
      this.sessionOf,
    );
  }

  async #evaluate(expression: string): Promise<string | undefined> {
    const { executionContextId } = await this.session.send("Page.createIsolatedWorld", {
      frameId: this.frameId,
      worldName: "walkon",
    });
    return (await this.session.send("Runtime.evaluate", { expression, contextId: executionContextId })).result.objectId;
  }
}

type FrameTree = { frame: { id: string }; childFrames?: FrameTree[] };

function frameIds({ frame, childFrames = [] }: FrameTree): string[] {
  return [frame.id, ...childFrames.flatMap(frameIds)];
}

/** A target and its top frame share one id, and asking for the target does not wait for the page's thread. */
async function topFrameOf(session: CDPSession): Promise<string> {
  return (await session.send("Target.getTargetInfo")).targetInfo.targetId;
}

/** The sessions of a page's frames that run in other processes, by frame id. */
function remoteSessions(page: Page): (most: number) => Promise<Map<string, CDPSession>> {
  const known = new WeakMap<Frame, Promise<[string, CDPSession]>>();
  const attach = async (frame: Frame): Promise<[string, CDPSession]> => {
    // This fails for a frame that shares its parent's process, which may change with its next navigation.
    const session = await page.context().newCDPSession(frame);
    session.once("close", () => known.delete(frame));
    return [await topFrameOf(session), session];
  };
  const sessionOf = (frame: Frame): Promise<[string, CDPSession]> => {
    const attached = known.get(frame) ?? attach(frame);
    known.set(frame, attached);
    attached.catch(() => known.delete(frame));
    return attached;
  };
  return async (most) =>
    new Map(
      await fulfilled(
        page
          .frames()
          .slice(1, most + 1)
          .map(sessionOf),
      ),
    );
}

/** What a page has set out to do. Playwright tells of these only once they are under way, when the step may be over. */
export type EarlySigns = { opensTab(): void; opensFileChooser(): void; leaves(isLeaving: boolean): void };

export type Inspector = {
  world: IsolatedWorld;
  /** Calls a function in every frame below the top one, whatever its origin. A frame that goes away is skipped. */
  callInFrames(name: string, most: number): Promise<Unmasked<unknown>[]>;
  screenshot(): Promise<Buffer>;
  canGoBack(): Promise<boolean>;
  forgetHistory(): Promise<void>;
};

export async function inspect(page: Page, { textSize, zoom }: Traits, signs: EarlySigns): Promise<Inspector> {
  const session = await page.context().newCDPSession(page);
  session.on("Page.windowOpen", ({ userGesture }) => userGesture && signs.opensTab());
  session.on("Page.fileChooserOpened", signs.opensFileChooser);
  session.send("Page.enable", { enableFileChooserOpenedEvent: true }).catch(() => {});
  // The browser's own text size setting, which text sized in pixels ignores, as it does for a person.
  const fontSizes = { standard: Math.round(0.16 * textSize), fixed: Math.round(0.13 * textSize) };
  if (textSize !== 100) await session.send("Page.setFontSizes", { fontSizes });
  const top = await topFrameOf(session);
  session.on("Page.frameRequestedNavigation", ({ frameId, disposition, url }) => {
    if (frameId === top && disposition === "currentTab" && url.startsWith("http")) signs.leaves(true);
  });
  session.on("Page.navigatedWithinDocument", ({ frameId }) => frameId === top && signs.leaves(false));
  const remote = remoteSessions(page);
  const sessionOf: SessionFinder = async (frameId) => (await remote(100)).get(frameId);
  return {
    world: new IsolatedWorld(session, top, sessionOf),
    async callInFrames(name, most) {
      if (page.frames().length === 1) return [];
      const worldsOf = async (owner: CDPSession): Promise<IsolatedWorld[]> =>
        frameIds((await owner.send("Page.getFrameTree")).frameTree)
          .filter((id) => id !== top)
          .map((id) => new IsolatedWorld(owner, id, sessionOf));
      const worlds = await fulfilled([session, ...(await remote(most)).values()].map(worldsOf));
      return fulfilled(
        worlds
          .flat()
          .slice(0, most)
          .map((world) => world.call(name, [])),
      );
    },
    async screenshot() {
      // Only Playwright's own session knows the emulated pixel density.
      if (zoom !== 100) return page.screenshot({ type: "jpeg", quality: 70, caret: "initial" });
      const { data } = await session.send("Page.captureScreenshot", {
        format: "jpeg",
        quality: 70,
        optimizeForSpeed: true,
      });
      return Buffer.from(data, "base64");
    },
    async canGoBack() {
      const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
      return (entries[currentIndex - 1]?.url ?? "about:blank") !== "about:blank";
    },
    async forgetHistory() {
      await session.send("Page.resetNavigationHistory");
    },
  };
}

async function fulfilled<Value>(promises: Promise<Value>[]): Promise<Value[]> {
  return (await Promise.allSettled(promises)).flatMap((settled) =>
    settled.status === "fulfilled" ? [settled.value] : [],
  );
}
