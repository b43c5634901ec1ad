// A bundle of its own, loaded only for an export, since Vega takes longer to load than most analyses take to run.
export { standaloneSpec, toSvg } from "../report/plot/standalone";
