export { presentMeans as present } from "../shared/t-test/present";
