export { presentCounts as present } from "../shared/contingency/present";
