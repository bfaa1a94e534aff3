// Dice of every costly shape, each grown to the largest size that some test still passes.
import { checkLimits, isQuick } from "../src/mechanics/roll/limits.ts";
import { parseNotation } from "../src/mechanics/roll/parse.ts";
import { firstIndex } from "../src/odds/spread.ts";

const SHAPES = [
  ...["1dN", "200dN", "Nd127", "Nd2", "100dN+100dN", "199dN+1d6", "100dN-100dN", "200dN/7", "199dN/1d7", "1dN*1d25"],
  ...[
    "100dN*1d2",
    "199dN>1d25000",
    "100dN*1+100dN",
    "150dN+50d20kh9",
    "199dN+rnz(200)",
    "199dN+rnl(4000)",
    "rnl(20)+rnz(200)+198dN",
    "199dN+rne(9999991)",
    "Nd70ro1",
    "Nd72ro1",
    "100dN>100dN",
    "1dN=1dN",
    "2dNkh1",
    "200dNkh1",
    "50dNkh25",
    "200d2khN",
    "200dNkl3",
  ],
  ...["rnz(N)", "rnz(N00)", "rnz(N)+rnz(N)", "rnz(N)/rnz(100)", "rnl(N)", "rnl(N)>rnl(N)", "rne(999999937)*1dN"],
  ...["1dN!", "1dN!>1", "Nd6!", "Nd2!", "Nd100!", "200dN!", "Nd6ro1!", "Nd20!>1", "200dNr1", "200dNro1", "2dNro1"],
  ...["Nd6!kh1", "2dN!kh1", "4dN!kh3", "4dNr1kl3", "200dNro1kh2", "200d6r1khN", "200d3ro1khN", "Nd6!kh3", "20d6!khN"],
  `${"rne(999999937)+".repeat(12)}1dN`,
  `1dN${"+rne(999999937)".repeat(12)}`,
  `${"dN+".repeat(32)}dN`,
  `100dN${"+1".repeat(90)}`,
  `${"-".repeat(190)}100dN`,
  `${"rnz(N)/9999+".repeat(10)}1`,
];

function grown(shape, passes) {
  const sized = (n) => shape.replaceAll("N", n);
  const fails = (n) => {
    try {
      return !passes(parseNotation(sized(n)));
    } catch {
      return true;
    }
  };
  return sized(firstIndex(100_000, (i) => fails(i + 3)) + 2);
}

export const largestDice = () => SHAPES.map((shape) => grown(shape, (roll) => checkLimits(roll, 10) >= 0));

/** The largest that stay on the event loop. */
export const largestQuickDice = (times) => SHAPES.map((shape) => grown(shape, (roll) => isQuick(roll, 10, times)));
