const MS_PER_DAY = 86_400_000;
const MONTHS = "january february march april may june july august september october november december".split(" ");

/** A date in days since 1970 under each reading of its day and month. NaN where that reading is no date. */
export interface DateReading {
  dayFirst: number;
  monthFirst: number;
}

const TIME = /(?:T|,? +)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT|([+-])(\d\d):?(\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})(?:([-/._])(\d\d?)\2(\d\d?)|-(\d\d))$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})\.?,?[- /]?(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[- ]+(?:(\d\d?)(?:st|nd|rd|th)?,?[- ]+)?(\d{4})$/i;

function days(yearText: string, month: number, day: number): number {
  const written = Number(yearText);
  // POSIX's rule for two-digit years.
  const year = yearText.length > 2 ? written : written + (written < 69 ? 2000 : 1900);
  const time = Date.UTC(year, month - 1, day);
  const exists = year >= 1000 && month >= 1 && month <= 12 && day >= 1 && time < Date.UTC(year, month, 1);
  return exists ? time / MS_PER_DAY : NaN;
}

function monthNamed(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}

function readDay(text: string): [dayFirst: number, monthFirst?: number] {
  let match: RegExpExecArray | null;
  if ((match = YEAR_FIRST.exec(text))) return [days(match[1], Number(match[3] ?? match[5]), Number(match[4] ?? 1))];
  if ((match = DAY_THEN_NAME.exec(text))) return [days(match[3], monthNamed(match[2]), Number(match[1]))];
  if ((match = NAME_THEN_DAY.exec(text))) return [days(match[3], monthNamed(match[1]), Number(match[2] ?? 1))];
  if (!(match = YEAR_LAST.exec(text))) return [NaN];
  const [first, second] = [Number(match[1]), Number(match[3])];
  const dayFirst = days(match[4], second, first);
  // Wherever dates are written with dots, the day comes first.
  return match[2] === "." ? [dayFirst] : [dayFirst, days(match[4], first, second)];
}

function fractionOfDay([, hour, minute, second = "0", half, sign, zoneHour = "0", zoneMinute = "0"]: RegExpExecArray): number {
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hour);
  if (hours > 24 || Number(minute) > 59) return NaN;
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHour) * 60 + Number(zoneMinute));
  return ((hours * 60 + Number(minute) - zone) * 60 + Number(second.replace(",", "."))) / 86_400;
}

export function readDate(text: string): DateReading | undefined {
  if (text.length < 6 || text.length > 40) return undefined;
  const time = text.includes(":") ? TIME.exec(text) : null;
  const [dayFirst, monthFirst = dayFirst] = readDay(time ? text.slice(0, time.index) : text);
  const fraction = time ? fractionOfDay(time) : 0;
  const reading = { dayFirst: dayFirst + fraction, monthFirst: monthFirst + fraction };
  return Number.isNaN(reading.dayFirst) && Number.isNaN(reading.monthFirst) ? undefined : reading;
}

/** ISO 8601, with the time only where there is one. */
export function formatDate(value: number): string {
  const date = new Date(Math.round(value * MS_PER_DAY));
  if (Number.isNaN(date.getTime())) return String(value);
  return date
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$|Z$/, "")
    .replace("T", " ");
}
