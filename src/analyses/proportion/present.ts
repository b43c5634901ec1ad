export { presentRates as present } from "../shared/proportion/present";
