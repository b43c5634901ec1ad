import { blockKernel } from "../table/read/block";
import type { Bytes } from "../table/read/bytes";
import { DiskBytes } from "./disk-bytes";
import { PiecedText } from "./pieced-text";

/** An object that is sent to another thread arrives without its methods. */
type Sent = Bytes | Pick<DiskBytes, "snapshot" | "length"> | Pick<PiecedText, "pieces">;

function revived(sent: Sent): Bytes {
  if ("subarray" in sent) return sent;
  return "snapshot" in sent ? new DiskBytes(sent.snapshot, sent.length) : new PiecedText(sent.pieces);
}

/** `blockKernel`, for a helper thread. */
export const sentBlockKernel: typeof blockKernel = {
  name: blockKernel.name,
  run: (input, chunk) => blockKernel.run(Object.assign(input, { bytes: revived(input.bytes) }), chunk),
};
