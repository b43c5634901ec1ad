export { presentRanks as present } from "../shared/rank-test/present";
