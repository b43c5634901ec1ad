import { parentPort } from "node:worker_threads";
import { failureOf } from "../base/problem";
import { drain, type HelperMessage, type SharedJob } from "./chunks";
import { KERNELS } from "./kernels";

async function help(job: SharedJob): Promise<void> {
  const send = (message: HelperMessage): void => parentPort?.postMessage(message);
  try {
    await drain(job, await KERNELS[job.kernel](), (finished) => send({ id: job.id, finished }));
  } catch (error) {
    send({ id: job.id, failure: failureOf(error) });
  }
}

parentPort?.on("message", (job: SharedJob) => void help(job));
