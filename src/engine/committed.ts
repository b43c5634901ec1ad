import { basename, dirname } from "node:path";
import { comparisonSection } from "../analyses/record";
import { Problem } from "../base/problem";
import type { Card, Section } from "../report/card";
import { matchingRows } from "../table/exclude";
import { MAX_FILE_BYTES } from "../table/limits";
import type { AnalysisFile, DataSpec } from "./analysis-file";
import { contentOf } from "./bytes";
import { sharedCopy } from "./file";
import type { Content } from "./dataset";
import type { Pool } from "./pool";
import { Session } from "./session";

async function git(path: string, ...args: string[]): Promise<Buffer> {
  const { execFile } = await import("node:child_process");
  // In a partial clone, git would otherwise go to the network for what it lacks.
  const options = {
    encoding: "buffer",
    maxBuffer: MAX_FILE_BYTES,
    env: { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" },
  } as const;
  return new Promise((resolve, reject) => {
    execFile("git", ["-C", dirname(path), ...args], options, (error, output) => {
      if (!error) return resolve(output);
      const why =
        error.code === "ENOENT"
          ? "git is not installed. Install it"
          : `git has no committed version of “${basename(path)}”. Commit the file first`;
      reject(new Problem("not-committed", `There is nothing to compare with: ${why}.`));
    });
  });
}

/** Runs a report on its files as git has them, and says how each estimate has moved since. */
export class CommitComparison {
  private readonly session: Session;
  private readonly contents = new Map<string, { key: string; content: Promise<Content> }>();

  /** `pathOf` gives a data file's path on disk, if it has one. */
  constructor(
    private readonly revision: string,
    private readonly pathOf: (file: string) => string | undefined,
    private readonly pool: Pool,
  ) {
    this.session = new Session((file, encoding) => this.open(file, encoding), pool);
  }

  async section(file: AnalysisFile, cards: readonly Card[]): Promise<Section> {
    const title = `Compared with ${this.revision === "HEAD" ? "the last commit" : this.revision}`;
    const data = file.data && { ...file.data, exclude: await this.exclusionsThen(file.data).catch(() => file.data?.exclude) };
    const earlier = await this.session.run({ ...file, data, plan: undefined }, { sight: () => undefined });
    const { failure } = this.session.last;
    return failure?.code === "not-committed"
      ? { title, leading: true, blocks: [{ kind: "error", text: failure.message }] }
      : comparisonSection(title, earlier.cards, cards);
  }

  stop(): void {
    this.session.stop();
  }

  /** An exclusion may be of a row that had not been added yet, which is no fault here. */
  private async exclusionsThen(data: DataSpec): Promise<DataSpec["exclude"]> {
    if (!data.exclude) return undefined;
    const dataset = await this.session.dataset(data);
    await dataset.load([], this.pool.cores());
    return data.exclude.filter(({ match }) => matchingRows(dataset.read(), match).length > 0);
  }

  private async open(file: string, encoding: string | undefined): Promise<Content> {
    const path = this.pathOf(file);
    if (path === undefined) throw new Problem("not-committed", `There is nothing to compare with: “${file}” is not a file on disk.`);
    const blob = (await git(path, "rev-parse", "--verify", "--end-of-options", `${this.revision}:./${basename(path)}`)).toString().trim();
    const key = `${blob} ${encoding}`;
    const known = this.contents.get(file);
    const content = known?.key === key ? known.content : this.read(path, blob, encoding);
    this.contents.set(file, { key, content });
    return content;
  }

  private async read(path: string, blob: string, encoding: string | undefined): Promise<Content> {
    const output = await git(path, "cat-file", "blob", blob);
    if (output.subarray(0, 60).includes("git-lfs"))
      throw new Problem("not-committed", `“${basename(path)}” is kept in Git LFS, so the commit holds only a pointer to it.`);
    return contentOf(sharedCopy(output), encoding);
  }
}
