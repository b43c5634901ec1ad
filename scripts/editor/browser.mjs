import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { onPath, run } from "../run.mjs";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function findChromium() {
  const installed = onPath("chromium", "chromium-browser", "google-chrome");
  return process.env.GOSSET_CHROMIUM ?? installed ?? [MAC_CHROME, chromium.executablePath()].find((path) => existsSync(path));
}

/** The path of a Chromium, which is installed if there is none. */
export function getChromium() {
  if (!findChromium()) {
    console.log("Getting Chromium…");
    if (process.getuid?.() === 0 && onPath("apt-get")) {
      run("apt-get", ["update", "-qq"]);
      run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"], {
        env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
      });
    } else {
      run(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium"]);
    }
  }
  return findChromium();
}

/** A headless browser that can reach nothing but this machine. */
export function launchBrowser() {
  const quiet = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath: getChromium(), args: [...quiet, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
}
