import { type Analysis } from "../analysis";

// prettier-ignore
export const entries: [string, Analysis][] = [
];
