/** Prints what is wrong with a translation. Usage: npx tsx scripts/check-language.ts de */
import { readCatalogue } from "../src/text/language.ts";
import { faultsOf } from "../test/support/catalogue-faults.ts";

const name = process.argv[2];
const faults = faultsOf(name, readCatalogue(name), readCatalogue("en"));
console.log([...faults, `${faults.length} faults`].join("\n"));
process.exit(faults.length === 0 ? 0 : 1);
