import { expect, test } from "vitest";
import { keepsValue } from "../../src/surface/actions/value-meaning.ts";

test.each([
  ["75", "75 kg"],
  ["12500", "12.500 €"],
  ["2.5", "2,50"],
  ["$5", "5.00"],
  ["0930", "09:30"],
  ["9:30", "09:30:00"],
  ["2027-03-15", "15.03.2027"],
  ["2027-03-15", "March 15, 2027"],
  ["55512345", "+47 555 12 345"],
  ["555-123-4567", "5551234567"],
  ["555 123 456", "555-123-456"],
  ["sw1a 1aa", "SW1A1AA"],
  ["My page", "my-page"],
  ["example.com", "https://example.com"],
  ["", "(___) ___-____"],
])("%j may be written as %j", (typed, held) => {
  expect(keepsValue(typed, held)).toBe(true);
});

test.each([
  ["jo.ray@example.com", "joray@example.com"],
  ["Mary Ann", "MaryAnn"],
  ["12 Main St", "12MainSt"],
  ["2.5 mg", "25 mg"],
  ["75 kg", "75 lb"],
  ["1250", "12.50"],
  ["1/2", "12"],
  ["1.2.3", "123"],
  ["01234", "1234"],
  ["12ab", "12"],
  ["2027-03-15", "2027-03-16"],
  ["2027-03-05", "2027-05-03"],
  ["12345678901234567891", "12345678901234567000"],
])("%j is not kept as %j", (typed, held) => {
  expect(keepsValue(typed, held)).toBe(false);
});
